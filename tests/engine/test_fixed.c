#include "engine/fine.h"
#include "harness/harness.h"

#include <gyre/controls.h>
#include <gyre/fixed.h>
#include <gyre/random.h>

#include <math.h>
#include <stdlib.h>

static double real(gyre_fix value)
{
    return value / (double)GYRE_ONE;
}

TEST(sine_and_cosine_are_exact_at_right_angles)
{
    static const int sines[] = {0, 1, 0, -1};
    for (int quarter = -8; quarter <= 8; quarter++) {
        ck_assert_int_eq(gyre_sin(gyre_from_int(quarter * 90)), sines[quarter & 3] * GYRE_ONE);
        ck_assert_int_eq(gyre_cos(gyre_from_int(quarter * 90)),
                         sines[(quarter + 1) & 3] * GYRE_ONE);
    }
}

TEST(sine_and_cosine_match_libm)
{
    struct gyre_random random = {1};
    for (int i = 0; i < 20000; i++) {
        gyre_fix angle = (gyre_fix)gyre_random_next(&random);
        double radians = real(angle) * M_PI / 180;
        require(fabs(gyre_sin(angle) - sin(radians) * GYRE_ONE) < 0.6, "sin %f", real(angle));
        require(fabs(gyre_cos(angle) - cos(radians) * GYRE_ONE) < 0.6, "cos %f", real(angle));
    }
}

TEST(a_length_is_the_exact_root_rounded_down)
{
    struct gyre_random random = {3};
    for (int i = 0; i < 20000; i++) {
        gyre_fix side = gyre_random_between(&random, 1, (1 << (i % 28 + 1)));
        gyre_fix nudge = gyre_random_between(&random, -1, 1);
        struct gyre_vec v = {3 * side + nudge, i % 3 ? -4 * side : i % 2};
        int64_t square = (int64_t)v.x * v.x + (int64_t)v.y * v.y, root = gyre_vec_length(v);
        require(root * root <= square && (root + 1) * (root + 1) > square, "(%d, %d)", v.x, v.y);
    }
}

TEST(angles_and_lengths_match_libm)
{
    struct gyre_random random = {2};
    for (int i = 0; i < 20000; i++) {
        int reach = 1 << gyre_random_between(&random, 1, 30);
        struct gyre_vec v = {gyre_random_between(&random, -reach, reach),
                             gyre_random_between(&random, -reach, reach)};
        double miss = remainder(real(gyre_vec_angle(v)) - atan2(v.y, v.x) * 180 / M_PI, 360);
        require(fabs(miss) < 0.001, "angle of (%d, %d)", v.x, v.y);
        require(fabs(gyre_vec_length(v) - hypot(v.x, v.y)) <= 1, "length of (%d, %d)", v.x, v.y);
    }
}

TEST(the_eight_stick_directions_have_exact_angles)
{
    static const struct gyre_vec directions[] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                                 {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    for (int i = 0; i < 8; i++)
        ck_assert_int_eq(gyre_vec_angle(directions[i]), gyre_from_int(45 * i));
}

TEST(within_is_right_across_the_whole_range)
{
    struct gyre_vec least = {INT32_MIN, INT32_MIN}, most = {INT32_MAX, INT32_MAX};
    struct gyre_vec left = {GYRE_FIX(-20000), 0}, right = {GYRE_FIX(20000), 0}, middle = {0, 0};
    ck_assert(!gyre_vec_within(left, right, GYRE_FIX(30000)));
    ck_assert(!gyre_vec_within(least, most, INT32_MAX));
    ck_assert(!gyre_vec_within(middle, most, INT32_MAX));
    ck_assert(gyre_vec_within(left, middle, GYRE_FIX(20000)));
    ck_assert(!gyre_vec_within(left, middle, GYRE_FIX(20000) - 1));
}

TEST(turns_take_the_short_way)
{
    ck_assert_int_eq(gyre_angle_between(GYRE_FIX(350), GYRE_FIX(10)), GYRE_FIX(20));
    ck_assert_int_eq(gyre_angle_between(GYRE_FIX(10), GYRE_FIX(350)), GYRE_FIX(-20));
    ck_assert_int_eq(gyre_angle_between(GYRE_FIX(270), GYRE_FIX(90)), GYRE_FIX(180));
    ck_assert_int_eq(gyre_angle_toward(GYRE_FIX(2), GYRE_FIX(300), GYRE_FIX(5)), GYRE_FIX(357));
    ck_assert_int_eq(gyre_angle_toward(GYRE_FIX(2), GYRE_FIX(4), GYRE_FIX(5)), GYRE_FIX(4));
}

TEST(a_heading_is_the_nearest_one)
{
    ck_assert_int_eq(gyre_angle_heading(GYRE_FIX(4.9), 36), 0);
    ck_assert_int_eq(gyre_angle_heading(GYRE_FIX(5.1), 36), 1);
    ck_assert_int_eq(gyre_angle_heading(GYRE_FIX(355.1), 36), 0);
    ck_assert_int_eq(gyre_angle_heading(GYRE_FIX(-90), 36), 27);
}

TEST(rotation_is_clockwise_on_screen)
{
    struct gyre_vec turned =
        gyre_vec_rotate((struct gyre_vec){GYRE_FIX(3), GYRE_FIX(1)}, GYRE_FIX(90));
    ck_assert_int_eq(turned.x, GYRE_FIX(-1));
    ck_assert_int_eq(turned.y, GYRE_FIX(3));
}

TEST(random_numbers_cover_their_range_evenly)
{
    struct gyre_random random = {0};
    int counts[5] = {0};
    for (int i = 0; i < 50000; i++) {
        int number = gyre_random_between(&random, -2, 2);
        require(abs(number) <= 2, "%d is out of range", number);
        counts[number + 2]++;
    }
    for (int i = 0; i < 5; i++)
        ck_assert_int_lt(abs(counts[i] - 10000), 400);
}

TEST(a_seat_points_by_its_buttons_before_its_stick)
{
    struct gyre_seat seat = {.stick_x = -GYRE_STICK_MAX / 2};
    ck_assert_int_eq(gyre_seat_direction(&seat).x, GYRE_FIX(-0.5));
    seat.buttons = GYRE_BUTTON_UP | GYRE_BUTTON_RIGHT;
    ck_assert_int_eq(gyre_seat_direction(&seat).x, GYRE_FIX(M_SQRT1_2));
    ck_assert_int_eq(gyre_seat_direction(&seat).y, GYRE_FIX(-M_SQRT1_2));
    seat.buttons = GYRE_BUTTON_LEFT | GYRE_BUTTON_RIGHT;
    ck_assert_int_eq(gyre_vec_length(gyre_seat_direction(&seat)), 0);
}

TEST(the_fine_direction_is_good_to_eight_places_and_exact_at_right_angles)
{
    for (gyre_fix angle = -GYRE_FULL_TURN; angle <= GYRE_FULL_TURN; angle += GYRE_ONE / 64) {
        struct wide_vec direction = gyre_fine_direction(angle);
        double turn = angle * M_PI / GYRE_HALF_TURN;
        double error = fmax(fabs((double)direction.x / FINE_ONE - cos(turn)),
                            fabs((double)direction.y / FINE_ONE - sin(turn)));
        require(error < (angle % GYRE_QUARTER_TURN ? 5e-9 : 1e-15), "%g out at %d", error, angle);
    }
}
