/* Signing the score table. */
#include "cabinet/rig.h"
#include "cabinet/session.h"
#include "support/array.h"

enum { FIFTH = 180000, THIRD = 400000 };

static void expect_row(int place, const char *name, uint32_t score)
{
    const struct score_row *row = &cabinet->state.table.rows[place];
    char initials[INITIALS + 1] = "";
    for (int i = 0; i < INITIALS; i++)
        initials[i] = (char)row->initials[i];
    ck_assert_str_eq(initials, name);
    ck_assert_uint_eq(row->score, score);
}

static void come_to_initials(void)
{
    wait_for(CABINET_INITIALS);
    hold(INITIALS_DEAF_TICKS, 0, 0);
}

static void sign_alone(void)
{
    power_on("stage1", 1, false);
    lose_credit(0, FIFTH);
    come_to_initials();
}

/* < and > are the stick, ! is fire, and - is the gyre button. */
static void type(const char *first, const char *second)
{
    static const unsigned buttons[] = {['<'] = LEFT, ['>'] = RIGHT, ['!'] = FIRE, ['-'] = GYRE};
    while (*first || *second) {
        press(buttons[(int)*first], buttons[(int)*second]);
        first += *first != '\0';
        second += *second != '\0';
    }
}

static const struct {
    const char *keys, *name;
} spellings[] = {
    {">!<!>>>!!", "BAD"},  /* the third letter goes to END */
    {"<<<<<!!!!", "ZZZ"},  /* the wheel goes round */
    {">!>!->!!!", "BDD"},  /* rubbing out goes back to that letter */
    {"!!!<!>!!", "AAB"},   /* so does the wheel's own rub-out */
    {"--<<!>>!<!", "A  "}, /* nothing to rub out, and an early END */
    {"<!", "1UP"},
};

LOOP_TEST(initials_are_spelt_with_the_stick_and_buttons, LENGTH(spellings))
{
    sign_alone();
    expect("initials", 0, 1);
    type(spellings[_i].keys, "");
    ck_assert_int_le(wait_for(CABINET_SCORES), INITIALS_PARTING_TICKS + CURTAIN_TICKS);
    expect_row(4, spellings[_i].name, FIFTH);
    expect_row(5, "FLY", 175000);
    ck_assert_uint_eq(cabinet->state.seats[0].new_rows, 1 << 4);
    expect("attract", 0, 0);
}

TEST(a_held_stick_repeats_after_a_pause_and_an_analogue_one_serves)
{
    sign_alone();
    const struct initials *initials = &cabinet->state.seats[0].initials;
    hold(SECONDS(1) / 4, RIGHT, 0);
    ck_assert_int_eq(initials->choice, 1);
    for (int i = 0; i < SECONDS(1); i++)
        cabinet_tick(cabinet, &(struct gyre_controls){{{.stick_x = GYRE_STICK_MAX - 1}}});
    ck_assert_int_eq(initials->choice, 13);
}

TEST(time_runs_out_whatever_is_pressed_and_keeps_what_was_chosen)
{
    sign_alone();
    type("!>", "");
    int ticks = 0;
    for (; cabinet->state.mode == CABINET_INITIALS; ticks += 2) {
        require(ticks < INITIALS_TICKS + SECONDS(2), "it never ends");
        press(SERVICE, FIRE);
    }
    expect_row(4, "AB ", FIFTH);
}

TEST(both_players_sign_at_once)
{
    power_on("stage1", 1, true);
    press(0, START);
    lose_credit(0, FIFTH);
    lose_credit(1, THIRD);
    come_to_initials();
    type(">!!!!", ">>!>!>!!");
    wait_for(CABINET_SCORES);
    expect_row(2, "CDE", THIRD);
    expect_row(5, "BBB", FIFTH);
}

TEST(one_signing_serves_for_every_credit_of_a_player_who_continued)
{
    power_on("stage1", 1, true);
    const uint32_t scores[] = {FIFTH, THIRD, 10};
    for (int i = 0; i < LENGTH(scores); i++) {
        press(START, 0);
        lose_credit(0, scores[i]);
    }
    come_to_initials();
    type("!!!!", "");
    expect_row(2, "AAA", THIRD);
    expect_row(5, "AAA", FIFTH);
    expect_row(9, "BAY", 30000);
}

TEST(an_early_start_brings_on_the_initials_and_spends_nothing)
{
    power_on("stage1", 1, false);
    lose_credit(0, FIFTH);
    wait_for(CABINET_GAME_OVER);
    drop(1, 0);
    for (int i = 0; i < CURTAIN_TICKS; i++)
        press(START, 0);
    expect("initials", 1, 1);
    ck_assert_int_eq(cabinet->state.seats[0].status, SEAT_SIGNING);
    hold(INITIALS_DEAF_TICKS, 0, 0);
    type("!", "");
    press(START, 0);
    wait_for(CABINET_TITLE);
    expect_row(4, "A  ", FIFTH);
    expect("attract", 1, 0);
}

TEST(the_other_seats_start_is_kept_until_the_initials_are_in)
{
    sign_alone();
    drop(1, 0);
    press(0, START);
    expect("initials", 1, 1);
    type("!!!!", "");
    press(START, 0);
    wait_for(CABINET_GAME);
    expect("flight", 0, 2);
    ck_assert(!cabinet_report(cabinet).players[0].playing);
    expect_row(4, "AAA", FIFTH);
}

TEST(an_equal_score_goes_under_the_older_one)
{
    struct score_table table = score_table_factory();
    ck_assert_int_eq(score_table_insert(&table, &(struct score_row){.score = 10000}), SCORE_ROWS);
    ck_assert_int_eq(score_table_insert(&table, &(struct score_row){.score = 600000}), 1);
    ck_assert_uint_eq(table.rows[SCORE_ROWS - 1].score, 20000);
}
