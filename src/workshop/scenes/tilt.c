/* tilt: objects turned, scaled and blended live, the transform stack, and turned boxes that hit.
 *
 * Fire lifts the flyer, which pitches with its vertical speed. An obstacle is drawn by the same box
 * that it hits with, so hits follow what is on the screen. */
#include "support/colours.h"
#include "workshop/scene.h"
#include "workshop/scenery.h"

#include <gyre/collision.h>
#include <gyre/motion.h>
#include <gyre/object.h>
#include <gyre/random.h>
#include <gyre/transform.h>

enum { FLYER_X = 150, FLYER_Y = 120, CEILING = 16, FLOOR = 312, HOP = 2 };
enum { HULL_LENGTH = 64, HULL_HEIGHT = 20, HULL_RISE = 2 };
enum { ROTOR_SPAN = 66, ROTOR_TICKS = 10, MAST_AHEAD = 7, MAST_RISE = 13 };
enum { OBSTACLES = 6, SPACING = 150, FIRST_X = 330, SCROLL = 2 };
enum { PANE_WIDTH = 32, PANE_HEIGHT = 64, PANE_ALPHA = GYRE_FIX(0.5), BLOCK_WIDTH = 36 };
enum { HIT_RGB = 0xff2030, ROTOR_RGB = 0xffffff, OUTLINE = COLOUR(RAMP_JUNGLE, 6) };
enum { SKY, SEA, FLYER, PANE }; /* files */
enum { HULL, GLASS, RIM };      /* pictures */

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

/* Every third is a block that stands in the sea or hangs from the top. The rest are panes. */
static void renew_obstacle(struct tilt *scene, int index, gyre_fix x)
{
    struct gyre_random *random = &scene->random;
    struct obstacle made = {0};
    int side = gyre_random_between(random, 0, 1) ? 1 : -1;
    if (index % 3 == 1) {
        made.box = gyre_box_sized(BLOCK_WIDTH, gyre_random_between(random, 90, 150));
        made.box.position = (struct gyre_vec){x, side > 0 ? GYRE_FIX(SCENE_HEIGHT) : 0};
        /* The origin may be anywhere. Here it is the end that meets the canvas's edge. */
        made.box.origin.y = side * made.box.size.y / 2;
    } else {
        made.box = gyre_box_sized(PANE_WIDTH, PANE_HEIGHT);
        made.box.position =
            (struct gyre_vec){x, gyre_from_int(gyre_random_between(random, 70, HORIZON))};
        made.spin = side * gyre_random_between(random, GYRE_FIX(0.8), GYRE_FIX(2));
    }
    scene->obstacles[index] = made;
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
        colours[count++] = gyre_rgb_mix(colours[COLOUR(RAMP_CYAN, 5)], colours[i], PANE_ALPHA);
    return count;
}

static int prepare(struct kit *kit)
{
    const struct gyre_image *flyer = kit->images[FLYER], *pane = kit->images[PANE];
    int result = gyre_picture_create(flyer, gyre_image_area(flyer), &kit->pictures[HULL]);
    for (int i = 0; result == 0 && i < 2; i++)
        result = gyre_picture_create(pane, gyre_image_slice(pane, i, 2), &kit->pictures[GLASS + i]);
    return result;
}

static void draw_flyer(struct gyre_canvas *canvas, const struct kit *kit, const struct tilt *scene)
{
    struct gyre_object hull = gyre_object_of(kit->pictures[HULL]);
    struct gyre_object rotor = gyre_object_block(ROTOR_SPAN, 2);
    rotor.box.position = (struct gyre_vec){GYRE_FIX(MAST_AHEAD), -GYRE_FIX(MAST_RISE)};
    rotor.box.scale.x = gyre_cos((int)(scene->ticks % ROTOR_TICKS) * GYRE_FULL_TURN / ROTOR_TICKS);
    rotor.rgb = ROTOR_RGB;

    /* The parts are placed on a level flyer at (0, 0). The transform takes them all along. */
    gyre_save(canvas);
    gyre_translate(canvas, scene->hull.position);
    gyre_rotate(canvas, scene->hull.angle);
    gyre_draw_object(canvas, &hull);
    gyre_draw_object(canvas, &rotor);
    gyre_restore(canvas);
}

static void draw_obstacle(struct gyre_canvas *canvas, const struct kit *kit,
                          const struct obstacle *obstacle)
{
    /* A picture fills its object's box. With no picture, an object is a plain black block. */
    struct gyre_object solid = {.box = obstacle->box, .alpha = GYRE_ONE};
    struct gyre_object glass = {
        .box = solid.box, .picture = kit->pictures[GLASS], .alpha = PANE_ALPHA};
    struct gyre_object alarm = {.box = solid.box, .rgb = HIT_RGB, .alpha = GYRE_FIX(0.9)};
    if (obstacle->spin) {
        gyre_draw_object(canvas, &glass);
        solid.picture = kit->pictures[RIM];
    }
    gyre_draw_object(canvas, &solid);
    if (obstacle->touching)
        gyre_draw_object(canvas, &alarm);
}

static void draw(struct gyre_canvas *canvas, const struct kit *kit, const void *state)
{
    const struct tilt *scene = state;
    draw_sunset(canvas, kit->sheets[SKY], kit->sheets[SEA], scene->ticks);
    for (int i = 0; i < OBSTACLES; i++) {
        draw_obstacle(canvas, kit, &scene->obstacles[i]);
        if (scene->showing_hits)
            gyre_draw_outline(canvas, &scene->obstacles[i].box, OUTLINE);
    }
    draw_flyer(canvas, kit, scene);
    if (scene->showing_hits)
        gyre_draw_outline(canvas, &scene->hull, COLOUR_WHITE);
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
    .files = {[SKY] = {"sprites/screen-sky.png", 1},
              [SEA] = {"sprites/screen-sea.png", SEA_TILES},
              [FLYER] = {"workshop/flyer.png", 0},
              [PANE] = {"workshop/pane.png", 0}},
    .prepare = prepare,
    .draw = draw,
    .hints = {{"FIRE", "CLIMB"}, {"GYRE", "SHOW HITS"}},
};
