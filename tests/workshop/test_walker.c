#include "support/colours.h"
#include "workshop/rig.h"
#include "workshop/scenery.h"

static bool in_wall(double x, double y)
{
    return x < 0 || y < 0 || x >= 1024 || y >= 1024 ||
           workshop_maze.tiles[(int)y / 32 * 32 + (int)x / 32] == '#';
}

/* The point so far ahead of a pose, and to its right. */
static bool wall_beside(struct pose pose, double ahead, double right)
{
    double c = cos(radians(pose.angle)), s = sin(radians(pose.angle));
    return in_wall(pose.x + ahead * c - right * s, pose.y + ahead * s + right * c);
}

static bool outline_in_wall(struct pose pose, double margin)
{
    for (int along = -4; along <= 4; along++)
        for (int side = -1; side <= 1; side++)
            if (wall_beside(pose, along * (26 + margin) / 4, side * (10 + margin)))
                return true;
    return false;
}

TEST(walker_turns_five_degrees_a_tick_and_right_wins)
{
    struct rig rig = rig_open("walker", 1);
    ck_assert_int_eq(strlen(workshop_maze.tiles), 1024);
    for (int ticks = 1; ticks <= 72; ticks++) {
        struct pose pose = rig_hold(&rig, GYRE_BUTTON_RIGHT, 1);
        ck_assert(pose.angle == 5 * ticks % 360 && pose.frame == ticks % 72);
        ck_assert(pose.x == 544 && pose.y == 544);
    }
    ck_assert(rig_hold(&rig, GYRE_BUTTON_LEFT, 3).angle == 345);
    ck_assert(rig_hold(&rig, GYRE_BUTTON_LEFT | GYRE_BUTTON_RIGHT, 4).angle == 5);
    rig_close(&rig);
}

TEST(walker_drives_along_every_heading_and_ignores_small_parts)
{
    struct rig rig = rig_open("walker", 1);
    for (int angle = 0; angle < 360; angle += 5) {
        double dx = 2 * cos(radians(angle)), dy = 2 * sin(radians(angle));
        struct pose from = rig_pose(&rig, 0), to = rig_hold(&rig, GYRE_BUTTON_UP, 40);
        ck_assert_double_eq_tol(to.x - from.x, fabs(dx) < 0.5 ? 0 : 40 * dx, 0.01);
        ck_assert_double_eq_tol(to.y - from.y, fabs(dy) < 0.5 ? 0 : 40 * dy, 0.01);
        to = rig_hold(&rig, GYRE_BUTTON_DOWN, 40);
        ck_assert_double_eq_tol(hypot(to.x - from.x, to.y - from.y), 0, 0.01);
        rig_hold(&rig, GYRE_BUTTON_RIGHT, 1);
    }
    rig_close(&rig);
}

LOOP_TEST(walker_never_enters_a_wall_or_jumps, 6)
{
    struct rig rig = rig_open("walker", _i);
    int touching = 0;
    for (int tick = 0; tick < 6000; tick++) {
        /* It mostly drives on, so that it gets among the walls. */
        unsigned buttons = rig_fidget(&rig, STICK);
        if (tick / 40 % 3)
            buttons = tick / 600 % 2 ? GYRE_BUTTON_DOWN : GYRE_BUTTON_UP;
        struct pose from = rig_pose(&rig, 0), to = rig_hold(&rig, buttons, 1);
        require(!outline_in_wall(to, -0.01), "tick %d: (%g, %g) at %g", tick, to.x, to.y, to.angle);
        require(hypot(to.x - from.x, to.y - from.y) < 2.01, "tick %d jumps", tick);
        touching += outline_in_wall(to, 0.5);
    }
    ck_assert_int_gt(touching, 500);
    rig_close(&rig);
}

/* Walls are sandstone, and the floor is slate. Moss, weeds and the vehicle say nothing. */
static void assert_maze_is_shown(const struct rig *rig, double turn)
{
    struct pose camera = rig_pose(rig, 0);
    camera.angle = turn;
    int right = 0, wrong = 0;
    rig_draw(rig);
    for (int y = 0; y < 330; y += 3)
        for (int x = 0; x < 640; x += 3) {
            enum ramp ramp = colour_ramp(gyre_canvas_row(rig->canvas, y)[x]);
            if (hypot(x - 320, y - 180) < 40 || (ramp != RAMP_SAND && ramp != RAMP_STEEL))
                continue;
            bool agrees = wall_beside(camera, x - 319.5, y - 179.5) == (ramp == RAMP_SAND);
            right += agrees;
            wrong += !agrees;
        }
    ck_assert_msg(right > 10000 && wrong < right / 25, "%d agree and %d do not", right, wrong);
}

TEST(walker_turns_the_whole_background_after_fire)
{
    struct gyre_image *sheet = baked_image("workshop/tanker.png");
    struct rig rig = rig_open("walker", 1);
    rig_hold(&rig, GYRE_BUTTON_RIGHT | GYRE_BUTTON_UP, 7);
    assert_maze_is_shown(&rig, 0);
    ck_assert(rig_tile_shown(&rig, sheet, 7, 320 - 32, 180 - 32) == 1);

    for (int angle = 35; angle < 360; angle += 65) {
        struct pose pose = rig_hold(&rig, GYRE_BUTTON_FIRE, 1);
        ck_assert(pose.angle == angle && pose.frame == 54);
        assert_maze_is_shown(&rig, angle - 270);
        ck_assert(rig_tile_shown(&rig, sheet, 54, 320 - 32, 180 - 32) == 1);
        rig_hold(&rig, GYRE_BUTTON_FIRE | GYRE_BUTTON_RIGHT, 13);
    }
    rig_hold(&rig, 0, 1);
    rig_hold(&rig, GYRE_BUTTON_FIRE, 1);
    assert_maze_is_shown(&rig, 0);
    rig_close(&rig);
    gyre_image_destroy(sheet);
}
