/* What coins buy, and what a game costs. */
#include "cabinet/autoplay.h"
#include "cabinet/rig.h"
#include "cabinet/session.h"
#include "support/array.h"

static int credits(int seat)
{
    return credits_of(&cabinet->state.credits, seat);
}

static const struct {
    int per_credit, per_coin, chute2, bonus_every;
    int first, second; /* coins, one at a time */
    int credits, bonus, left_over;
} purchases[] = {
    {1, 1, 1, 0, 2, 1, 3, 0, 0}, {2, 1, 1, 0, 3, 0, 1, 0, 1},  {1, 3, 1, 0, 2, 0, 6, 0, 0},
    {2, 3, 1, 0, 5, 0, 6, 0, 1}, {2, 1, 5, 0, 0, 1, 2, 0, 1},  {2, 1, 5, 0, 1, 1, 3, 0, 0},
    {1, 1, 1, 4, 3, 0, 3, 0, 0}, {1, 1, 1, 4, 9, 0, 11, 2, 0}, {1, 1, 10, 4, 0, 1, 12, 2, 0},
    {2, 3, 1, 2, 2, 0, 4, 1, 0},
};

LOOP_TEST(coins_buy_what_the_coinage_says_singly_or_all_at_once, 2 * LENGTH(purchases))
{
    int row = _i / 2, first = purchases[row].first, second = purchases[row].second;
    power_on("attract", purchases[row].per_credit, false);
    set(SETTING_CREDITS_PER_COIN, purchases[row].per_coin);
    set(SETTING_CHUTE2_VALUE, purchases[row].chute2);
    set(SETTING_BONUS_EVERY, purchases[row].bonus_every);
    if (_i % 2)
        drop(first, second);
    for (int coin = 0; _i % 2 == 0 && coin < first + second; coin++)
        drop(coin < first, coin >= first);
    expect("attract", purchases[row].credits, 0);
    ck_assert_int_eq(ledger()->entries[BOOK_COINS], first);
    ck_assert_int_eq(ledger()->entries[BOOK_COINS + 1], second);
    ck_assert_int_eq(ledger()->entries[BOOK_CREDITS_BONUS], purchases[row].bonus);
    ck_assert_int_eq(ledger()->purse.pockets[0].coins, purchases[row].left_over);
}

TEST(a_start_ends_the_run_toward_a_bonus_and_service_credits_are_no_part_of_it)
{
    power_on("attract", 1, false);
    set(SETTING_BONUS_EVERY, 3);
    drop(2, 0);
    press(SERVICE, 0);
    press(START, 0);
    drop(2, 0);
    expect("flight", 4, 1);
    drop(1, 0);
    expect("flight", 6, 1);
    ck_assert_int_eq(ledger()->entries[BOOK_CREDITS_SERVICE], 1);
    ck_assert_int_eq(ledger()->entries[BOOK_CREDITS_BOUGHT], 5);
}

TEST(a_separate_chute_pays_for_its_own_seat_only)
{
    power_on("attract", 2, false);
    set(SETTING_CHUTES, CHUTES_SEPARATE);
    drop(1, 3);
    press(START, 0);
    expect("attract", 1, 0);
    press(0, START);
    expect("flight", 0, 2);
    ck_assert_int_eq(ledger()->purse.pockets[1].staked, 1);
    press(SERVICE, 0);
    ck_assert(credits(0) == 1 && credits(1) == 0);
}

TEST(a_start_and_a_continue_each_have_their_price)
{
    power_on("attract", 1, false);
    set(SETTING_START_PRICE, 3);
    set(SETTING_CONTINUE_PRICE, 2);
    drop(2, 0);
    press(START, 0);
    expect("attract", 2, 0);
    drop(2, 0);
    press(START, 0);
    lose_credit(0, 0);
    wait_for(CABINET_CONTINUE);
    press(START, 0);
    expect("continue", 1, 1);
    drop(1, 0);
    press(0, START);
    expect("continue", 2, 1);
    press(START, 0);
    expect("flight", 0, 1);
    ck_assert(ledger()->entries[BOOK_PLAYS] == 1 && ledger()->entries[BOOK_CONTINUES] == 1);
    ck_assert_int_eq(ledger()->entries[BOOK_CREDITS_SPENT], 5);
}

TEST(the_title_waits_only_for_a_start_that_is_paid_for)
{
    power_on("attract", 1, false);
    set(SETTING_START_PRICE, 2);
    drop(1, 0);
    wait_for(CABINET_LESSON);
    drop(1, 0);
    hold(SECONDS(20), 0, 0);
    ck_assert_int_eq(cabinet->state.mode, CABINET_TITLE);
}

TEST(a_new_coinage_keeps_credits_as_credits_and_coins_as_coins)
{
    power_on("attract", 4, false);
    set(SETTING_CHUTES, CHUTES_SEPARATE);
    drop(7, 6);
    set(SETTING_COINS_PER_CREDIT, 6);
    set(SETTING_CHUTES, CHUTES_SHARED);
    hold(1, 0, 0);
    ck_assert(credits(0) == 2 && credits(1) == 2 && ledger()->purse.pockets[0].coins == 5);
    set(SETTING_COINS_PER_CREDIT, 2);
    hold(1, 0, 0);
    ck_assert(credits(0) == 4 && ledger()->purse.pockets[0].coins == 1);
}

TEST(coinages_that_an_operator_only_steps_through_buy_nothing)
{
    power_on("attract", 4, false);
    drop(3, 0);
    press(TEST_SWITCH, 0);
    for (int coins = 1; coins <= 3; coins++) {
        set(SETTING_COINS_PER_CREDIT, coins);
        hold(1, 0, 0);
    }
    order(ORDER_LEAVE_SERVICE, 0, 0);
    hold(1, 0, 0);
    expect("attract", 1, 0);
}

TEST(a_stored_purse_that_makes_no_sense_gives_nothing_away_and_cannot_overflow)
{
    power_on("attract", 1, false);
    set(SETTING_CREDITS_PER_COIN, 9);
    struct purse purse = {{{.credits = -5, .coins = -1, .staked = 7, .refunded = 3}}};
    cabinet_obey(cabinet, &(struct order){.kind = ORDER_PURSE, .purse = purse});
    ck_assert_mem_eq(&ledger()->purse, &(struct purse){0}, sizeof purse);
    purse.pockets[0] = purse.pockets[1] =
        (struct pocket){INT32_MAX, INT32_MAX, INT32_MAX, 0, INT32_MAX};
    cabinet_obey(cabinet, &(struct order){.kind = ORDER_PURSE, .purse = purse});
    drop(255, 255);
    expect("attract", POCKET_MOST, 0);
}

TEST(the_rules_of_a_game_change_with_the_next_one)
{
    power_on("attract", 1, true);
    press(START, 0);
    set(SETTING_LIVES, 5);
    set(SETTING_DIFFICULTY, DIFFICULTY_HARDEST - DIFFICULTY_EASY);
    set(SETTING_FIRST_EXTEND, 30000);
    set(SETTING_EXTEND_EVERY, 0);
    set(SETTING_STEERING, STEERING_CLASSIC);
    press(0, START);
    const struct game *game = &cabinet->state.game;
    ck_assert(game->players[1].lives == 3 && game->steering == STEERING_DIRECT);
    ck_assert(game->options.difficulty == DIFFICULTY_NORMAL &&
              game->options.first_extend == FIRST_EXTEND &&
              game->options.extend_every == EXTEND_INTERVAL);
    lose_credit(0, 0);
    lose_credit(1, 0);
    wait_for(CABINET_GAME_OVER);
    press(START, 0);
    ck_assert(game->players[0].lives == 5 && game->steering == STEERING_CLASSIC);
    ck_assert(game->options.difficulty == DIFFICULTY_HARDEST &&
              game->options.first_extend == 30000 && game->options.extend_every == 0);
}

static void autoplay(struct autoplay *pilots, int ticks)
{
    while (ticks--) {
        struct gyre_controls controls = {0};
        autoplay_tick(pilots, cabinet, &controls);
        cabinet_tick(cabinet, &controls);
    }
}

LOOP_TEST(the_autopilot_pays_the_dearest_start_and_continue_without_a_coin, 2)
{
    struct autoplay pilots;
    ck_assert_int_eq(autoplay_parse("novice,novice", 1, &pilots, &(struct gyre_error){0}), 0);
    power_on("attract", 20, false);
    set(SETTING_CHUTES, _i);
    set(SETTING_START_PRICE, 9);
    set(SETTING_CONTINUE_PRICE, 9);
    set(SETTING_LIVES, 9);
    autoplay(&pilots, SECONDS(16));
    ck_assert_int_eq(ledger()->entries[BOOK_PLAYS], 2);
    lose_credit(0, 0);
    lose_credit(1, 0);
    autoplay(&pilots, SECONDS(16));
    ck_assert_int_eq(ledger()->entries[BOOK_CONTINUES], 2);
    ck_assert_int_eq(ledger()->entries[BOOK_COINS], 0);
}

TEST(the_autopilot_signs_after_the_ending_and_plays_no_more)
{
    struct autoplay pilots;
    ck_assert_int_eq(autoplay_parse("expert", 1, &pilots, &(struct gyre_error){0}), 0);
    power_on("stage1:ending", 1, true);
    cabinet->state.game.players[0].score = 500000;
    while (cabinet->state.mode != CABINET_LESSON) {
        autoplay(&pilots, 1);
        require(pilots.age < SECONDS(120), "the attract cycle does not come round");
    }
    autoplay(&pilots, SECONDS(3));
    ck_assert_str_eq(ledger()->scores.rows[0].initials, "CPU");
    ck_assert_int_eq(ledger()->entries[BOOK_FREE_PLAYS], 0);
    ck_assert_int_eq(ledger()->entries[BOOK_ENDINGS], 1);
}
