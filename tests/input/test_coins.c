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
    rig_unplug(rig, keyboard);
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

static const struct input_rules closed_first = {.chutes[0].normally_closed = true};

static void pulse_after(struct rig *rig, struct panel_slot *slot, int wait_ms)
{
    edge_after(rig, slot, wait_ms * MILLISECOND_US, KEY_PRESSED);
    edge_after(rig, slot, 30 * MILLISECOND_US, KEY_RELEASED);
}

static struct input_mishaps mishaps(struct rig *rig)
{
    return till_take_mishaps(&rig->panel.till);
}

/* A USB encoder's switch is first reported after it is opened, and a GPIO one's before. */
LOOP_TEST(a_normally_closed_switch_counts_its_pulses_and_nothing_else, 10)
{
    struct gyre_random random = {_i};
    struct rig *rig = rig_new();
    rig_rule(rig, closed_first);
    struct libevdev *device = make_keyboard();
    libevdev_set_event_value(device, EV_KEY, KEY_5, _i % 2);
    struct panel_slot *keyboard = rig_plug(rig, device);
    if (_i % 2 == 0)
        bouncing_edge(rig, keyboard, &random, MILLISECOND_US, KEY_PRESSED);
    rig_wait(rig, 2 * COIN_JAM_US);
    ck_assert_int_eq(drain_coins(rig), 0);

    for (int i = 0; i < 200; i++)
        bouncing_edge(rig, keyboard, &random,
                      gyre_random_between(&random, 20, 120) * MILLISECOND_US, i % 2);
    ck_assert_int_eq(drain_coins(rig), 100);
    ck_assert_uint_eq(rig_try_key(rig, keyboard, KEY_6, 1), CONTROL_COIN);

    edge_after(rig, keyboard, COIN_JAM_US, KEY_RELEASED); /* as the kernel does on unplugging */
    rig_unplug(rig, keyboard);
    rig_wait(rig, 2 * COIN_JAM_US);
    ck_assert_int_eq(drain_coins(rig), 0);
    ck_assert_uint_eq(mishaps(rig).jams, 0);
}

LOOP_TEST(changing_a_switchs_sense_is_no_coin, 2)
{
    struct rig *rig = rig_new();
    struct panel_slot *keyboard = rig_plug(rig, make_keyboard());
    if (_i)
        edge_after(rig, keyboard, 0, KEY_PRESSED);
    drain_coins(rig);
    for (int i = 0; i < 3; i++) {
        rig_rule(rig, i % 2 ? (struct input_rules){0} : closed_first);
        rig_wait(rig, 2 * COIN_JAM_US);
        ck_assert_int_eq(rig_look(rig).chutes[0].jammed, i % 2 == _i);
    }
    if (!_i)
        edge_after(rig, keyboard, 0, KEY_PRESSED);
    ck_assert(!rig_look(rig).chutes[0].jammed);
    ck_assert_int_eq(drain_coins(rig), 0);
}

TEST(an_idle_keyboard_beside_a_normally_closed_switch_is_no_jam)
{
    struct rig *rig = rig_new();
    rig_rule(rig, closed_first);
    rig_plug(rig, make_keyboard());
    struct panel_slot *wired = rig_plug(rig, make_switches(KEYS(KEY_5)));
    edge_after(rig, wired, 0, KEY_PRESSED);
    rig_wait(rig, 2 * COIN_JAM_US);
    ck_assert(!rig_look(rig).chutes[0].jammed);
}

LOOP_TEST(a_jam_shows_until_it_clears_and_is_one_coin, 2)
{
    struct rig *rig = rig_new();
    struct panel_slot *keyboard = rig_plug(rig, make_keyboard());
    int active = !_i;
    if (_i) {
        rig_rule(rig, closed_first);
        edge_after(rig, keyboard, 0, KEY_PRESSED);
    }
    edge_after(rig, keyboard, COIN_JAM_US / 2, active);
    rig_wait(rig, COIN_JAM_US - 1);
    ck_assert(rig_look(rig).chutes[0].active && !rig_look(rig).chutes[0].jammed);
    for (int rattles = 0; rattles < 3; rattles++) {
        rig_wait(rig, COIN_JAM_US);
        edge_after(rig, keyboard, 0, !active);
        edge_after(rig, keyboard, MILLISECOND_US, active);
        ck_assert(rig_look(rig).chutes[0].jammed && !rig_look(rig).chutes[1].jammed);
    }
    edge_after(rig, keyboard, COIN_JAM_US, !active);
    ck_assert(!rig_look(rig).chutes[0].jammed);
    ck_assert_int_eq(drain_coins(rig), 1);
    ck_assert_uint_eq(mishaps(rig).jams, 1);
}

/* In the second round no timer runs, as when all of it is read after a stall. */
LOOP_TEST(pulses_add_up_to_coins_and_strays_do_not, 2)
{
    struct rig *rig = rig_new();
    rig_rule(rig, (struct input_rules){.chutes[0].pulses = 4});
    struct panel_slot *keyboard = rig_plug(rig, make_keyboard());
    for (int i = 0; i < 3 * 4 + 1; i++)
        pulse_after(rig, keyboard, 20);
    ck_assert_int_eq(drain_coins(rig), 3);
    ck_assert_uint_eq(rig_try_key(rig, keyboard, KEY_6, 1), CONTROL_COIN);

    for (int strays = 0; strays < 5; strays++) {
        if (_i)
            rig->now_us += COIN_TRAIN_GAP_US;
        else
            rig_wait(rig, COIN_TRAIN_GAP_US);
        pulse_after(rig, keyboard, 0);
    }
    rig_rule(rig, (struct input_rules){.chutes[0].pulses = 2});
    pulse_after(rig, keyboard, 20);
    ck_assert_int_eq(drain_coins(rig), 0);
    ck_assert_uint_eq(mishaps(rig).lost_coins, 6);
    ck_assert_uint_eq(rig_look(rig).chutes[0].pulses, 19);
}

TEST(an_overflow_is_booked_and_the_coins_after_it_count)
{
    struct rig *rig = rig_new();
    struct panel_slot *keyboard = rig_plug(rig, make_keyboard());
    edge_after(rig, keyboard, 0, KEY_PRESSED); /* its release is among the events that are lost */
    panel_note_overflow(&rig->panel, keyboard);
    pulse_after(rig, keyboard, 500);
    panel_catch_up(&rig->panel, keyboard, rig->now_us);
    ck_assert_int_eq(drain_coins(rig), 2);

    panel_note_overflow(&rig->panel, rig_plug(rig, make_switches(KEYS(KEY_UP))));
    ck_assert_uint_eq(mishaps(rig).lost_coins, 1);
    ck_assert_uint_eq(mishaps(rig).lost_coins, 0);
}

TEST(a_guessed_coin_button_follows_free_play_at_once)
{
    struct rig *rig = rig_new();
    struct panel_slot *pad = rig_plug(rig, make_pad(1, 1));
    for (int i = 0; i < 4; i++) {
        rig_rule(rig, (struct input_rules){.free_play = i % 2});
        ck_assert_uint_eq(rig_try_key(rig, pad, BTN_SELECT, 0), i % 2 ? CONTROL_COIN : 0);
    }
}
