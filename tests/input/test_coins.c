#include "harness/harness.h"
#include "input/rig.h"

#include <gyre/random.h>

enum { MILLISECOND_US = 1000 };

static void edge_after(struct rig *rig, struct panel_slot *slot, int wait_us, int value)
{
    rig->now_us += wait_us;
    rig_key(rig, slot, KEY_5, value);
}

static int drain_coins(struct rig *rig)
{
    int coins = 0;
    for (int some; (some = rig_tick(rig, 0).coins) > 0;)
        coins += some;
    return coins;
}

TEST(a_press_and_release_at_one_instant_is_a_coin)
{
    struct rig *rig = rig_new();
    struct panel_slot *keyboard = rig_plug(rig, make_keyboard());
    rig_event(rig, keyboard, EV_KEY, KEY_5, KEY_PRESSED);
    rig_event(rig, keyboard, EV_KEY, KEY_5, KEY_RELEASED);
    rig_event(rig, keyboard, EV_SYN, SYN_REPORT, 0);
    ck_assert_int_eq(drain_coins(rig), 1);
}

TEST(a_held_switch_is_one_coin_at_once)
{
    struct rig *rig = rig_new();
    struct panel_slot *keyboard = rig_plug(rig, make_keyboard());
    edge_after(rig, keyboard, 0, KEY_PRESSED);
    ck_assert_int_eq(drain_coins(rig), 1);
    for (int i = 0; i < 100; i++)
        edge_after(rig, keyboard, 33 * MILLISECOND_US, KEY_REPEATED);
    edge_after(rig, keyboard, 33 * MILLISECOND_US, KEY_RELEASED);
    ck_assert_int_eq(drain_coins(rig), 0);
}

TEST(a_switch_held_since_before_it_was_opened_is_no_coin_even_if_it_bounces)
{
    struct rig *rig = rig_new();
    struct panel_slot *keyboard = rig_plug(rig, make_keyboard());
    edge_after(rig, keyboard, 500 * MILLISECOND_US, KEY_REPEATED);
    edge_after(rig, keyboard, 500 * MILLISECOND_US, KEY_RELEASED);
    edge_after(rig, keyboard, 2 * MILLISECOND_US, KEY_PRESSED);
    edge_after(rig, keyboard, MILLISECOND_US, KEY_RELEASED);
    ck_assert_int_eq(drain_coins(rig), 0);
    ck_assert_uint_eq(rig_try_key(rig, keyboard, KEY_5, 0), CONTROL_COIN);
}

TEST(switches_do_not_hide_each_others_coins)
{
    struct rig *rig = rig_new();
    struct panel_slot *keyboard = rig_plug(rig, make_keyboard());
    struct panel_slot *second_switch = rig_plug(rig, make_switches(KEYS(KEY_5)));
    rig_key(rig, keyboard, KEY_5, KEY_PRESSED);
    rig_key(rig, keyboard, KEY_6, KEY_PRESSED);
    rig_key(rig, second_switch, KEY_5, KEY_PRESSED);

    struct gyre_controls controls = {0};
    latch_read(&rig->latch, &controls);
    ck_assert_int_eq(controls.seats[0].coins, 2);
    ck_assert_int_eq(controls.seats[1].coins, 1);
}

TEST(a_coin_outlives_its_device)
{
    struct rig *rig = rig_new();
    struct panel_slot *keyboard = rig_plug(rig, make_keyboard());
    rig_key(rig, keyboard, KEY_5, KEY_PRESSED);
    panel_unplug(&rig->panel, keyboard);
    ck_assert_int_eq(drain_coins(rig), 1);
}

/* Moves the switch, and lets it chatter in gaps as long as a slow encoder's poll. */
static void bouncing_edge(struct rig *rig, struct panel_slot *slot, struct gyre_random *random,
                          int wait_us, int value)
{
    edge_after(rig, slot, wait_us, value);
    for (int edges = 2 * gyre_random_between(random, 0, 3); edges > 0; edges--) {
        value = !value;
        edge_after(rig, slot, gyre_random_between(random, 0, 10 * MILLISECOND_US), value);
    }
}

/* No tick runs until the end, as in a long stall. The clock passes 2^32 microseconds. */
LOOP_TEST(a_thousand_bouncing_pulses_are_a_thousand_coins, 10)
{
    struct gyre_random random = {_i};
    struct rig *rig = rig_new();
    rig->now_us = UINT32_MAX - 30000 * MILLISECOND_US;
    struct panel_slot *keyboard = rig_plug(rig, make_keyboard());
    for (int i = 0; i < 1000; i++)
        for (int value = KEY_PRESSED; value >= KEY_RELEASED; value--)
            bouncing_edge(rig, keyboard, &random,
                          gyre_random_between(&random, 20, 120) * MILLISECOND_US, value);
    ck_assert_int_eq(drain_coins(rig), 1000);
}
