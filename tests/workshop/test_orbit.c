#include "workshop/rig.h"

static const double centres_x[] = {160, 480}, centre_y = 170;

static void assert_orbiting(const struct rig *rig, int ticks, double radius)
{
    for (int craft = 0; craft < 2; craft++) {
        int way = craft ? -1 : 1;
        double bearing = 2.0 * way * ticks;
        struct pose pose = rig_pose(rig, craft);
        require(fabs(pose.x - centres_x[craft] - radius * cos(radians(bearing))) < 0.01 &&
                    fabs(pose.y - centre_y - radius * sin(radians(bearing))) < 0.01,
                "after %d ticks craft %d is at (%g, %g)", ticks, craft, pose.x, pose.y);
        require(remainder(pose.angle - bearing - 90 * way, 360) == 0,
                "after %d ticks craft %d faces %g", ticks, craft, pose.angle);
        require(fabs(remainder(way * 10 * pose.frame - pose.angle, 360)) <= 5,
                "craft %d shows tile %d at %g degrees", craft, pose.frame, pose.angle);
    }
}

TEST(orbit_circles_each_way_facing_the_way_it_goes)
{
    struct rig rig = rig_open("orbit", 1);
    for (int ticks = 0; ticks < 400; ticks++) {
        assert_orbiting(&rig, ticks, 96);
        rig_hold(&rig, 0, 1);
    }
    rig_close(&rig);
}

LOOP_TEST(orbit_shrinks_to_a_turn_in_place_and_grows_again, 2)
{
    unsigned in = _i ? GYRE_BUTTON_LEFT : GYRE_BUTTON_DOWN;
    unsigned out = _i ? GYRE_BUTTON_RIGHT : GYRE_BUTTON_UP;
    struct rig rig = rig_open("orbit", 1);
    for (int ticks = 1; ticks <= 450; ticks++) {
        rig_hold(&rig, ticks <= 300 ? in : out, 1);
        assert_orbiting(&rig, ticks, ticks <= 300 ? fmax(96 - ticks, 0) : fmin(ticks - 300, 130));
    }
    rig_close(&rig);
}

TEST(orbit_draws_the_tile_it_reports_from_each_sheet)
{
    struct gyre_image *sheets[] = {baked_image("sprites/player-1.png"),
                                   baked_image("workshop/player-ccw.png")};
    struct rig rig = rig_open("orbit", 1);
    for (int step = 0; step < 60; step++) {
        rig_hold(&rig, 0, 3);
        rig_draw(&rig);
        for (int craft = 0; craft < 2; craft++) {
            struct pose pose = rig_pose(&rig, craft);
            /* The blades hide the rest. */
            double shown =
                rig_tile_shown(&rig, sheets[craft], pose.frame, (int)floor(pose.x + 0.5) - 32,
                               (int)floor(pose.y + 0.5) - 32);
            require(shown > 0.8, "craft %d shows %g of tile %d", craft, shown, pose.frame);
        }
    }
    rig_close(&rig);
    gyre_image_destroy(sheets[0]);
    gyre_image_destroy(sheets[1]);
}

TEST(the_counter_clockwise_sheet_is_the_clockwise_one_backward)
{
    struct gyre_image *forward = baked_image("sprites/player-2.png");
    struct gyre_image *backward = baked_image("workshop/player-ccw.png");
    for (int tile = 0; tile < 36; tile++)
        for (int twin = (36 - tile) % 36, row = 0; row < 64; row++)
            require(!memcmp(&forward->pixels[(tile / 10 * 64 + row) * 640 + tile % 10 * 64],
                            &backward->pixels[(twin / 10 * 64 + row) * 640 + twin % 10 * 64], 64),
                    "tile %d differs", tile);
    gyre_image_destroy(forward);
    gyre_image_destroy(backward);
}

TEST(orbit_spins_its_rotors)
{
    struct rig rig = rig_open("orbit", 1);
    struct pose before = rig_hold(&rig, GYRE_BUTTON_DOWN, 100);
    struct gyre_image *picture = rig_picture(&rig);
    struct pose after = rig_hold(&rig, 0, 1);
    ck_assert(after.frame == before.frame && after.x == before.x && after.y == before.y);
    ck_assert_int_gt(rig_differences(&rig, picture), 200);
    gyre_image_destroy(picture);
    rig_close(&rig);
}
