/* Lamps, the lockout, meters and rumble. */
#include "cabinet/rig.h"
#include "game/pilot/pilot.h"

/* Bit i is set if seat i's lamp was lit at all in the next second. No lamp stays lit. */
static unsigned blinking(void)
{
    unsigned lit = 0, dark = 0;
    for (int tick = 0; tick < SECONDS(1); tick++) {
        survive(1);
        for (int seat = 0; seat < GYRE_SEATS; seat++)
            *(cabinet_signals(cabinet).lamps[seat] ? &lit : &dark) |= 1U << seat;
    }
    ck_assert_uint_eq(dark, 3);
    return lit;
}

static bool accepting(void)
{
    return cabinet_signals(cabinet).accepting;
}

TEST(a_lamp_blinks_when_its_start_button_would_do_something)
{
    power_on("attract", 1, false);
    ck_assert_uint_eq(blinking(), 0);
    drop(2, 0);
    ck_assert_uint_eq(blinking(), 3);
    set(SETTING_CHUTES, CHUTES_SEPARATE);
    ck_assert_uint_eq(blinking(), 1);
    press(START, 0);
    ck_assert_uint_eq(blinking(), 0);
    drop(0, 1);
    ck_assert_uint_eq(blinking(), 2);
    lose_credit(0, 0);
    ck_assert_uint_eq(blinking(), 3);
    set(SETTING_CONTINUE_PRICE, 2);
    ck_assert_uint_eq(blinking(), 2);
    press(TEST_SWITCH, 0);
    ck_assert_uint_eq(blinking(), 0);
}

TEST(the_limit_locks_coins_out_and_honours_those_that_get_through)
{
    power_on("attract", 1, false);
    set(SETTING_CREDIT_LIMIT, 3);
    drop(2, 0);
    ck_assert(accepting());
    drop(1, 0);
    ck_assert(!accepting());
    drop(0, 1);
    expect("attract", 4, 0);
    press(START, START);
    ck_assert(accepting());
}

TEST(the_lockout_never_stands_between_a_seat_and_its_game)
{
    power_on("attract", 1, false);
    set(SETTING_CREDIT_LIMIT, 1);
    set(SETTING_START_PRICE, 2);
    set(SETTING_CHUTES, CHUTES_SEPARATE);
    drop(5, 1);
    ck_assert(accepting());
    drop(0, 1);
    ck_assert(!accepting());
}

TEST(free_play_locks_coins_out_but_for_the_service_menu)
{
    power_on("attract", 1, true);
    ck_assert(!accepting());
    press(TEST_SWITCH, 0);
    ck_assert(accepting());
}

TEST(a_meter_counts_its_chutes_coins_and_no_service_credit)
{
    power_on("attract", 1, false);
    set(SETTING_CHUTE2_VALUE, 5);
    drop(3, 1);
    ck_assert_mem_eq(cabinet_signals(cabinet).meter_pulses, ((unsigned[]){3, 1}),
                     sizeof(unsigned[2]));
    hold(1, SERVICE, SERVICE);
    ck_assert_mem_eq(cabinet_signals(cabinet).meter_pulses, ((unsigned[]){0, 0}),
                     sizeof(unsigned[2]));
}

static unsigned rumbling(void)
{
    struct cabinet_signals signals = cabinet_signals(cabinet);
    return (signals.rumbles[0].percent > 0) | (signals.rumbles[1].percent > 0) << 1;
}

LOOP_TEST(a_bomb_or_a_crash_shakes_its_own_seat_once, GYRE_SEATS)
{
    power_on("attract", 1, true);
    press(START, START);
    survive(SECONDS(2));
    hold(1, _i ? 0 : BOMB, _i ? BOMB : 0);
    ck_assert_uint_eq(rumbling(), 1U << _i);
    hold(1, 0, 0);
    ck_assert_uint_eq(rumbling(), 0);

    int lives = cabinet->state.game.players[_i].lives;
    for (int tick = 0; cabinet->state.game.players[_i].lives == lives; tick++) {
        require(tick < SECONDS(200) && !rumbling(), "at tick %d", tick);
        cabinet->state.game.players[1 - _i].safety = SECONDS(1);
        hold(1, 0, 0);
    }
    ck_assert_uint_eq(rumbling(), 1U << _i);
    hold(1, 0, 0);
    ck_assert_uint_eq(rumbling(), 0);
}

/* The expert flies, unhurt and with no bombs, until the game gives that cue at that step or more.
 */
static void fly_until(enum cue cue, int step)
{
    struct pilot pilot = pilot_create(SKILL_EXPERT, 0, 1);
    struct game *game = &cabinet->state.game;
    for (;;) {
        require(cabinet->state.mode == CABINET_GAME, "cue %d never came", cue);
        game->players[0].safety = SECONDS(1);
        hold(1, pilot_tick(&pilot, game, cabinet_stage(cabinet)).buttons & ~BOMB, 0);
        for (int i = 0; i < game->cues.count; i++)
            if (game->cues.each[i].cue == cue && game->cues.each[i].step >= step)
                return;
    }
}

TEST(a_big_catch_and_a_bosss_death_shake_whoever_is_playing)
{
    power_on("stage1", 1, false);
    fly_until(CUE_RING_CATCH, 4);
    ck_assert_uint_eq(rumbling(), 1);
    power_on("stage1:boss", 1, false);
    fly_until(CUE_BOSS_DEATH, 0);
    ck_assert_uint_eq(rumbling(), 1);
}

TEST(the_lesson_shakes_nobody)
{
    power_on("attract", 1, false);
    while (cabinet->state.mode != CABINET_DEMO) {
        hold(1, 0, 0);
        require(!rumbling(), "at tick %d", cabinet->state.age);
    }
}
