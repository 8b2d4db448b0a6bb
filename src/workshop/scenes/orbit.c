/* orbit: circular motion, and sheets that go round either way.
 *
 * Each helicopter is at centre + radius * (cos, sin), facing where it travels. The red one goes
 * clockwise, from a clockwise sheet; the blue one and its sheet go the other way. */
#include "support/colours.h"
#include "support/frames.h"
#include "workshop/scene.h"
#include "workshop/scenery.h"

#include <gyre/background.h>
#include <gyre/motion.h>
#include <gyre/playhead.h>

enum { RED, BLUE, CRAFT };
enum { FIRST_RADIUS = 96, MAX_RADIUS = 130, PATH_DOTS = 48 };
enum { MAST_AHEAD = 6, MAST_RISE = 3, SHADOW_X = 12, SHADOW_Y = 16 };
/* Where there are two of a kind, red's comes first. */
enum { HULLS, STREAKS = HULLS + CRAFT, BLADES = STREAKS + CRAFT };
enum { BLUR = BLADES + CRAFT, SHADOW, HELIPAD, PALM, PALM_SHADOW, ISLETS };

static const struct gyre_vec centres[CRAFT] = {{GYRE_FIX(160), GYRE_FIX(170)},
                                               {GYRE_FIX(480), GYRE_FIX(170)}};
static const enum gyre_winding windings[CRAFT] = {GYRE_CLOCKWISE, GYRE_COUNTER_CLOCKWISE};

struct orbit {
    struct gyre_orbit orbits[CRAFT];
    struct gyre_box bodies[CRAFT];
    struct gyre_playhead rotor;
};
SCENE_STATE_FITS(struct orbit);

static void begin(void *state, uint32_t seed)
{
    (void)seed;
    struct orbit *scene = state;
    for (int i = 0; i < CRAFT; i++) {
        struct gyre_orbit *orbit = &scene->orbits[i];
        *orbit = gyre_orbit_about(centres[i], GYRE_FIX(FIRST_RADIUS));
        orbit->max_radius = GYRE_FIX(MAX_RADIUS);
        /* A command holds until it is stopped, and this one never is. */
        gyre_helm_start(&orbit->helm, i == RED ? GYRE_TURN_RIGHT : GYRE_TURN_LEFT);
        gyre_orbit_place(orbit, &scene->bodies[i]);
    }
    scene->rotor = gyre_playhead_start(ROTOR_FRAMES, 0);
}

static void tick(void *state, struct buttons buttons)
{
    struct orbit *scene = state;
    for (int i = 0; i < CRAFT; i++) {
        struct gyre_helm *helm = &scene->orbits[i].helm;
        gyre_helm_set(helm, GYRE_WIDEN, buttons.held & (GYRE_BUTTON_UP | GYRE_BUTTON_RIGHT));
        gyre_helm_set(helm, GYRE_NARROW, buttons.held & (GYRE_BUTTON_DOWN | GYRE_BUTTON_LEFT));
        gyre_orbit_step(&scene->orbits[i], &scene->bodies[i]);
    }
    gyre_playhead_tick(&scene->rotor);
}

static int prepare(struct kit *kit)
{
    /* Told which way its tiles go round, a sheet finds the right one for any angle. */
    for (int i = 0; i < CRAFT; i++)
        gyre_sheet_orient(kit->sheets[HULLS + i], windings[i], 0);
    return gyre_background_create(kit->images[ISLETS], &kit->background);
}

static void draw_path(struct gyre_canvas *canvas, const struct gyre_orbit *orbit)
{
    for (int i = 0; i < PATH_DOTS; i++) {
        struct gyre_vec at =
            gyre_ahead(orbit->centre, GYRE_FULL_TURN / PATH_DOTS * i, orbit->radius);
        struct gyre_rect dot = {gyre_round(at.x) - 1, gyre_round(at.y) - 1, 3, 3};
        gyre_shade_rect(canvas, (struct gyre_rect){dot.x + 1, dot.y + 1, 3, 3}, -3);
        gyre_draw_rect(canvas, dot, COLOUR(RAMP_GOLD, 6));
    }
}

static void draw_helicopter(struct gyre_canvas *canvas, const struct kit *kit,
                            const struct orbit *scene, int which)
{
    const struct gyre_box *body = &scene->bodies[which];
    const struct gyre_sheet *hull = kit->sheets[HULLS + which];
    int x = gyre_round(body->position.x), y = gyre_round(body->position.y);
    int tile = gyre_sheet_heading(hull, body->angle), turn = scene->rotor.frame;

    /* The mast is placed by the tile shown, or the rotor would rattle on its hull. */
    gyre_fix shown = gyre_sheet_angle(hull, tile);
    struct gyre_vec mast = gyre_vec_polar(shown, GYRE_FIX(MAST_AHEAD));
    int hub_x = x + gyre_round(mast.x), hub_y = y + gyre_round(mast.y) - MAST_RISE;

    gyre_draw_shadow(canvas, gyre_sheet_facing(kit->sheets[SHADOW], shown), x + SHADOW_X,
                     y + SHADOW_Y);
    gyre_draw_glow(canvas, gyre_sheet_tile(kit->sheets[BLUR], turn), hub_x, hub_y);
    gyre_draw_sprite(canvas, gyre_sheet_tile(kit->sheets[STREAKS + which], turn), hub_x, hub_y);
    gyre_draw_sprite(canvas, gyre_sheet_tile(hull, tile), x, y);
    gyre_draw_sprite(canvas, gyre_sheet_tile(kit->sheets[BLADES + which], turn), hub_x, hub_y);
}

static void draw(struct gyre_canvas *canvas, const struct kit *kit, const void *state)
{
    const struct orbit *scene = state;
    gyre_draw_background(canvas, kit->background, (struct gyre_view){.step = {GYRE_ONE, 0}});
    for (int i = 0; i < CRAFT; i++)
        gyre_draw_sprite(canvas, gyre_sheet_tile(kit->sheets[HELIPAD], 0), gyre_round(centres[i].x),
                         gyre_round(centres[i].y));
    draw_palms(canvas, kit->sheets[PALM], kit->sheets[PALM_SHADOW]);
    for (int i = 0; i < CRAFT; i++)
        draw_path(canvas, &scene->orbits[i]);
    for (int i = 0; i < CRAFT; i++)
        draw_helicopter(canvas, kit, scene, i);
}

static struct subjects subjects(const void *state)
{
    const struct orbit *scene = state;
    struct subjects both = {.count = CRAFT};
    for (int i = 0; i < CRAFT; i++) {
        const struct gyre_box *body = &scene->bodies[i];
        both.each[i] = (struct subject){
            .at = body->position,
            .angle = body->angle,
            .frame = gyre_angle_heading(windings[i] * body->angle, GYRE_SHEET_HEADINGS)};
    }
    return both;
}

const struct workshop_scene orbit_scene = {
    .name = "orbit",
    .width = SCENE_WIDTH,
    .height = SCENE_HEIGHT,
    .begin = begin,
    .tick = tick,
    .subjects = subjects,
    .files = {[HULLS + RED] = {"sprites/player-1.png", GYRE_SHEET_HEADINGS},
              [HULLS + BLUE] = {"workshop/player-ccw.png", GYRE_SHEET_HEADINGS},
              [STREAKS + RED] = {"sprites/rotor-streaks-1.png", ROTOR_FRAMES},
              [STREAKS + BLUE] = {"sprites/rotor-streaks-2.png", ROTOR_FRAMES},
              [BLADES + RED] = {"sprites/rotor-blades-1.png", ROTOR_FRAMES},
              [BLADES + BLUE] = {"sprites/rotor-blades-2.png", ROTOR_FRAMES},
              [BLUR] = {"sprites/rotor-blur.png", ROTOR_FRAMES},
              [SHADOW] = {"sprites/player-1-shadow.png", GYRE_SHEET_HEADINGS},
              [HELIPAD] = {"sprites/helipad.png", 1},
              [PALM] = {"sprites/palm.png", PALM_TILES},
              [PALM_SHADOW] = {"sprites/palm-shadow.png", PALM_TILES},
              [ISLETS] = {"workshop/islets.png", 0}},
    .prepare = prepare,
    .draw = draw,
    .hints = {{"UP", "WIDER"}, {"DOWN", "TIGHTER"}},
};
