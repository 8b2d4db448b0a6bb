/* A gallery's tin targets, and the wires and wheels that carry them. */
#include "game/draw/gallery/parts.h"

#include "game/gallery/targets.h"
#include "game/pool.h"

#include <stdio.h>

enum {
    FLASH_TICKS = 3,
    SPIN_TICKS = 16, /* on its mount, before it drops */
    TUMBLE_TICKS = 70,
    SINK_TICKS = 68,
    SIGN_TICKS = 36,
    LONGEST_TOY = 56, /* from its middle */
    HANGER = 21,      /* from a lane's wire down to an aircraft's middle */
};

static const enum sheet_id toy_sheets[TOY_KINDS] = {
    [TOY_HELICOPTER] = SHEET_GALLERY_HELICOPTER,
    [TOY_BIPLANE] = SHEET_GALLERY_BIPLANE,
    [TOY_JET] = SHEET_GALLERY_JET,
    [TOY_LAUNCH] = SHEET_GALLERY_LAUNCH,
    [TOY_SUBMARINE] = SHEET_GALLERY_SUBMARINE,
    [TOY_PIRATE] = SHEET_GALLERY_PIRATE,
    [TOY_DESTROYER] = SHEET_GALLERY_DESTROYER,
    [TOY_FERRY] = SHEET_GALLERY_FERRY,
};

/* They wave, and in a fright they leap. */
static void put_passengers(const struct scene *scene, int pose, struct gyre_vec ferry, int fright)
{
    enum { PASSENGERS = 4, ASTERN = 33, SPACING = 11, DECK = 14, LEAP = 14 };
    int way = pose < TOY_FACING_LEFT ? 1 : -1;
    for (int i = 0; i < PASSENGERS; i++) {
        int frame = (scene->game->act_clock / (fright ? 3 : 9) + i) % SURVIVOR_WAVES;
        int leap = fright ? gyre_max(sway(fright + 3 * i, TARGET_WINCE_TICKS / 2, LEAP), 0) : 0;
        put_sprite(scene, tile(scene, SHEET_SURVIVOR, frame),
                   moved(ferry, way * (i * SPACING - ASTERN), -DECK - leap));
    }
}

static void put_frightened_toy(const struct scene *scene, enum toy toy, int pose,
                               struct gyre_vec at, int fright)
{
    enum { MAST = 14 };
    put_sprite(scene, tile(scene, toy_sheets[toy], pose), at);
    if (toy == TOY_HELICOPTER)
        put_sprite(scene, tile(scene, SHEET_GALLERY_ROTOR, scene->game->act_clock / 2),
                   moved(at, 0, -MAST));
    else if (toy == TOY_FERRY && pose % TOY_FACING_LEFT == 0)
        put_passengers(scene, pose, at, fright);
}

void put_toy(const struct scene *scene, enum toy toy, int pose, struct gyre_vec at)
{
    put_frightened_toy(scene, toy, pose, at, 0);
}

/* On a circle it swings round to face the way that it is going, by the front. */
static int pose_of(const struct target *target)
{
    gyre_fix across = gyre_clamp(5 * gyre_cos(target->heading), -GYRE_ONE, GYRE_ONE);
    return gyre_round((GYRE_ONE - across) * TOY_FACING_LEFT / 2);
}

/* It rears up and slides under, and bubbles mark the place. */
static void draw_sinking(const struct scene *scene, const struct target *target)
{
    enum { REARING = 9, SLOWNESS = 90, LEAP = 4, BUBBLES = 7, BUBBLE_GAP = 7, BUBBLING = 20 };
    int age = target->struck, tilt = gyre_min(1 + age / REARING, TOY_FACING_LEFT - 1);
    if (age < SINK_TICKS)
        put_toy(scene, target->toy, pose_of(target) + tilt,
                moved(target->struck_at, 0, age * age / SLOWNESS - gyre_min(age, LEAP)));
    for (int i = 0; i < BUBBLES; i++) {
        int risen = age - BUBBLING - i * BUBBLE_GAP, across = (i * 3 % BUBBLES - BUBBLES / 2) * 5;
        if (risen >= 0 && risen < 2 * PUFF_FRAMES)
            put_sprite(scene, tile(scene, SHEET_VAPOUR, risen / 2),
                       moved(target->struck_at, across, LEAP - risen / 2));
    }
}

/* It is spun on its mount, and then knocked off it. */
static void draw_falling(const struct scene *scene, const struct target *target)
{
    int age = target->struck, fallen = gyre_max(age - SPIN_TICKS, 0);
    if (age >= TUMBLE_TICKS)
        return;
    struct gyre_vec at = target_after(target, -fallen);
    put_sprite(scene, tile(scene, toy_sheets[target->toy], pose_of(target) + age * 2 / 3),
               moved(at, target->pace > 0 ? fallen / 2 : -fallen / 2, fallen * (fallen - 12) / 6));
}

static void draw_target(const struct scene *scene, const struct target *target)
{
    enum { BOB_PERIOD = 80, SURFACING = 11 };
    bool floats = toy_types[target->toy].floats;
    int pose = pose_of(target) + (floats ? 0 : target->rising / 2);
    if (target->struck && target->struck <= FLASH_TICKS) {
        put_silhouette(scene, tile(scene, toy_sheets[target->toy], pose), target->at, COLOUR_WHITE);
    } else if (!target_standing(target)) {
        (floats ? draw_sinking : draw_falling)(scene, target);
    } else if (booth_shows(&scene->game->gallery, target->at, -LONGEST_TOY)) {
        int slot = (int)(target - scene->game->gallery.targets);
        int bob = floats ? sway(scene->game->act_clock + slot * BOB_PERIOD / 3, BOB_PERIOD, 1) : 0;
        int submerged = floats ? target->rising * target->rising / SURFACING : 0;
        int rock = sway(target->struck, 6, (TARGET_WINCE_TICKS - target->struck) / 12);
        put_frightened_toy(scene, target->toy, pose, moved(target->at, rock, bob + submerged),
                           target->struck);
    }
}

/* A brass rod, lit from the upper left. */
static void put_rod(const struct scene *scene, struct gyre_vec from, struct gyre_vec to)
{
    static const struct {
        int right, down;
        uint8_t colour;
    } strokes[] = {{2, 1, COLOUR_INK},           {1, 2, COLOUR_INK},
                   {-1, 0, COLOUR_INK},          {0, -1, COLOUR_INK},
                   {1, 1, COLOUR(RAMP_GOLD, 1)}, {1, 0, COLOUR(RAMP_GOLD, 2)},
                   {0, 1, COLOUR(RAMP_GOLD, 2)}, {0, 0, COLOUR(RAMP_GOLD, 4)}};
    for (int i = 0; i < LENGTH(strokes); i++)
        put_line(scene, moved(from, strokes[i].right, strokes[i].down),
                 moved(to, strokes[i].right, strokes[i].down), strokes[i].colour);
}

/* A ring of lamps that chase the way that it turns, and a pinwheel with an arm for each target. */
static void draw_wheel(const struct scene *scene, const struct target *first, int count)
{
    enum { LAMPS = 24, STANCE = 30 };
    int way = first->pace > 0 ? 1 : -1;
    struct gyre_vec foot = {first->centre.x, booth_point(&scene->game->gallery, 0, 100).y};
    put_rod(scene, first->centre, moved(foot, -STANCE, 0));
    put_rod(scene, first->centre, moved(foot, STANCE, 0));
    struct compass compass =
        compass_open(first->centre, first->radius, 0, way * GYRE_FULL_TURN / LAMPS);
    struct compass rim = compass;
    for (int i = 0; i < LAMPS; i++) {
        struct gyre_vec from = compass_next(&rim);
        struct gyre_vec to = gyre_vec_add(rim.centre, rim.spoke);
        put_line(scene, moved(from, 1, 1), moved(to, 1, 1), COLOUR(RAMP_GOLD, 1));
        put_line(scene, from, to, COLOUR(RAMP_GOLD, 3));
    }
    for (int i = 0; i < LAMPS; i++) {
        bool lit = (i + LAMPS - scene->game->act_clock / 5 % LAMPS) % 4 == 0;
        put_sprite(scene, tile(scene, SHEET_GALLERY_BULB, lit ? BULB_LIT : BULB_WARM),
                   compass_next(&compass));
    }
    for (int i = 0; i < count; i++) {
        put_rod(scene, first->centre, first[i].at);
        put_sprite(scene, tile(scene, SHEET_GALLERY_BULB, BULB_WARM), first[i].at);
    }
    int frame = gyre_floor(first->along) % WHEEL_PERIOD * WHEEL_FRAMES / WHEEL_PERIOD;
    put_sprite(scene, tile(scene, SHEET_GALLERY_WHEEL, (way < 0) * WHEEL_FRAMES + frame),
               first->centre);
}

/* A chain across the booth, with a hanger for each target. */
static void draw_chain(const struct scene *scene, const struct target *first, int count)
{
    enum { LINK = 6 };
    const struct gyre_rect *window = &scene->game->gallery.window;
    int y = gyre_round(first->centre.y) - HANGER;
    gyre_draw_rect(scene->canvas, (struct gyre_rect){window->x, y - 1, window->width, 3},
                   COLOUR_INK);
    for (int x = gyre_round(first->along) % LINK; x < window->x + window->width; x += LINK)
        gyre_draw_rect(scene->canvas, (struct gyre_rect){x, y, LINK - 2, 1}, COLOUR(RAMP_STEEL, 4));
    for (int i = 0; i < count; i++) {
        put_rod(scene, moved(first[i].at, 0, -HANGER), moved(first[i].at, 0, -HANGER / 4));
        put_sprite(scene, tile(scene, SHEET_GALLERY_BULB, BULB_WARM),
                   moved(first[i].at, 0, -HANGER));
    }
}

void draw_track(const struct scene *scene, int number)
{
    const struct target *first = scene->game->gallery.targets;
    const struct gallery_track *tracks = plan_shown(scene)->tracks;
    for (int i = 0; i < number; i++)
        first += tracks[i].count;
    if (first->radius)
        draw_wheel(scene, first, tracks[number].count);
    else if (!toy_types[first->toy].floats)
        draw_chain(scene, first, tracks[number].count);
    for (int i = 0; i < tracks[number].count; i++)
        draw_target(scene, &first[i]);
}

/* Sparks ring off the tin. */
static void draw_clang(const struct scene *scene, const struct target *target)
{
    enum { TICKS = 14, STARS = 7, REACH = 34 };
    int age = target->struck;
    if (age >= TICKS)
        return;
    struct compass compass = compass_open(target->struck_at, REACH * ease_out(age, TICKS),
                                          target->struck_at.x, GYRE_FULL_TURN / STARS);
    put_star(scene, PLAIN_FIRE, STAR_SIZES - 2 * age, target->struck_at);
    for (int i = 0; i < STARS; i++)
        put_star(scene, PLAIN_FIRE, (TICKS - age) / 2 + i % 2, compass_next(&compass));
}

void draw_target_signs(const struct scene *scene)
{
    enum { UNDER = 20, OVER = 38 };
    foreach (target, scene->game->gallery.targets) {
        if (!target->struck)
            continue;
        draw_clang(scene, target);
        if (target->spared) {
            char text[32];
            snprintf(text, sizeof text, "OOPS! -%d", plan_shown(scene)->penalty);
            put_label(scene, TEXT_BIG, TEXT_RED, moved(target->struck_at, 0, -OVER), text);
        } else if (target->bullseye && target->struck < SIGN_TICKS) {
            put_label(scene, TEXT_SMALL, TEXT_WHITE, moved(target->struck_at, 0, UNDER),
                      "BULLSEYE!");
        }
    }
}
