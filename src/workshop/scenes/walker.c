/* walker: turn and drive among tile walls, and a background that turns.
 *
 * The vehicle is a long box. The walls let it slide along them, and refuse a turn that would swing
 * a corner into one. The camera follows it, and fire makes the camera turn with it too. */
#include "workshop/scene.h"
#include "workshop/scenery.h"

#include <gyre/background.h>
#include <gyre/motion.h>
#include <gyre/random.h>
#include <gyre/walls.h>

enum { MAZE_SIDE = MAZE_TILES * MAZE_TILE, START = 17 * MAZE_TILE };
enum { LENGTH = 52, BREADTH = 20, HEADINGS = 360 / 5, UP = 270 };
enum { VEHICLE, SHADOW, WALL, WALL_SHADOW, PAVING };

struct walker {
    struct gyre_driver driver;
    struct gyre_box body;
    int maze_turns;
};
SCENE_STATE_FITS(struct walker);

static void begin(void *state, uint32_t seed)
{
    (void)seed;
    struct walker *walker = state;
    /* By default it turns 5 degrees and drives 2 pixels, less any part under half a pixel. */
    walker->driver = gyre_driver_default();
    walker->body = gyre_box_sized(LENGTH, BREADTH);
    walker->body.position = (struct gyre_vec){GYRE_FIX(START), GYRE_FIX(START)};
}

static void tick(void *state, struct buttons buttons)
{
    struct walker *walker = state;
    struct gyre_helm *helm = &walker->driver.helm;
    gyre_helm_set(helm, GYRE_TURN_LEFT, buttons.held & GYRE_BUTTON_LEFT);
    gyre_helm_set(helm, GYRE_TURN_RIGHT, buttons.held & GYRE_BUTTON_RIGHT);
    gyre_helm_set(helm, GYRE_THRUST, buttons.held & GYRE_BUTTON_UP);
    gyre_helm_set(helm, GYRE_REVERSE, buttons.held & GYRE_BUTTON_DOWN);
    if (buttons.pressed & GYRE_BUTTON_FIRE)
        walker->maze_turns = !walker->maze_turns;
    gyre_driver_step(&walker->driver, &walker->body, &workshop_maze);
}

/* Puts one of a sheet's variants on every tile, or only on the walls. */
static void lay_tiles(struct gyre_canvas *canvas, const struct gyre_sheet *sheet, bool walls_only,
                      void (*put)(struct gyre_canvas *, const struct gyre_sprite *, int, int))
{
    for (int row = 0; row < MAZE_TILES; row++)
        for (int column = 0; column < MAZE_TILES; column++)
            if (!walls_only || gyre_wall_at(&workshop_maze, column, row))
                put(canvas,
                    gyre_sheet_tile(sheet,
                                    gyre_scramble(row * MAZE_TILES + column) % MAZE_VARIANTS),
                    column * MAZE_TILE + MAZE_TILE / 2, row * MAZE_TILE + MAZE_TILE / 2);
}

/* The tiles are painted once, into one picture that can be drawn at any angle. */
static int prepare(struct kit *kit)
{
    struct gyre_canvas *canvas = NULL;
    struct gyre_image *image = NULL;
    int result = gyre_canvas_create(MAZE_SIDE, MAZE_SIDE, kit->palette, &canvas);
    if (result == 0)
        result = gyre_image_create(MAZE_SIDE, MAZE_SIDE, &image);
    if (result == 0) {
        lay_tiles(canvas, kit->sheets[PAVING], false, gyre_draw_sprite);
        lay_tiles(canvas, kit->sheets[WALL_SHADOW], true, gyre_draw_shadow);
        lay_tiles(canvas, kit->sheets[WALL], true, gyre_draw_sprite);
        gyre_canvas_capture(canvas, image);
        result = gyre_background_create(image, &kit->background);
    }
    gyre_image_destroy(image);
    gyre_canvas_destroy(canvas);
    return result;
}

static gyre_fix angle_on_screen(const struct walker *walker)
{
    return walker->maze_turns ? GYRE_FIX(UP) : walker->body.angle;
}

static void draw(struct gyre_canvas *canvas, const struct kit *kit, const void *state)
{
    const struct walker *walker = state;
    int x = SCENE_WIDTH / 2, y = SCENE_HEIGHT / 2;
    struct gyre_vec middle = {gyre_from_int(x), gyre_from_int(y)};

    /* The maze turns about the vehicle, by as much as the vehicle seems not to. */
    gyre_fix shown = angle_on_screen(walker), turn = shown - walker->body.angle;
    gyre_draw_background(canvas, kit->background,
                         gyre_view_about(walker->body.position, middle, turn, GYRE_ONE));
    gyre_draw_shadow(canvas, gyre_sheet_facing(kit->sheets[SHADOW], shown), x, y);
    gyre_draw_sprite(canvas, gyre_sheet_facing(kit->sheets[VEHICLE], shown), x, y);
}

static struct subjects subjects(const void *state)
{
    const struct walker *walker = state;
    struct subject vehicle = {.at = walker->body.position,
                              .angle = walker->body.angle,
                              .frame = gyre_angle_heading(angle_on_screen(walker), HEADINGS)};
    return (struct subjects){1, {vehicle}};
}

const struct workshop_scene walker_scene = {
    .name = "walker",
    .width = SCENE_WIDTH,
    .height = SCENE_HEIGHT,
    .begin = begin,
    .tick = tick,
    .subjects = subjects,
    .files = {[VEHICLE] = {"workshop/tanker.png", HEADINGS},
              [SHADOW] = {"workshop/tanker-shadow.png", HEADINGS},
              [WALL] = {"workshop/wall.png", MAZE_VARIANTS},
              [WALL_SHADOW] = {"workshop/wall-shadow.png", MAZE_VARIANTS},
              [PAVING] = {"workshop/paving.png", MAZE_VARIANTS}},
    .prepare = prepare,
    .draw = draw,
    .hints = {{"LEFT/RIGHT", "TURN"}, {"UP/DOWN", "DRIVE"}, {"FIRE", "TURN THE MAZE"}},
};
