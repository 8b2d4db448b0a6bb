#include "workshop/rig.h"

/* For its obstacles. */
#include "workshop/scenes/tilt.c" // NOLINT(bugprone-suspicious-include)

static struct tilt *state_of(const struct rig *rig)
{
    return (struct tilt *)rig->workshop->state;
}

static double real(gyre_fix value)
{
    return (double)value / GYRE_ONE;
}

/* How far a point lies inside a box; negative outside. */
static double depth_in(const struct gyre_box *box, double x, double y)
{
    double c = cos(radians(real(box->angle))), s = sin(radians(real(box->angle)));
    double dx = x - real(box->position.x), dy = y - real(box->position.y);
    double wide = real(box->scale.x), tall = real(box->scale.y);
    return fmin(real(box->size.x) * wide / 2 - fabs(dx * c + dy * s + real(box->origin.x) * wide),
                real(box->size.y) * tall / 2 - fabs(dy * c - dx * s + real(box->origin.y) * tall));
}

/* Of the pixel that lies deepest in both. */
static double overlap_depth(const struct gyre_box *hull, const struct gyre_box *other)
{
    double deepest = -INFINITY;
    for (int y = -36; y <= 36; y++)
        for (int x = -36; x <= 36; x++) {
            double at_x = real(hull->position.x) + x, at_y = real(hull->position.y) + y;
            deepest = fmax(deepest, fmin(depth_in(hull, at_x, at_y), depth_in(other, at_x, at_y)));
        }
    return deepest;
}

LOOP_TEST(tilt_pitches_with_its_vertical_speed_up_to_a_right_angle, 3)
{
    struct rig rig = rig_open("tilt", _i);
    double highest = 0, lowest = 0;
    for (int tick = 0; tick < 4000; tick++) {
        struct pose from = rig_pose(&rig, 0);
        struct pose to = rig_hold(&rig, rig_fidget(&rig, GYRE_BUTTON_FIRE), 1);
        double pitch = remainder(to.angle, 360);
        require(fabs(pitch - 18 * (to.y - from.y)) < 0.01, "tick %d: pitch %g", tick, pitch);
        require(to.x == 150 && to.y >= 16 && to.y <= 312, "tick %d: (%g, %g)", tick, to.x, to.y);
        highest = fmax(highest, pitch);
        lowest = fmin(lowest, pitch);
    }
    ck_assert(highest == 90 && lowest == -90);
    rig_close(&rig);
}

TEST(tilt_falls_and_a_tap_lifts_it)
{
    struct rig rig = rig_open("tilt", 1);
    struct pose falling = rig_hold(&rig, 0, 45);
    ck_assert(falling.angle == 90 && falling.y > 120);
    rig_hold(&rig, GYRE_BUTTON_FIRE, 1);
    struct pose rising = rig_hold(&rig, 0, 8);
    ck_assert(rising.angle > 270 && rising.y < falling.y - 10);
    struct pose landed = rig_hold(&rig, 0, 200);
    ck_assert(landed.angle == 0 && landed.y == 312);
    rig_close(&rig);
}

LOOP_TEST(tilt_hits_follow_the_turned_shapes, 2)
{
    struct rig rig = rig_open("tilt", _i);
    int hits = 0, missed_by_turning = 0, was_touching[OBSTACLES] = {0};
    for (int tick = 0; tick < 4800; tick++) {
        struct pose pose = rig_hold(&rig, rig_fidget(&rig, GYRE_BUTTON_FIRE), 1);
        const struct tilt *scene = state_of(&rig);
        for (int i = 0; i < OBSTACLES; i++) {
            const struct obstacle *obstacle = &scene->obstacles[i];
            hits += obstacle->touching && !was_touching[i];
            was_touching[i] = obstacle->touching;
            if (tick % 8 || fabs(real(obstacle->box.position.x) - pose.x) > 100)
                continue;
            double depth = overlap_depth(&scene->hull, &obstacle->box);
            require(obstacle->touching ? depth > -1 : depth < 0.01, "tick %d: %g deep", tick,
                    depth);
            struct gyre_box level = obstacle->box;
            level.angle = 0;
            missed_by_turning += !obstacle->touching && overlap_depth(&scene->hull, &level) > 0;
        }
        require(pose.score == hits, "tick %d: %d hits are counted as %d", tick, hits, pose.score);
    }
    ck_assert(hits > 3 && missed_by_turning > 0);
    rig_close(&rig);
}

TEST(tilt_has_black_blocks_and_panes_that_turn_scale_and_let_the_sky_through)
{
    struct rig rig = rig_open("tilt", 1);
    rig_hold(&rig, 0, 1);
    struct gyre_box before = state_of(&rig)->obstacles[0].box;
    rig_hold(&rig, 0, 10);
    struct obstacle *pane = &state_of(&rig)->obstacles[0], *block = pane + 1;
    ck_assert(pane->box.angle != before.angle && pane->box.scale.x != before.scale.x &&
              pane->box.scale.y != before.scale.y);

    rig_draw(&rig);
    uint32_t seen[2];
    ck_assert_uint_eq(
        rig_rgb(&rig, gyre_round(block->box.position.x), block->box.position.y ? 300 : 60), 0);
    /* The same pixel of the pane, over the night sky and over the sun. */
    for (int i = 0; i < 2; i++) {
        pane->box.position = (struct gyre_vec){GYRE_FIX(320), gyre_from_int(i ? 240 : 40)};
        rig_draw(&rig);
        seen[i] = rig_rgb(&rig, 320, i ? 240 : 40);
    }
    ck_assert_uint_gt(seen[1] >> 16, (seen[0] >> 16) + 80);
    rig_close(&rig);
}

TEST(tilt_shows_hits_on_request_and_plays_the_same)
{
    struct rig shown = rig_open("tilt", 1), plain = rig_open("tilt", 1);
    rig_hold(&shown, GYRE_BUTTON_GYRE, 1);
    rig_hold(&plain, 0, 1);
    struct gyre_image *picture = rig_picture(&plain);
    ck_assert_int_gt(rig_differences(&shown, picture), 300);
    gyre_image_destroy(picture);

    int hits = rig_hold(&plain, 0, 2000).score;
    ck_assert_int_gt(hits, 0);
    rig_hold(&shown, 0, 1999);
    ck_assert_int_eq(rig_hold(&shown, GYRE_BUTTON_GYRE, 1).score, hits);
    picture = rig_picture(&plain);
    ck_assert_int_eq(rig_differences(&shown, picture), 0);
    gyre_image_destroy(picture);
    rig_close(&shown);
    rig_close(&plain);
}
