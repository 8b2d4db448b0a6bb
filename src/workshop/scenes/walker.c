/* walker: turn and drive among tile walls, and a background that turns.
 *
 * The vehicle is a long box. The walls let it slide along them, and refuse a turn that would swing
 * a corner into one. The camera follows it, and fire makes the camera turn with it too. */
#include "workshop/scene.h"

#include <gyre/background.h>
#include <gyre/motion.h>
#include <gyre/random.h>
#include <gyre/walls.h>

enum { TILES = 32, TILE = 32, MAZE_SIDE = TILES * TILE, START = 17 * TILE };
enum { LENGTH = 52, BREADTH = 20, HEADINGS = 360 / 5, UP = 270 };
enum { VARIANTS = 4 };
enum { VEHICLE, SHADOW, WALL, WALL_SHADOW, PAVING };

static const struct gyre_walls maze = {
    .tiles = "################################"
             "#..#..............#.....#.....##"
             "#..#..............#.....#.....##"
             "#..####..#######..#..#..#..#..##"
             "#..#.....#.....#..#..#.....#..##"
             "#..#.....#.....#..#..#.....#..##"
             "#..#..####..#..#..#..#######..##"
             "#..#.....#..#.....#..#.....#..##"
             "#..#.....#..#.....#..#.....#..##"
             "#..####..#..##########..#..#..##"
             "#........#..............#..#..##"
             "#........#..............#..#..##"
             "################..#######..#..##"
             "#.......................#..#..##"
             "#.......................#..#..##"
             "#..#..#######........####..#..##"
             "#..#.....#.................#..##"
             "#..#.....#.................#..##"
             "#..####..#..#........#..####..##"
             "#..#.....#..............#.....##"
             "#..#.....#..............#.....##"
             "#..#..#..#######..#..####..#####"
             "#..#..#..#...........#........##"
             "#..#..#..#...........#........##"
             "#..#..####..################..##"
             "#..#..#.....#.....#...........##"
             "#..#..#.....#.....#...........##"
             "#..#..#..####..#..####..####..##"
             "#..#...........#........#.....##"
             "#..#...........#........#.....##"
             "################################"
             "################################",
    .solid = "#",
    .columns = TILES,
    .rows = TILES,
    .tile_size = TILE,
};

struct walker {
    struct gyre_driver driver;
    struct gyre_box body;
    int maze_turns;
};
SCENE_STATE_FITS(struct walker);

struct walker_art {
    struct gyre_background *maze;
};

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
    gyre_driver_step(&walker->driver, &walker->body, &maze);
}

/* Puts one of a sheet's variants on every tile, or only on the walls. */
static void lay_tiles(struct gyre_canvas *canvas, const struct gyre_sheet *sheet, bool walls_only,
                      void (*put)(struct gyre_canvas *, const struct gyre_sprite *, int, int))
{
    for (int row = 0; row < TILES; row++)
        for (int column = 0; column < TILES; column++)
            if (!walls_only || gyre_wall_at(&maze, column, row))
                put(canvas, gyre_sheet_tile(sheet, gyre_scramble(row * TILES + column) % VARIANTS),
                    column * TILE + TILE / 2, row * TILE + TILE / 2);
}

/* The tiles are painted once, into one picture that can be drawn at any angle. */
static int prepare(struct kit *kit)
{
    struct walker_art *art = kit->art;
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
        result = gyre_background_create(image, &art->maze);
    }
    gyre_image_destroy(image);
    gyre_canvas_destroy(canvas);
    return result;
}

static void release(void *memory)
{
    struct walker_art *art = memory;
    gyre_background_destroy(art->maze);
}

static gyre_fix angle_on_screen(const struct walker *walker)
{
    return walker->maze_turns ? GYRE_FIX(UP) : walker->body.angle;
}

static void draw(struct gyre_canvas *canvas, const struct kit *kit, const void *state)
{
    const struct walker *walker = state;
    const struct walker_art *art = kit->art;
    int x = SCENE_WIDTH / 2, y = SCENE_HEIGHT / 2;

    /* A view is the point of the maze at the canvas's corner, and one pixel's step from there. */
    gyre_fix shown = angle_on_screen(walker), turn = walker->body.angle - shown;
    struct gyre_vec middle = {gyre_from_int(x) - GYRE_ONE / 2, gyre_from_int(y) - GYRE_ONE / 2};
    struct gyre_view view = {.corner =
                                 gyre_vec_sub(walker->body.position, gyre_vec_rotate(middle, turn)),
                             .step = gyre_vec_polar(turn, GYRE_ONE)};
    gyre_draw_background(canvas, art->maze, view);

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
              [WALL] = {"workshop/wall.png", VARIANTS},
              [WALL_SHADOW] = {"workshop/wall-shadow.png", VARIANTS},
              [PAVING] = {"workshop/paving.png", VARIANTS}},
    .art_size = sizeof(struct walker_art),
    .prepare = prepare,
    .release = release,
    .draw = draw,
    .hints = {{"LEFT/RIGHT", "TURN"}, {"UP/DOWN", "DRIVE"}, {"FIRE", "TURN THE MAZE"}},
};
