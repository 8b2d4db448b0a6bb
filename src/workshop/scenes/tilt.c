/* tilt: objects turned, scaled and blended live, the transform stack, and turned boxes that hit.
 *
 * Fire lifts the flyer, which pitches with its vertical speed. An obstacle is drawn by the same box
 * that it hits with, so hits follow what is on the screen. */
#include "support/colours.h"
#include "support/frames.h"
#include "support/title_layers.h"
#include "workshop/scene.h"

#include <gyre/collision.h>
#include <gyre/motion.h>
#include <gyre/object.h>
#include <gyre/random.h>
#include <gyre/transform.h>

enum { FLYER_X = 150, FLYER_Y = 120, CEILING = 16, FLOOR = 312, HORIZON = 280, HOP = 2 };
enum { HULL_LENGTH = 64, HULL_HEIGHT = 20, HULL_RISE = 2 };
enum { ROTOR_SPAN = 66, MAST_AHEAD = 7, MAST_RISE = 13 };
enum { OBSTACLES = 6, SPACING = 150, FIRST_X = 330, SCROLL = 2 };
enum { PANE_WIDTH = 32, PANE_HEIGHT = 64, PANE_PERCENT = 50, BLOCK_WIDTH = 36 };
enum { HIT_RGB = 0xff2030, ROTOR_RGB = 0xffffff };
enum { TICKS_PER_WAVE = 7, ROTOR_TICKS = 10, SPARK_TICKS = 8 };
enum { SKY, SEA, SPARK, FLYER, PANE };

struct tilt {
    struct gyre_flyer flyer;
    struct gyre_box hull;
    struct obstacle {
        struct gyre_box box;
        gyre_fix spin; /* of a pane; a block has none */
        int touching;
    } obstacles[OBSTACLES];
    struct gyre_random random;
    uint32_t hits, ticks;
    int showing_hits;
};
SCENE_STATE_FITS(struct tilt);

struct tilt_art {
    struct gyre_picture *flyer, *glass, *rim;
};

/* A block stands in the sea or hangs from the top. */
static struct obstacle make_block(struct gyre_random *random)
{
    int height = gyre_random_between(random, 90, 150), standing = gyre_random_between(random, 0, 1);
    struct obstacle block = {.box = gyre_box_sized(BLOCK_WIDTH, height)};
    block.box.position.y = gyre_from_int(standing ? SCENE_HEIGHT : 0);
    /* The origin may be anywhere. Here it is the end that meets the canvas's edge. */
    block.box.origin.y = gyre_from_int(standing ? height : -height) / 2;
    return block;
}

static struct obstacle make_pane(struct gyre_random *random)
{
    struct obstacle pane = {.box = gyre_box_sized(PANE_WIDTH, PANE_HEIGHT)};
    pane.box.position.y = gyre_from_int(gyre_random_between(random, 70, HORIZON));
    pane.box.angle = gyre_random_between(random, 0, GYRE_FULL_TURN - 1);
    pane.spin = gyre_random_between(random, GYRE_FIX(0.8), GYRE_FIX(2));
    pane.spin *= gyre_random_between(random, 0, 1) ? 1 : -1;
    return pane;
}

static void renew_obstacle(struct tilt *scene, int index, gyre_fix x)
{
    scene->obstacles[index] =
        index % 3 == 1 ? make_block(&scene->random) : make_pane(&scene->random);
    scene->obstacles[index].box.position.x = x;
}

static void begin(void *state, uint32_t seed)
{
    struct tilt *scene = state;
    scene->random = (struct gyre_random){seed};
    scene->flyer = gyre_flyer_default();
    scene->hull = gyre_box_sized(HULL_LENGTH, HULL_HEIGHT);
    scene->hull.origin.y = GYRE_FIX(HULL_RISE);
    scene->hull.position = (struct gyre_vec){GYRE_FIX(FLYER_X), GYRE_FIX(FLYER_Y)};
    for (int i = 0; i < OBSTACLES; i++)
        renew_obstacle(scene, i, gyre_from_int(FIRST_X + i * SPACING));
}

static void fly(struct tilt *scene, struct buttons buttons)
{
    struct gyre_flyer *flyer = &scene->flyer;
    /* A tap is a hop, and holding on climbs ever more steeply. */
    if (buttons.pressed & GYRE_BUTTON_FIRE)
        flyer->speed = gyre_min(flyer->speed, -GYRE_FIX(HOP));
    gyre_helm_set(&flyer->helm, GYRE_THRUST, buttons.held & GYRE_BUTTON_FIRE);
    gyre_fix from = scene->hull.position.y;
    gyre_flyer_step(flyer, &scene->hull);

    /* The floor and the ceiling stop it, and so level it. */
    gyre_fix y = gyre_clamp(scene->hull.position.y, GYRE_FIX(CEILING), GYRE_FIX(FLOOR));
    flyer->speed = y - from;
    scene->hull.position.y = y;
    scene->hull.angle = gyre_tilt(flyer->speed, flyer->top_speed, flyer->max_tilt);
}

static void tick(void *state, struct buttons buttons)
{
    struct tilt *scene = state;
    if (buttons.pressed & GYRE_BUTTON_GYRE)
        scene->showing_hits = !scene->showing_hits;
    fly(scene, buttons);

    for (int i = 0; i < OBSTACLES; i++) {
        struct obstacle *obstacle = &scene->obstacles[i];
        struct gyre_box *box = &obstacle->box;
        box->position.x -= GYRE_FIX(SCROLL);
        if (box->position.x < -GYRE_FIX(SPACING))
            renew_obstacle(scene, i, box->position.x + gyre_from_int(OBSTACLES * SPACING));
        if (obstacle->spin) {
            /* It swells and shrinks as it turns, each side in its own time. */
            box->angle = gyre_angle_wrap(box->angle + obstacle->spin);
            box->scale = (struct gyre_vec){GYRE_ONE + gyre_cos(3 * box->angle) / 4,
                                           GYRE_FIX(1.4) + gyre_sin(2 * box->angle) / 2};
        }
        bool touching = gyre_boxes_overlap(&scene->hull, box);
        scene->hits += touching && !obstacle->touching;
        obstacle->touching = touching;
    }
    scene->ticks++;
}

/* Alpha takes the nearest colour in the palette, so give it everything as seen through glass. */
static int add_colours(uint32_t colours[GYRE_COLOURS], int count)
{
    for (int i = 0; i < COLOUR_COUNT; i++)
        colours[count++] = kit_blend(colours[i], colours[COLOUR(RAMP_CYAN, 5)], PANE_PERCENT);
    return count;
}

static int prepare(struct kit *kit)
{
    struct tilt_art *art = kit->art;
    const struct gyre_image *flyer = kit->images[FLYER], *pane = kit->images[PANE];
    struct gyre_rect whole = {0, 0, flyer->width, flyer->height};
    struct gyre_rect left = {0, 0, pane->width / 2, pane->height}, right = left;
    right.x = left.width;
    int result = gyre_picture_create(flyer, whole, &art->flyer);
    if (result == 0)
        result = gyre_picture_create(pane, left, &art->glass);
    if (result == 0)
        result = gyre_picture_create(pane, right, &art->rim);
    return result;
}

static void release(void *memory)
{
    struct tilt_art *art = memory;
    gyre_picture_destroy(art->flyer);
    gyre_picture_destroy(art->glass);
    gyre_picture_destroy(art->rim);
}

static void draw_sunset(struct gyre_canvas *canvas, const struct kit *kit, uint32_t ticks)
{
    int wave = (int)(ticks / TICKS_PER_WAVE % TITLE_SEA_FRAMES);
    gyre_draw_sprite(canvas, gyre_sheet_tile(kit->sheets[SKY], 0), TITLE_WIDTH / 2,
                     HORIZON - TITLE_SKY_HEIGHT / 2);
    for (int half = 0; half < 2; half++)
        gyre_draw_sprite(canvas, gyre_sheet_tile(kit->sheets[SEA], 2 * wave + half),
                         (2 * half + 1) * TITLE_WIDTH / 4, HORIZON + TITLE_SEA_HEIGHT / 2);
}

static void draw_flyer(struct gyre_canvas *canvas, const struct tilt_art *art,
                       const struct tilt *scene)
{
    struct gyre_object hull = gyre_object_of(art->flyer), rotor = gyre_object_block(ROTOR_SPAN, 2);
    rotor.box.position = (struct gyre_vec){GYRE_FIX(MAST_AHEAD), -GYRE_FIX(MAST_RISE)};
    rotor.rgb = ROTOR_RGB;
    struct gyre_object blur = rotor;
    blur.alpha = GYRE_FIX(0.4);
    rotor.box.scale.x =
        gyre_cos((gyre_fix)(scene->ticks % ROTOR_TICKS) * (GYRE_FULL_TURN / ROTOR_TICKS));

    /* The parts are placed on a level flyer at (0, 0). The transform takes them all along. */
    gyre_save(canvas);
    gyre_translate(canvas, scene->hull.position);
    gyre_rotate(canvas, scene->hull.angle);
    gyre_draw_object(canvas, &hull);
    gyre_draw_object(canvas, &blur);
    gyre_draw_object(canvas, &rotor);
    gyre_restore(canvas);
}

static void draw_obstacle(struct gyre_canvas *canvas, const struct tilt_art *art,
                          const struct obstacle *obstacle)
{
    /* A picture fills its object's box. With no picture, an object is a plain black block. */
    struct gyre_object solid = {.box = obstacle->box, .alpha = GYRE_ONE};
    if (obstacle->spin) {
        struct gyre_object glass = {
            .box = obstacle->box, .picture = art->glass, .alpha = GYRE_FIX(PANE_PERCENT / 100.0)};
        gyre_draw_object(canvas, &glass);
        solid.picture = art->rim;
    }
    gyre_draw_object(canvas, &solid);
}

static void draw_outline(struct gyre_canvas *canvas, const struct gyre_box *box, bool touching)
{
    struct gyre_vec corners[GYRE_CORNERS];
    gyre_box_corners(box, corners);
    for (int i = 0; i < GYRE_CORNERS; i++) {
        struct gyre_vec from = corners[i], to = corners[(i + 1) % GYRE_CORNERS];
        gyre_draw_line(canvas, gyre_floor(from.x), gyre_floor(from.y), gyre_floor(to.x),
                       gyre_floor(to.y), touching ? COLOUR_WHITE : COLOUR(RAMP_JUNGLE, 6));
    }
}

static void draw(struct gyre_canvas *canvas, const struct kit *kit, const void *state)
{
    const struct tilt *scene = state;
    const struct tilt_art *art = kit->art;
    draw_sunset(canvas, kit, scene->ticks);
    draw_flyer(canvas, art, scene);

    bool hit = false;
    for (int i = 0; i < OBSTACLES; i++) {
        const struct obstacle *obstacle = &scene->obstacles[i];
        draw_obstacle(canvas, art, obstacle);
        struct gyre_object alarm = {.box = obstacle->box, .rgb = HIT_RGB, .alpha = GYRE_FIX(0.75)};
        if (scene->showing_hits && obstacle->touching)
            gyre_draw_object(canvas, &alarm);
        if (scene->showing_hits)
            draw_outline(canvas, &obstacle->box, obstacle->touching);
        hit |= obstacle->touching;
    }
    if (scene->showing_hits)
        draw_outline(canvas, &scene->hull, hit);
    else if (hit)
        gyre_draw_sprite(
            canvas,
            gyre_sheet_tile(kit->sheets[SPARK], STAR_SIZES - 1 - scene->ticks % SPARK_TICKS),
            gyre_round(scene->hull.position.x), gyre_round(scene->hull.position.y));
    kit_draw_count(canvas, kit, "HITS", scene->hits);
}

static struct subjects subjects(const void *state)
{
    const struct tilt *scene = state;
    return (struct subjects){
        1, {{.at = scene->hull.position, .angle = scene->hull.angle, .score = scene->hits}}};
}

const struct workshop_scene tilt_scene = {
    .name = "tilt",
    .width = SCENE_WIDTH,
    .height = SCENE_HEIGHT,
    .begin = begin,
    .tick = tick,
    .subjects = subjects,
    .add_colours = add_colours,
    .files = {[SKY] = {"title/sky.png", 1},
              [SEA] = {"title/sea.png", 2 * TITLE_SEA_FRAMES},
              [SPARK] = {"sprites/star-1.png", STAR_SIZES},
              [FLYER] = {"workshop/flyer.png", 0},
              [PANE] = {"workshop/pane.png", 0}},
    .art_size = sizeof(struct tilt_art),
    .prepare = prepare,
    .release = release,
    .draw = draw,
    .hints = {{"FIRE", "CLIMB"}, {"GYRE", "SHOW HITS"}},
};
