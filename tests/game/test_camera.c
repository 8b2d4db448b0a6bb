#include "arena.h"

#include <stdlib.h>

#include <math.h>

TEST(the_way_the_camera_travels_is_up)
{
    struct camera east = camera_create(640, 360, point(1000, 1000), GYRE_FIX(90));
    struct gyre_vec ahead = camera_to_canvas(&east, point(1100, 1000));
    ck_assert_int_eq(ahead.x, GYRE_FIX(320));
    ck_assert_int_eq(ahead.y, GYRE_FIX(80));
    ck_assert_int_eq(camera_angle_to_canvas(&east, 0), GYRE_FIX(270));
}

LOOP_TEST(the_view_shows_each_point_where_the_camera_puts_it, 12)
{
    struct camera camera = camera_create(360, 640, point(700, 1500), GYRE_FIX(31.7) * _i);
    struct gyre_view view = camera_view(&camera);
    struct gyre_vec shown = {view.corner.x + 300 * view.step.x - 500 * view.step.y,
                             view.corner.y + 300 * view.step.y + 500 * view.step.x};
    assert_near(camera_to_canvas(&camera, shown).x, 300, 0.02);
    assert_near(camera_to_canvas(&camera, shown).y, 500, 0.02);
}

LOOP_TEST(the_ground_scrolls_by_whole_pixels_at_any_angle, 12)
{
    gyre_fix angle = GYRE_FIX(31.7) * _i;
    struct gyre_vec position = point(1000, 1000), tree = point(1100, 950);
    struct camera camera = camera_create(640, 360, position, angle);
    struct gyre_vec first = camera_to_canvas(&camera, tree);
    for (int tick = 0; tick < 400; tick++) {
        position = gyre_vec_add(position, (struct gyre_vec){GYRE_FIX(0.37), GYRE_FIX(-0.53)});
        camera_follow(&camera, position, angle);
        struct gyre_vec moved = gyre_vec_sub(camera_to_canvas(&camera, tree), first);
        require(fabs(remainder(real(moved.x), 1)) + fabs(remainder(real(moved.y), 1)) < 0.02,
                "moved by %f, %f", real(moved.x), real(moved.y));
        require(gyre_vec_within(camera.position, position, GYRE_FIX(0.72)), "the camera lags");
    }
}

TEST(a_turn_is_announced_and_then_flown)
{
    arena_from("name a\nstart 1000 1500 270 40\nstraight 5\nturn right 90 9\nstraight 5", 640, 360);
    run(SECONDS(1), 0);
    ck_assert_int_eq(game.notice.kind, NOTICE_STAGE);
    run(SECONDS(3), 0);
    ck_assert_int_eq(game.notice.kind, NOTICE_TURN_RIGHT);
    ck_assert_int_eq(game.camera.angle, 0);
    run(SECONDS(4), 0);
    assert_near(game.camera.angle, 30, 0.001);
    ck_assert_int_eq(game.notice.kind, NOTICE_NONE);
    run(SECONDS(6), 0);
    /* A quarter circle 360 pixels long has a radius of 229. */
    assert_near(game.camera.angle, 90, 0.001);
    assert_near(game.camera.position.x, 1229, 1.5);
    assert_near(game.camera.position.y, 1071, 1.5);
}

LOOP_TEST(the_nearest_image_is_the_same_place_and_at_most_half_a_canvas_away, 4)
{
    struct camera camera = camera_create(_i & 1 ? 360 : 640, _i & 2 ? 480 : 360, point(0, 0), 0);
    struct gyre_random random = {_i};
    camera.wraps = true;
    for (int i = 0; i < 500; i++) {
        gyre_fix each[4];
        for (int j = 0; j < 4; j++)
            each[j] = gyre_random_between(&random, GYRE_FIX(-2000), GYRE_FIX(2000));
        struct gyre_vec from = {each[0], each[1]}, to = {each[2], each[3]};
        struct gyre_vec image = camera_nearest(&camera, from, to);
        gyre_fix width = gyre_from_int(camera.width), height = gyre_from_int(camera.height);
        require((image.x - to.x) % width == 0 && (image.y - to.y) % height == 0, "not an image");
        require(abs(image.x - from.x) <= width / 2 && abs(image.y - from.y) <= height / 2,
                "not the nearest");
    }
}
