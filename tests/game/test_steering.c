/* Classic steering. */
#include "arena.h"

static void classic_arena(void)
{
    arena("");
    game.steering = STEERING_CLASSIC;
}

TEST(left_and_right_turn_on_the_spot)
{
    classic_arena();
    run(18, RIGHT);
    assert_near(one->heading, 0, 0.001);
    run(9, LEFT);
    assert_near(one->heading, 315, 0.001);
    ck_assert(gyre_vec_within(one->at, point(320, 260), 0));
    ck_assert_int_eq(one->thrust, 0);
}

TEST(up_thrusts_along_the_nose)
{
    classic_arena();
    one->heading = GYRE_HALF_TURN;
    run(80, UP);
    assert_near(one->velocity.x, -3.18, 0.02);
    ck_assert_int_eq(one->velocity.y, 0);
    ck_assert_int_eq(one->thrust, GYRE_ONE);
}

TEST(a_diagonal_is_a_whole_turn_and_a_whole_thrust_even_with_fire_held)
{
    classic_arena();
    run(10, UP | RIGHT | FIRE);
    assert_near(one->heading, 320, 0.01);
    assert_near(one->thrust, 1, 0.001);
}

static double stopping_distance(unsigned buttons)
{
    classic_arena();
    one->velocity.x = GYRE_FIX(3);
    run(SECONDS(3), buttons);
    ck_assert_int_eq(one->at.y, GYRE_FIX(260));
    return real(one->at.x) - 320;
}

TEST(down_brakes_and_never_reverses)
{
    ck_assert_double_eq_tol(stopping_distance(0), 39.9, 0.1);
    ck_assert_double_eq_tol(stopping_distance(DOWN), 10.0, 0.1);
}

TEST(an_analogue_stick_turns_and_thrusts_in_part)
{
    classic_arena();
    for (int tick = 0; tick < 10; tick++)
        game_tick(&game, &stage, &(struct gyre_controls){{{.stick_x = -4}}});
    assert_near(one->heading, 245, 0.01);
    game_tick(&game, &stage, &(struct gyre_controls){{{.stick_y = -2}}});
    assert_near(one->thrust, 0.25, 0.001);
}
