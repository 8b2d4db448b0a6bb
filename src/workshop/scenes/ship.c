/* ship: thrust with friction, wrapping, a clip rectangle, and turns cached ahead.
 *
 * Left and right turn, and up thrusts. The ship is one picture that faces up. A clip turns it to
 * every heading once, so that drawing it is a plain copy. */
#include "workshop/scene.h"

#include <gyre/clip.h>
#include <gyre/motion.h>
#include <gyre/transform.h>

enum { SIDE = 600, BORDER = 2, FIELD_RGB = 0x0000ff, BORDER_RGB = 0x666666 };
enum { UP = 270, WRAP_MARGIN = 18, HEADINGS = 360 / 3 };
enum { COASTING, BURNING, FRAMES };
enum { PICTURES };

struct ship {
    struct gyre_thruster thruster;
    struct gyre_box body;
    uint32_t ticks;
};
SCENE_STATE_FITS(struct ship);

static void begin(void *state, uint32_t seed)
{
    (void)seed;
    struct ship *ship = state;
    ship->thruster = gyre_thruster_default();
    ship->body.position = (struct gyre_vec){gyre_from_int(SIDE / 2), gyre_from_int(SIDE / 2)};
    ship->body.angle = GYRE_FIX(UP);
}

static void tick(void *state, struct buttons buttons)
{
    struct ship *ship = state;
    /* Thirty steps a second. */
    if (ship->ticks++ % 2 != 0)
        return;

    /* The engine takes commands, not keys. With both turns held, right wins. */
    struct gyre_helm *helm = &ship->thruster.helm;
    gyre_helm_set(helm, GYRE_THRUST, buttons.held & GYRE_BUTTON_UP);
    gyre_helm_set(helm, GYRE_TURN_LEFT, buttons.held & GYRE_BUTTON_LEFT);
    gyre_helm_set(helm, GYRE_TURN_RIGHT, buttons.held & GYRE_BUTTON_RIGHT);

    /* By default it gains 0.3 along its heading or keeps 95% of its speed, turns 3 degrees, and
     * moves. */
    gyre_thruster_step(&ship->thruster, &ship->body);
    ship->body.position =
        gyre_wrap(ship->body.position, (struct gyre_rect){0, 0, SIDE, SIDE}, GYRE_FIX(WRAP_MARGIN));
}

static int add_colours(uint32_t colours[GYRE_COLOURS], int count)
{
    colours[count++] = FIELD_RGB;
    colours[count++] = BORDER_RGB;
    return count;
}

static int prepare(struct kit *kit)
{
    const struct gyre_image *image = kit->images[PICTURES];
    struct gyre_frame frames[FRAMES];
    for (int i = 0; i < FRAMES; i++)
        frames[i] = gyre_frame_centred(image, gyre_image_slice(image, i, FRAMES));
    /* Heading 0 is to the right, so art that faces up takes an offset. */
    struct gyre_poses poses = {.angle_count = HEADINGS, .offset = GYRE_FIX(UP)};
    return gyre_clip_create(frames, FRAMES, &poses, &kit->clip);
}

static void draw(struct gyre_canvas *canvas, const struct kit *kit, const void *state)
{
    const struct ship *ship = state;
    int frame = ship->thruster.helm.commands & GYRE_THRUST ? BURNING : COASTING;
    gyre_clear(canvas, gyre_palette_nearest(kit->palette, BORDER_RGB));

    /* Until the restore, nothing can touch the border. */
    gyre_save(canvas);
    gyre_clip_to(canvas, (struct gyre_rect){BORDER, BORDER, SIDE - 2 * BORDER, SIDE - 2 * BORDER});
    gyre_clear(canvas, gyre_palette_nearest(kit->palette, FIELD_RGB));
    gyre_draw_sprite(canvas, gyre_clip_pose(kit->clip, frame, ship->body.angle, GYRE_ONE),
                     gyre_round(ship->body.position.x), gyre_round(ship->body.position.y));
    gyre_restore(canvas);
}

static struct subjects subjects(const void *state)
{
    const struct gyre_box *body = &((const struct ship *)state)->body;
    struct subject ship = {.at = body->position,
                           .angle = body->angle,
                           .frame = gyre_angle_heading(body->angle, HEADINGS)};
    return (struct subjects){1, {ship}};
}

const struct workshop_scene ship_scene = {
    .name = "ship",
    .width = SIDE,
    .height = SIDE,
    .begin = begin,
    .tick = tick,
    .subjects = subjects,
    .add_colours = add_colours,
    .files = {[PICTURES] = {"workshop/ship.png", 0}},
    .prepare = prepare,
    .draw = draw,
};
