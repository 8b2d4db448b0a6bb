#include "arena.h"

#include "game/difficulty.h"

/* Over 100 ticks, and so a percentage. */
static int pace(enum difficulty difficulty, int heat)
{
    int reloaded = 0;
    game.options.difficulty = difficulty;
    game.heat = heat;
    for (game.clock = SECONDS(20); game.clock < SECONDS(20) + 100; game.clock++)
        reloaded += difficulty_reloading(&game);
    return reloaded;
}

TEST(fire_grows_with_the_heat_and_with_each_setting)
{
    arena("");
    for (int difficulty = DIFFICULTY_EASY; difficulty <= DIFFICULTY_HARDEST; difficulty++) {
        ck_assert_int_gt(pace(difficulty, 0), 0);
        ck_assert_int_lt(pace(difficulty, 0), pace(difficulty, FULL_HEAT / 2));
        ck_assert_int_lt(pace(difficulty, FULL_HEAT / 2), pace(difficulty, FULL_HEAT));
        if (difficulty > DIFFICULTY_EASY)
            ck_assert_int_lt(pace(difficulty - 1, FULL_HEAT), pace(difficulty, FULL_HEAT));
    }
}

TEST(scoring_heats_a_game_and_a_crash_cools_it)
{
    arena("");
    game.heat = 0;
    run(SECONDS(30), 0);
    ck_assert_int_eq(game.heat, SECONDS(30));
    player_pay(&game, one, 30000);
    run(1, 0);
    ck_assert_int_eq(game.heat, SECONDS(40) + 1);
    add_bullet(one->at);
    run(1, 0);
    ck_assert_int_eq(game.heat, SECONDS(20) + 2);
}

TEST(nothing_reloads_while_a_new_game_is_being_learnt)
{
    arena("");
    game.heat = 0;
    game.options.difficulty = DIFFICULTY_HARDEST;
    for (; game.clock < SECONDS(9); run(1, 0))
        ck_assert_int_eq(difficulty_reloading(&game), 0);
}

LOOP_TEST(extends_come_as_the_operator_set_them, 3)
{
    static const struct game_options options[] = {
        {.first_extend = 0, .extend_every = 1000},
        {.first_extend = 5000, .extend_every = 0},
        {.first_extend = 5000, .extend_every = 2000},
    };
    static const int earned[] = {0, 1, 3};
    arena("");
    game.options = options[_i];
    player_pay(&game, one, 10990);
    ck_assert_int_eq(one->lives, 3 + earned[_i]);
}
