#include "engine/polygon.h"
#include "harness/harness.h"
#include "support/array.h"

#include <gyre/motion.h>
#include <gyre/random.h>

#include <math.h>

static struct gyre_box facing(int degrees)
{
    struct gyre_box body = gyre_box_sized(36, 36);
    body.angle = gyre_from_int(degrees);
    return body;
}

static double apart(struct gyre_vec position, struct spot expected)
{
    return hypot(real(position.x) - expected.x, real(position.y) - expected.y);
}

TEST(right_wins_until_it_is_stopped)
{
    struct gyre_driver driver = gyre_driver_default();
    struct gyre_box body = facing(0);
    gyre_helm_start(&driver.helm, GYRE_TURN_RIGHT);
    gyre_helm_start(&driver.helm, GYRE_TURN_LEFT);
    gyre_driver_step(&driver, &body, NULL);
    ck_assert_int_eq(body.angle, GYRE_FIX(5));
    gyre_helm_stop(&driver.helm, GYRE_TURN_RIGHT);
    gyre_driver_step(&driver, &body, NULL);
    gyre_driver_step(&driver, &body, NULL);
    ck_assert_int_eq(body.angle, GYRE_FIX(355));
    gyre_helm_set(&driver.helm, GYRE_TURN_LEFT, false);
    gyre_driver_step(&driver, &body, NULL);
    ck_assert_int_eq(body.angle, GYRE_FIX(355));
}

LOOP_TEST(a_driver_turns_first_and_ignores_each_part_under_half_a_pixel, 4)
{
    struct gyre_driver driver = gyre_driver_default();
    driver.speed = _i & 1 ? GYRE_FIX(1) : driver.speed;
    gyre_helm_start(&driver.helm, GYRE_TURN_RIGHT);
    gyre_helm_start(&driver.helm, _i & 2 ? GYRE_REVERSE : GYRE_THRUST);
    for (int degrees = 0; degrees < 360; degrees += 5) {
        struct gyre_box body = facing(degrees - 5);
        gyre_driver_step(&driver, &body, NULL);
        struct spot step = spot_polar(degrees, (_i & 1 ? 1 : 2) * (_i & 2 ? -1 : 1));
        /* Exactly half a pixel, as at 30 degrees, counts. */
        step.x *= fabs(step.x) > 0.4999;
        step.y *= fabs(step.y) > 0.4999;
        require(apart(body.position, step) < 1e-4, "at %d degrees", degrees);
    }
}

LOOP_TEST(an_orbiter_keeps_to_its_circle_and_faces_where_it_travels, 2)
{
    int direction = _i ? -1 : 1;
    struct gyre_orbit orbit =
        gyre_orbit_about((struct gyre_vec){GYRE_FIX(200), GYRE_FIX(150)}, GYRE_FIX(100));
    struct gyre_box body = facing(0);
    gyre_helm_start(&orbit.helm, _i ? GYRE_TURN_LEFT : GYRE_TURN_RIGHT);
    gyre_orbit_place(&orbit, &body);
    for (int step = 1; step <= 1000; step++) {
        struct gyre_box before = body;
        gyre_orbit_step(&orbit, &body);
        struct spot arm = spot_polar(2 * direction * step, 100);
        require(apart(body.position, (struct spot){200 + arm.x, 150 + arm.y}) < 0.002, "place");
        /* The chord lies half a step's turn from the tangent. */
        gyre_fix off = gyre_off_course(before.position, before.angle, body.position);
        require(fabs(real(off) - direction) < 0.05, "step %d is %f off course", step, real(off));
    }
}

TEST(an_orbit_narrows_to_a_turn_in_place_and_widens_to_its_limit)
{
    struct gyre_orbit orbit = gyre_orbit_about((struct gyre_vec){0, 0}, GYRE_FIX(2.5));
    struct gyre_box body = facing(0);
    orbit.max_radius = GYRE_FIX(6);
    gyre_helm_start(&orbit.helm, GYRE_TURN_RIGHT);
    gyre_helm_start(&orbit.helm, GYRE_NARROW);
    for (int step = 1; step <= 10; step++) {
        gyre_orbit_step(&orbit, &body);
        ck_assert_int_eq(body.angle, gyre_from_int(90 + 2 * step));
        ck_assert((body.position.x == 0 && body.position.y == 0) == (step >= 3));
    }
    gyre_helm_stop(&orbit.helm, GYRE_TURN_RIGHT);
    gyre_helm_start(&orbit.helm, GYRE_WIDEN);
    for (int step = 1; step <= 10; step++) {
        gyre_orbit_step(&orbit, &body);
        ck_assert_int_eq(orbit.radius, gyre_from_int(gyre_min(step, 6)));
        ck_assert_int_eq(body.angle, GYRE_FIX(110));
    }
}

TEST(an_orbit_s_rate_gives_a_speed_at_any_radius)
{
    ck_assert_double_eq_tol(real(gyre_orbit_rate(GYRE_FIX(90), GYRE_FIX(M_PI))), 2, 1e-4);
    ck_assert_int_eq(gyre_orbit_rate(0, GYRE_ONE), GYRE_FULL_TURN);
    ck_assert_int_eq(gyre_orbit_rate(1, INT32_MIN), -GYRE_FULL_TURN);
    ck_assert_int_eq(gyre_orbit_rate(0, 0), 0);
}

LOOP_TEST(a_thruster_tracks_real_numbers_through_a_minute_of_flying, 30)
{
    /* Decimals count as they are written, and any other constant as the gyre_fix that it is. */
    static const struct {
        double thrust, friction, drag;
    } tunings[] = {{0.3, 0.05, 0}, {1.2345, 0.0007, 0.11}, {0x1p-5, 0x1p-7, 0x1p-6}};
    double thrust = tunings[_i % 3].thrust, friction = tunings[_i % 3].friction,
           drag = tunings[_i % 3].drag;
    struct gyre_thruster thruster = gyre_thruster_default();
    if (_i % 3) {
        thruster.thrust = GYRE_FIX(thrust);
        thruster.friction = GYRE_FIX(friction);
        thruster.drag = GYRE_FIX(drag);
    }
    struct gyre_random random = {_i};
    struct gyre_box body = facing(270);
    struct spot position = {0, 0}, velocity = {0, 0};
    int degrees = 270;
    for (int step = 0; step < 1800; step++) {
        if (step % 15 == 0)
            thruster.helm.commands = gyre_random_between(&random, 0, 15);
        gyre_thruster_step(&thruster, &body);

        uint32_t commands = thruster.helm.commands;
        int sense = commands & GYRE_THRUST ? 1 : commands & GYRE_REVERSE ? -1 : 0;
        struct spot push = spot_polar(degrees, sense * thrust);
        double kept = 1 - (sense ? drag : friction);
        velocity = (struct spot){(velocity.x + push.x) * kept, (velocity.y + push.y) * kept};
        degrees += commands & GYRE_TURN_RIGHT ? 3 : commands & GYRE_TURN_LEFT ? -3 : 0;
        position = (struct spot){position.x + velocity.x, position.y + velocity.y};
        require(body.angle == gyre_angle_wrap(gyre_from_int(degrees)), "step %d's angle", step);
        require(apart(thruster.velocity, velocity) < real(1), "step %d's velocity", step);
        require(apart(body.position, position) < 1e-4, "step %d is %g out", step,
                apart(body.position, position));
    }
}

/* Flying straight, it is at whole tenths of a pixel, so some steps end just on the margin. */
LOOP_TEST(a_thruster_that_stops_exactly_on_the_margin_does_not_wrap, 4)
{
    int sign = _i < 2 ? 1 : -1, on_the_margin = 0;
    for (int start = 0; start < 600; start += 7) {
        struct gyre_thruster thruster = gyre_thruster_default();
        struct gyre_box body = facing(90 * _i);
        body.position = (struct gyre_vec){gyre_from_int(start), gyre_from_int(start)};
        gyre_helm_start(&thruster.helm, GYRE_THRUST);
        for (int step = 1, tenths = 10 * start; step <= 200; step++) {
            gyre_thruster_step(&thruster, &body);
            body.position =
                gyre_wrap(body.position, (struct gyre_rect){0, 0, 600, 600}, GYRE_FIX(18));
            tenths += sign * 3 * step;
            on_the_margin += tenths == 6180 || tenths == -180;
            tenths = tenths > 6180 ? 0 : tenths < -180 ? 6000 : tenths;
            double at = real(_i % 2 ? body.position.y : body.position.x);
            require(fabs(at - tenths / 10.0) < 1e-4, "from %d, step %d", start, step);
        }
    }
    ck_assert_int_gt(on_the_margin, 0);
}

LOOP_TEST(friction_brings_a_thruster_to_rest_in_any_direction, 8)
{
    struct gyre_thruster thruster = gyre_thruster_default();
    struct gyre_box body = facing(0);
    thruster.velocity = gyre_vec_polar(_i * GYRE_FIX(45), GYRE_FIX(10));
    for (int step = 0; step < 300; step++)
        gyre_thruster_step(&thruster, &body);
    ck_assert(thruster.velocity.x == 0 && thruster.velocity.y == 0);
    /* 10 * (0.95 + 0.95^2 + ...) */
    ck_assert_double_lt(apart(body.position, spot_polar(_i * 45, 190)), 0.002);
}

TEST(a_thruster_s_constants_can_be_set)
{
    struct gyre_thruster thruster = {.thrust = GYRE_FIX(1),
                                     .drag = GYRE_FIX(0.25),
                                     .turn_rate = GYRE_FIX(90),
                                     .top_speed = GYRE_FIX(100)};
    struct gyre_box body = facing(0);
    gyre_helm_start(&thruster.helm, GYRE_REVERSE);
    for (int step = 0; step < 100; step++)
        gyre_thruster_step(&thruster, &body);
    ck_assert_double_lt(apart(thruster.velocity, (struct spot){-3, 0}), 1e-3);
    thruster.top_speed = GYRE_FIX(2);
    gyre_helm_start(&thruster.helm, GYRE_TURN_RIGHT);
    gyre_thruster_step(&thruster, &body);
    ck_assert_double_lt(apart(thruster.velocity, (struct spot){-2, 0}), 1e-3);
    ck_assert_int_eq(body.angle, GYRE_FIX(90));
}

TEST(hours_of_thrust_stay_in_range)
{
    struct gyre_thruster thruster = gyre_thruster_default();
    struct gyre_box body = facing(33);
    gyre_helm_start(&thruster.helm, GYRE_THRUST);
    for (int step = 0; step < 2 * 60 * 60 * 30; step++) {
        gyre_thruster_step(&thruster, &body);
        body.position = gyre_wrap(body.position, (struct gyre_rect){0, 0, 600, 600}, 0);
    }
    ck_assert_double_eq_tol(real(gyre_vec_length(thruster.velocity)), 8192, 0.5);
}

TEST(a_flyer_pitches_with_its_speed_up_to_a_right_angle)
{
    struct gyre_flyer flyer = gyre_flyer_default();
    struct gyre_box body = facing(0);
    double speed = 0, y = 0;
    for (int step = 0; step < 150; step++) {
        gyre_helm_set(&flyer.helm, GYRE_THRUST, step >= 50);
        gyre_flyer_step(&flyer, &body);
        speed = step >= 50 ? fmax(speed - 0.125, -5) : fmin(speed + 0.125, 5);
        y += speed;
        ck_assert_double_eq(apart(body.position, (struct spot){0, y}), 0);
        ck_assert_double_eq(real(gyre_angle_between(0, body.angle)), speed * 18);
    }
    ck_assert_int_eq(body.angle, GYRE_FIX(270));
    ck_assert_int_eq(gyre_tilt(INT32_MIN, GYRE_FIX(3), GYRE_FIX(20)), GYRE_FIX(-20));
    ck_assert_int_eq(gyre_tilt(0, 0, GYRE_FIX(20)), 0);
}

TEST(only_what_is_over_the_margin_past_an_edge_wraps)
{
    static const struct gyre_rect area = {10, 20, 600, 400};
    static const struct gyre_vec cases[][2] = {
        {{GYRE_FIX(628), GYRE_FIX(2)}, {GYRE_FIX(628), GYRE_FIX(2)}},
        {{GYRE_FIX(-8), GYRE_FIX(438)}, {GYRE_FIX(-8), GYRE_FIX(438)}},
        {{GYRE_FIX(628) + 1, GYRE_FIX(50)}, {GYRE_FIX(10), GYRE_FIX(50)}},
        {{GYRE_FIX(50), GYRE_FIX(2) - 1}, {GYRE_FIX(50), GYRE_FIX(420)}},
        {{GYRE_FIX(-9000), GYRE_FIX(9000)}, {GYRE_FIX(610), GYRE_FIX(20)}},
    };
    for (int i = 0; i < LENGTH(cases); i++) {
        struct gyre_vec wrapped = gyre_wrap(cases[i][0], area, GYRE_FIX(18));
        ck_assert_mem_eq(&wrapped, &cases[i][1], sizeof wrapped);
    }
}

TEST(steering_by_hand)
{
    struct gyre_vec from = {GYRE_FIX(1), GYRE_FIX(1)}, to = {GYRE_FIX(4), GYRE_FIX(5)};
    ck_assert_int_eq(gyre_distance(from, to), GYRE_FIX(5));
    ck_assert_double_eq_tol(real(gyre_bearing(from, to)), 53.1301, 1e-3);
    ck_assert_double_eq_tol(real(gyre_off_course(from, GYRE_FIX(90), to)), -36.8699, 1e-3);
    ck_assert_double_lt(apart(gyre_toward(from, to, GYRE_FIX(2.5)), (struct spot){2.5, 3}), 1e-3);
    ck_assert_double_eq(apart(gyre_toward(from, to, GYRE_FIX(6)), (struct spot){4, 5}), 0);
    ck_assert_int_eq(gyre_along(to, GYRE_FIX(270)), GYRE_FIX(-5));
}

TEST(a_body_that_is_never_wrapped_stops_at_the_end_of_the_range)
{
    struct gyre_box ship = facing(180), car = facing(0), bird = facing(0);
    struct gyre_thruster thruster = gyre_thruster_default();
    struct gyre_driver driver = gyre_driver_default();
    struct gyre_flyer flyer = gyre_flyer_default();
    gyre_helm_start(&thruster.helm, GYRE_THRUST);
    gyre_helm_start(&driver.helm, GYRE_THRUST);
    for (int step = 0; step < 30000; step++) {
        gyre_thruster_step(&thruster, &ship);
        gyre_driver_step(&driver, &car, NULL);
        gyre_flyer_step(&flyer, &bird);
    }
    ck_assert_int_eq(ship.position.x, -GYRE_MOTION_RANGE);
    ck_assert_int_eq(car.position.x, GYRE_MOTION_RANGE);
    ck_assert_int_eq(bird.position.y, GYRE_MOTION_RANGE);
}
