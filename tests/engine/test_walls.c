#include "engine/polygon.h"
#include "harness/harness.h"

#include <gyre/motion.h>
#include <gyre/random.h>
#include <gyre/walls.h>

#include <math.h>
#include <stdlib.h>

enum { MAZE_SIDE = 24 };

/* How far the reference may differ, in pixels, through the rounding of sines. */
#define HAIR 0.002

static const struct gyre_walls room = {.tiles = "......"
                                                "......"
                                                "......"
                                                "......"
                                                "......"
                                                "......",
                                       .solid = "#",
                                       .columns = 6,
                                       .rows = 6,
                                       .tile_size = 32};

static struct gyre_vec at(double x, double y)
{
    return (struct gyre_vec){GYRE_FIX(x), GYRE_FIX(y)};
}

static struct gyre_box long_body(double x, double y, int degrees)
{
    struct gyre_box body = gyre_box_sized(48, 16);
    body.position = at(x, y);
    body.angle = gyre_from_int(degrees);
    return body;
}

#define assert_at(body, expected_x, expected_y)                                                    \
    ck_assert_msg((body).position.x == GYRE_FIX(expected_x) &&                                     \
                      (body).position.y == GYRE_FIX(expected_y),                                   \
                  "at (%f, %f)", real((body).position.x), real((body).position.y))

/* The reference. */
static bool in_a_wall(const struct gyre_walls *walls, const struct gyre_box *body, double grow)
{
    struct polygon shape = polygon_of_box(body, grow);
    struct spot low = shape.vertices[0], high = low;
    for (int i = 1; i < shape.count; i++) {
        low = (struct spot){fmin(low.x, shape.vertices[i].x), fmin(low.y, shape.vertices[i].y)};
        high = (struct spot){fmax(high.x, shape.vertices[i].x), fmax(high.y, shape.vertices[i].y)};
    }
    int side = walls->tile_size;
    if (low.x < 0 || low.y < 0 || high.x > walls->columns * side || high.y > walls->rows * side)
        return true;
    for (int row = (int)low.y / side; row * side < high.y; row++)
        for (int column = (int)low.x / side; column * side < high.x; column++) {
            struct polygon tile = polygon_of_square(column * side, row * side, side);
            if (walls->tiles[row * walls->columns + column] == '#' &&
                polygons_overlap(&shape, &tile))
                return true;
        }
    return false;
}

struct maze {
    struct gyre_random random;
    char tiles[MAZE_SIDE * MAZE_SIDE];
    struct gyre_walls walls;
    struct gyre_box body;
};

static int pick(struct maze *maze, int low, int high)
{
    return gyre_random_between(&maze->random, low, high);
}

static void drop_body(struct maze *maze)
{
    struct gyre_box *body = &maze->body;
    gyre_fix tile = gyre_from_int(maze->walls.tile_size);
    *body = gyre_box_sized(0, 0);
    body->size.x = pick(maze, tile / 4, 3 * tile);
    body->size.y = pick(maze, tile / 8, tile);
    if (pick(maze, 0, 1)) {
        body->origin.x = pick(maze, -tile, tile);
        body->origin.y = pick(maze, -tile / 2, tile / 2);
        body->scale.x = pick(maze, GYRE_FIX(-1.2), GYRE_FIX(-0.5));
        body->scale.y = pick(maze, GYRE_FIX(0.5), GYRE_FIX(1.2));
    }
    body->position.x = pick(maze, -tile, (MAZE_SIDE + 1) * tile);
    body->position.y = pick(maze, -tile, (MAZE_SIDE + 1) * tile);
    body->angle = pick(maze, 0, 71) * GYRE_FIX(5);
}

/* Scattered walls make many lone corners and diagonal gaps. */
static void build_maze(struct maze *maze, uint32_t seed)
{
    *maze = (struct maze){.random = {seed}};
    maze->walls = (struct gyre_walls){maze->tiles, "#", MAZE_SIDE, MAZE_SIDE, pick(maze, 1, 40)};
    int percent = pick(maze, 5, 25);
    for (int i = 0; i < MAZE_SIDE * MAZE_SIDE; i++)
        maze->tiles[i] = pick(maze, 1, 100) <= percent ? '#' : '.';
    do
        drop_body(maze);
    while (in_a_wall(&maze->walls, &maze->body, HAIR));
}

LOOP_TEST(overlap_agrees_with_the_reference, 10)
{
    struct maze maze;
    build_maze(&maze, _i);
    for (int i = 0; i < 3000; i++) {
        drop_body(&maze);
        bool hit = gyre_walls_overlap(&maze.walls, &maze.body);
        require(hit == in_a_wall(&maze.walls, &maze.body, hit ? HAIR : -HAIR), "body %d", i);
    }
}

/* Follows one axis of a slide in small steps. Returns where that leaves the body. */
static struct gyre_box check_leg(const struct gyre_walls *walls, struct gyre_box body,
                                 struct gyre_vec asked, struct gyre_vec moved, bool stopped)
{
    gyre_fix wanted = asked.x + asked.y, got = moved.x + moved.y;
    require(got >= gyre_min(wanted, 0) && got <= gyre_max(wanted, 0), "it jumped");
    require(stopped == (got != wanted), "the stop is misreported");
    struct gyre_vec start = body.position;
    int steps = 1 + abs(got) / (gyre_from_int(walls->tile_size) / 8);
    for (int i = 1; i <= steps; i++) {
        body.position = gyre_vec_add(start, gyre_vec_scale(moved, GYRE_ONE * i / steps));
        require(!in_a_wall(walls, &body, -HAIR), "it passed through a wall");
    }
    require(!stopped || in_a_wall(walls, &body, HAIR), "it stopped short");
    return body;
}

LOOP_TEST(a_slide_at_any_speed_goes_right_up_to_the_first_wall, 30)
{
    struct maze maze;
    build_maze(&maze, _i);
    int stops = 0;
    for (int i = 0; i < 1000; i++) {
        gyre_walls_turn(&maze.walls, &maze.body, pick(&maze, GYRE_FIX(-20), GYRE_FIX(20)));
        gyre_fix most = INT32_MAX >> pick(&maze, 1, 16);
        struct gyre_vec asked = {.x = pick(&maze, -most, most)};
        asked.y = pick(&maze, -most, most);
        struct gyre_box before = maze.body;
        unsigned stopped = gyre_walls_slide(&maze.walls, &maze.body, asked);
        struct gyre_vec moved = gyre_vec_sub(maze.body.position, before.position);
        before = check_leg(&maze.walls, before, (struct gyre_vec){asked.x, 0},
                           (struct gyre_vec){moved.x, 0}, stopped & GYRE_STOPPED_X);
        check_leg(&maze.walls, before, (struct gyre_vec){0, asked.y}, (struct gyre_vec){0, moved.y},
                  stopped & GYRE_STOPPED_Y);
        require(!gyre_walls_overlap(&maze.walls, &maze.body), "it is in a wall by its own test");
        stops += stopped != 0;
    }
    ck_assert_int_gt(stops, 100);
}

LOOP_TEST(random_driving_never_enters_a_wall_or_jumps, 30)
{
    struct maze maze;
    build_maze(&maze, 100 + _i);
    struct gyre_driver driver = gyre_driver_default();
    driver.speed = pick(&maze, GYRE_ONE, gyre_from_int(maze.walls.tile_size));
    int stops = 0;
    for (int i = 0; i < 4000; i++) {
        if (pick(&maze, 0, 15) == 0)
            driver.helm.commands = pick(&maze, 0, 15);
        struct gyre_box before = maze.body;
        unsigned stopped = gyre_driver_step(&driver, &maze.body, &maze.walls);
        require(!in_a_wall(&maze.walls, &maze.body, -HAIR), "step %d is in a wall", i);

        struct gyre_vec moved = gyre_vec_sub(maze.body.position, before.position);
        bool driving = driver.helm.commands & (GYRE_THRUST | GYRE_REVERSE);
        require(hypot(real(moved.x), real(moved.y)) <= driving * (real(driver.speed) + HAIR),
                "step %d jumped", i);
        bool turning = driver.helm.commands & (GYRE_TURN_LEFT | GYRE_TURN_RIGHT);
        require(abs(gyre_angle_between(before.angle, maze.body.angle)) ==
                    (turning && !(stopped & GYRE_STOPPED_TURN) ? driver.turn_rate : 0),
                "step %d turned wrongly", i);
        stops += stopped != 0;
    }
    ck_assert_int_gt(stops, 100);
}

LOOP_TEST(a_turn_is_refused_only_if_its_swing_meets_a_wall, 10)
{
    struct maze maze;
    build_maze(&maze, 200 + _i);
    for (int i = 0; i < 200; i++) {
        drop_body(&maze);
        gyre_fix turn = pick(&maze, -GYRE_HALF_TURN, GYRE_HALF_TURN);
        struct gyre_box body = maze.body, swung = body;
        bool made = gyre_walls_turn(&maze.walls, &body, turn), met = false;
        /* Between the places that are tried, a corner goes half a pixel from the nearer. */
        double narrowest = fmin(fabs(real(gyre_mul(body.size.x, body.scale.x))),
                                real(gyre_mul(body.size.y, body.scale.y)));
        if (made && narrowest < 2)
            continue;
        for (int step = 1; step <= 1000 && !met; step++) {
            swung.angle = maze.body.angle + (gyre_fix)((int64_t)turn * step / 1000);
            met = in_a_wall(&maze.walls, &swung, made ? -1 : 0.3);
        }
        require(made != met, "turn %d: wrongly %d", i, made);
        require(body.angle == gyre_angle_wrap(maze.body.angle + made * turn), "turn %d", i);
    }
}

TEST(a_body_slides_along_the_wall_that_stops_it)
{
    struct gyre_box body = long_body(100, 10, 0);
    ck_assert_uint_eq(gyre_walls_slide(&room, &body, at(3, -5)), GYRE_STOPPED_Y);
    assert_at(body, 103, 8);
    ck_assert_uint_eq(gyre_walls_slide(&room, &body, at(3, -5)), GYRE_STOPPED_Y);
    assert_at(body, 106, 8);
    ck_assert_uint_eq(gyre_walls_slide(&room, &body, at(-30000, 30000)),
                      GYRE_STOPPED_X | GYRE_STOPPED_Y);
    assert_at(body, 24, 184);
}

TEST(a_body_fits_a_gap_of_exactly_its_width)
{
    struct gyre_walls walls = {"...#.."
                               "......"
                               "...#..",
                               "#", 6, 3, 16};
    struct gyre_box body = long_body(24, 24, 180);
    ck_assert_uint_eq(gyre_walls_slide(&walls, &body, at(48, 0)), 0);
}

TEST(not_even_a_point_slips_through_a_diagonal_gap)
{
    struct gyre_walls walls = {".#"
                               "#.",
                               "#", 2, 2, 1};
    struct gyre_box point = gyre_box_sized(0, 0);
    point.position = at(0.5, 0.5);
    for (int i = 0; i < 3; i++)
        gyre_walls_slide(&walls, &point, at(1, 1));
    ck_assert_int_eq(gyre_floor(point.position.x), 0);
    ck_assert_int_eq(gyre_floor(point.position.y), 0);
}

TEST(a_long_body_beside_a_wall_does_not_turn_on_the_spot)
{
    struct gyre_box body = long_body(100, 12, 0);
    struct gyre_driver driver = gyre_driver_default();
    gyre_helm_start(&driver.helm, GYRE_TURN_RIGHT);
    for (int i = 0; i < 20; i++)
        gyre_driver_step(&driver, &body, &room);
    /* 24 sin 5 + 8 cos 5 is under 12, and 24 sin 10 + 8 cos 10 is over. */
    ck_assert_int_eq(body.angle, GYRE_FIX(5));
    assert_at(body, 100, 12);
    /* There is room at the end of a half turn, but not on the way. */
    ck_assert(!gyre_walls_turn(&room, &body, GYRE_HALF_TURN));
}

LOOP_TEST(a_driver_can_steer_out_of_a_corner_whichever_way_it_tries, 4)
{
    struct gyre_box body = long_body(24, 8, 180);
    struct gyre_driver driver = gyre_driver_default();
    gyre_helm_start(&driver.helm, _i & 1 ? GYRE_TURN_LEFT : GYRE_TURN_RIGHT);
    gyre_helm_start(&driver.helm, _i & 2 ? GYRE_REVERSE : GYRE_THRUST);
    int steps = 0;
    for (; body.angle != 0 && steps < 1000; steps++)
        gyre_driver_step(&driver, &body, &room);
    ck_assert_int_le(steps, 54); /* in the open, it takes 36 */
}

TEST(a_turn_with_no_room_anywhere_costs_no_speed)
{
    struct gyre_walls corridor = {"........", "#", 8, 1, 16};
    struct gyre_box body = long_body(24, 8, 0);
    struct gyre_driver driver = gyre_driver_default();
    gyre_helm_start(&driver.helm, GYRE_TURN_LEFT);
    gyre_helm_start(&driver.helm, GYRE_THRUST);
    ck_assert_uint_eq(gyre_driver_step(&driver, &body, &corridor), GYRE_STOPPED_TURN);
    assert_at(body, 26, 8);
}

TEST(a_body_put_in_a_wall_can_leave_it_but_enter_no_other_tile)
{
    struct gyre_box body = long_body(100, 4, 0);
    ck_assert(gyre_walls_overlap(&room, &body));
    gyre_walls_slide(&room, &body, at(0, 4));
    ck_assert(!gyre_walls_overlap(&room, &body));
    body = long_body(100, 4, 0);
    gyre_walls_slide(&room, &body, at(0, -1000));
    assert_at(body, 100, -24);
}

TEST(the_largest_grid_and_body_do_not_overflow)
{
    struct gyre_walls vast = {".", "#", 1, 1, 8192};
    struct gyre_box body = gyre_box_sized(8192, 100);
    body.origin.x = GYRE_FIX(8192);
    body.angle = GYRE_FIX(45);
    body.position = gyre_ahead(at(4096, 4096), body.angle, body.origin.x);
    ck_assert(gyre_walls_turn(&vast, &body, GYRE_FIX(1)));
    ck_assert(!gyre_walls_turn(&vast, &body, -GYRE_FULL_TURN));
    ck_assert_int_eq(gyre_walls_make_room(&vast, &body, GYRE_FULL_TURN, INT32_MAX), 0);
    gyre_walls_slide(&vast, &body, (struct gyre_vec){INT32_MAX, INT32_MIN});
    ck_assert(in_a_wall(&vast, &body, 0.2) && !in_a_wall(&vast, &body, -0.2));
}

TEST(any_tiles_can_be_walls_and_so_is_the_outside)
{
    struct gyre_walls walls = {"#.~\0", "#~", 4, 1, 8};
    static const bool expected[] = {true, true, false, true, false, true};
    for (int column = -1; column <= 4; column++)
        ck_assert(gyre_wall_at(&walls, column, 0) == expected[column + 1]);
    ck_assert(gyre_wall_at(&walls, 1, -1) && gyre_wall_at(&walls, 1, 1));
}
