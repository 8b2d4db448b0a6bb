/* What passes from one run to the next. tests/vm has the descriptors themselves. */
#include "harness/harness.h"
#include "input/rig.h"

#include <gyre/random.h>

static int64_t booked;

static int64_t read_books(void *context, int chute)
{
    (void)context;
    return chute == 0 ? booked : 0;
}

/* Begins a run with nothing of the last but the till's memory. */
static struct panel_slot *restart(struct rig *rig, struct input_rules rules)
{
    memset(&rig->latch, 0, sizeof rig->latch);
    panel_init(&rig->panel, &rig->latch, &rig->memory, (struct input_books){read_books, NULL});
    till_recover(&rig->panel.till, rig->now_us);
    rig_rule(rig, rules);
    rig->last_id = 0;
    rig->resuming = true;
    return rig_plug(rig, make_keyboard());
}

static void save_coins(struct rig *rig)
{
    booked += rig_tick(rig, 0).coins;
}

TEST(of_what_was_queued_only_coins_count)
{
    struct rig *rig = rig_new();
    struct panel_slot *keyboard = restart(rig, (struct input_rules){0});
    ck_assert_uint_eq(rig_try_key(rig, keyboard, KEY_5, 0), CONTROL_COIN);
    for (const unsigned *key = KEYS(KEY_1, KEY_9, KEY_F2, KEY_SPACE); *key; key++) {
        rig_key(rig, keyboard, *key, KEY_PRESSED);
        ck_assert_uint_eq(rig_tick(rig, 0).buttons, 0);
    }
}

/* A crash may come between any two edges, even of a bounce, and before or after a save. */
LOOP_TEST(however_often_it_crashes_each_coin_counts_once, 12)
{
    struct gyre_random random = {_i};
    struct input_rules rules = {.chutes[0] = {.normally_closed = _i % 2, .pulses = 1 + _i % 3}};
    struct rig *rig = rig_new();
    booked = 7;
    struct panel_slot *keyboard = restart(rig, rules);
    int value = rules.chutes[0].normally_closed;
    if (value)
        rig_key(rig, keyboard, KEY_5, value);

    enum { COINS = 20, EDGES_WITH_BOUNCE = 3 };
    for (int edge = 0; edge < COINS * rules.chutes[0].pulses * 2 * EDGES_WITH_BOUNCE; edge++) {
        rig_wait(rig, edge % EDGES_WITH_BOUNCE ? 2000 : 50000);
        rig_key(rig, keyboard, KEY_5, value = !value);
        if (gyre_random_between(&random, 0, 9) == 0)
            save_coins(rig);
        if (gyre_random_between(&random, 0, 3) == 0)
            keyboard = restart(rig, rules);
    }
    save_coins(rig);
    restart(rig, rules);
    save_coins(rig);
    ck_assert_int_eq(booked, 7 + COINS);
}

/* The books stand still, as when the disk is failing. */
LOOP_TEST(an_old_coin_comes_back_only_if_the_game_never_had_it, 2)
{
    struct rig *rig = rig_new();
    struct panel_slot *keyboard = restart(rig, (struct input_rules){0});
    rig_key(rig, keyboard, KEY_5, KEY_PRESSED);
    rig_key(rig, keyboard, KEY_5, KEY_RELEASED);
    if (_i)
        rig_tick(rig, 0);
    rig_wait(rig, 3 * ESCROW_US);
    restart(rig, (struct input_rules){0});
    ck_assert_int_eq(rig_tick(rig, 0).coins, !_i);
}

TEST(books_that_went_back_give_no_more_coins_than_were_in_escrow)
{
    struct rig *rig = rig_new();
    booked = 500;
    rig_try_key(rig, restart(rig, (struct input_rules){0}), KEY_5, 0);
    booked = 20;
    restart(rig, (struct input_rules){0});
    ck_assert_int_eq(rig_tick(rig, 0).coins, 1);
}

TEST(a_jam_leaves_with_a_device_that_went_between_runs)
{
    struct rig *rig = rig_new();
    restart(rig, (struct input_rules){0});
    rig_key(rig, rig_plug(rig, make_switches(KEYS(KEY_5))), KEY_5, KEY_PRESSED);
    rig_wait(rig, COIN_JAM_US);
    restart(rig, (struct input_rules){0});
    ck_assert(rig_look(rig).chutes[0].jammed);
    panel_forget_absent(&rig->panel, rig->now_us);
    ck_assert(!rig_look(rig).chutes[0].jammed);
}
