#include "harness/harness.h"
#include "support/array.h"
#include "view/key_guess.h"

#include <gyre/random.h>

enum {
    UP = KEY_BIT(KEY_UP),
    DOWN = KEY_BIT(KEY_DOWN),
    LEFT = KEY_BIT(KEY_LEFT),
    RIGHT = KEY_BIT(KEY_RIGHT),
    FIRE = KEY_BIT(KEY_FIRE),
};
enum { READ_GAP = 8, TAP_TIME = 60 };

/* The delay and the gap of auto-repeat, as systems set them. */
static const struct repeat {
    int delay, gap;
} repeats[] = {{250, 33}, {500, 30}, {500, 83}, {600, 40}, {660, 40}};

#define KEYBOARD_TEST(name) LOOP_TEST(name, LENGTH(repeats))

/* A keyboard on a terminal with no releases, and a clock that the test turns. */
struct keyboard {
    struct repeat repeat;
    struct key_guess guess;
    int64_t now, next_repeat;
    enum key repeating;
    unsigned held;
    int taps[KEY_COUNT];
};

static struct keyboard keyboard_start(int index)
{
    return (struct keyboard){.repeat = repeats[index], .now = 100000};
}

static void press(struct keyboard *keyboard, enum key key)
{
    key_guess_press(&keyboard->guess, key, keyboard->now);
    keyboard->repeating = key;
    keyboard->next_repeat = keyboard->now + keyboard->repeat.delay;
}

static void release(struct keyboard *keyboard, enum key key)
{
    if (keyboard->repeating == key)
        keyboard->repeating = KEY_NONE;
}

/* Lets time pass. Returns the keys that were held throughout. */
static unsigned pass(struct keyboard *keyboard, int time)
{
    unsigned always = ~0U;
    for (int64_t end = keyboard->now + time; keyboard->now < end; keyboard->now++) {
        if (keyboard->repeating && keyboard->now == keyboard->next_repeat) {
            key_guess_press(&keyboard->guess, keyboard->repeating, keyboard->now);
            keyboard->next_repeat += keyboard->repeat.gap;
        }
        if (keyboard->now % READ_GAP)
            continue;
        struct keys keys = key_guess_read(&keyboard->guess, keyboard->now);
        always &= keyboard->held = keys.held;
        for (int key = 0; key < KEY_COUNT; key++)
            keyboard->taps[key] += (int)(keys.tapped >> key & 1);
    }
    return always;
}

static unsigned hold(struct keyboard *keyboard, enum key key, int time)
{
    press(keyboard, key);
    unsigned always = pass(keyboard, time);
    release(keyboard, key);
    return always;
}

static unsigned held_after(struct keyboard *keyboard, int time)
{
    pass(keyboard, time);
    return keyboard->held;
}

KEYBOARD_TEST(a_held_arrow_never_falters_and_ends_soon_after_its_release)
{
    struct keyboard keyboard = keyboard_start(_i);
    for (int round = 0; round < 2; round++) {
        ck_assert_uint_eq(hold(&keyboard, KEY_RIGHT, 3000), RIGHT);
        ck_assert_uint_eq(held_after(&keyboard, 180), 0);
        pass(&keyboard, 300);
    }
}

KEYBOARD_TEST(a_tap_lasts_no_longer_than_this_keyboards_delay_requires)
{
    struct keyboard keyboard = keyboard_start(_i);
    hold(&keyboard, KEY_UP, TAP_TIME);
    ck_assert_uint_eq(held_after(&keyboard, 700), 0);
    hold(&keyboard, KEY_LEFT, 1000);
    pass(&keyboard, 500);
    hold(&keyboard, KEY_UP, TAP_TIME);
    ck_assert_uint_eq(held_after(&keyboard, keyboard.repeat.delay + 30), 0);
}

KEYBOARD_TEST(the_opposite_arrow_reverses_at_once_and_space_stops)
{
    struct keyboard keyboard = keyboard_start(_i);
    hold(&keyboard, KEY_RIGHT, TAP_TIME);
    ck_assert_uint_eq(hold(&keyboard, KEY_LEFT, 1000), LEFT);
    hold(&keyboard, KEY_FIRE, 1000);
    press(&keyboard, KEY_STOP);
    ck_assert_uint_eq(held_after(&keyboard, READ_GAP), 0);
    ck_assert_uint_eq(held_after(&keyboard, 1000), 0);
}

KEYBOARD_TEST(two_arrows_make_a_diagonal_together_or_one_after_the_other)
{
    struct keyboard keyboard = keyboard_start(_i);
    for (int lead = 30; lead < 2000; lead += 1000) {
        press(&keyboard, KEY_UP);
        pass(&keyboard, lead);
        ck_assert_uint_eq(hold(&keyboard, KEY_RIGHT, 3000), UP | RIGHT);
        ck_assert_uint_eq(held_after(&keyboard, 180), 0);
    }
}

KEYBOARD_TEST(an_arrow_that_was_let_go_makes_no_lasting_diagonal)
{
    struct keyboard keyboard = keyboard_start(_i);
    for (int time = TAP_TIME; time < 2000; time += 1000) {
        hold(&keyboard, KEY_UP, time);
        pass(&keyboard, 160);
        hold(&keyboard, KEY_RIGHT, 1000);
        ck_assert_uint_eq(keyboard.held, RIGHT);
        pass(&keyboard, 1000);
    }
}

KEYBOARD_TEST(firing_does_not_stop_the_flight)
{
    struct keyboard keyboard = keyboard_start(_i);
    press(&keyboard, KEY_DOWN);
    pass(&keyboard, 30);
    press(&keyboard, KEY_LEFT);
    pass(&keyboard, 1000);
    for (int shot = 0; shot < 5; shot++) {
        ck_assert_uint_eq(hold(&keyboard, KEY_FIRE, TAP_TIME), DOWN | LEFT);
        ck_assert_uint_eq(pass(&keyboard, 1200), DOWN | LEFT);
    }
    ck_assert_uint_eq(hold(&keyboard, KEY_FIRE, 5000), DOWN | LEFT);
    ck_assert_uint_eq(hold(&keyboard, KEY_UP, 100) & ~FIRE, UP);
}

KEYBOARD_TEST(an_arrow_pressed_just_before_fire_lasts_as_long_as_the_firing)
{
    struct keyboard keyboard = keyboard_start(_i);
    press(&keyboard, KEY_RIGHT);
    pass(&keyboard, 100);
    ck_assert_uint_eq(hold(&keyboard, KEY_FIRE, 3000), RIGHT);
    ck_assert_uint_eq(held_after(&keyboard, 180), 0);
}

KEYBOARD_TEST(tapped_fire_goes_on_while_steering_and_is_never_held)
{
    struct keyboard keyboard = keyboard_start(_i);
    for (int shot = 0; shot < 10; shot++) {
        hold(&keyboard, KEY_FIRE, TAP_TIME);
        ck_assert_uint_eq(held_after(&keyboard, 90), 0);
    }
    keyboard.taps[KEY_FIRE] = 0;
    hold(&keyboard, KEY_UP, 2000);
    ck_assert_uint_eq(keyboard.held, UP);
    ck_assert_int_ge(keyboard.taps[KEY_FIRE], 18);
}

KEYBOARD_TEST(held_fire_strafes_through_steering_until_it_is_tapped)
{
    struct keyboard keyboard = keyboard_start(_i);
    press(&keyboard, KEY_FIRE);
    pass(&keyboard, READ_GAP);
    ck_assert_int_eq(keyboard.taps[KEY_FIRE], 1);
    ck_assert_uint_eq(held_after(&keyboard, 1000), FIRE);
    ck_assert_uint_eq(hold(&keyboard, KEY_LEFT, 3000), FIRE | LEFT);
    ck_assert_uint_eq(pass(&keyboard, 1000), FIRE);
    ck_assert_uint_eq(hold(&keyboard, KEY_RIGHT, TAP_TIME), FIRE | RIGHT);
    hold(&keyboard, KEY_FIRE, TAP_TIME);
    ck_assert_uint_eq(keyboard.held, RIGHT);
}

KEYBOARD_TEST(holding_a_button_presses_it_once)
{
    static const enum key buttons[] = {KEY_GYRE, KEY_BOMB, KEY_START, KEY_CREDIT, KEY_PAUSE};
    struct keyboard keyboard = keyboard_start(_i);
    for (int i = 0; i < LENGTH(buttons); i++) {
        press(&keyboard, buttons[i]);
        pass(&keyboard, READ_GAP);
        ck_assert_int_eq(keyboard.taps[buttons[i]], 1);
        pass(&keyboard, 3000);
        release(&keyboard, buttons[i]);
        ck_assert_uint_eq(held_after(&keyboard, 1000), 0);
        ck_assert_int_eq(keyboard.taps[buttons[i]], 1);
    }
}

KEYBOARD_TEST(a_second_tap_of_gyre_slings_whenever_it_comes)
{
    for (int gap = 120; gap < 2000; gap += 20) {
        struct keyboard keyboard = keyboard_start(_i);
        hold(&keyboard, KEY_GYRE, TAP_TIME);
        pass(&keyboard, gap - TAP_TIME);
        hold(&keyboard, KEY_GYRE, TAP_TIME);
        pass(&keyboard, 60);
        require(keyboard.taps[KEY_GYRE] == 2, "no sling after %d ms", gap);
    }
}

TEST(repeats_that_are_read_late_do_not_sling)
{
    struct key_guess guess = {0};
    key_guess_press(&guess, KEY_GYRE, 10000);
    ck_assert_uint_eq(key_guess_read(&guess, 10000).tapped, KEY_BIT(KEY_GYRE));
    for (int64_t now = 10500; now < 12000; now += 200) {
        for (int i = 0; i < (now == 10500 ? 1 : 6); i++)
            key_guess_press(&guess, KEY_GYRE, now);
        ck_assert_uint_eq(key_guess_read(&guess, now).tapped, 0);
    }
}

KEYBOARD_TEST(gyre_centres_the_stick_so_that_the_ring_stays_on_its_target)
{
    struct keyboard keyboard = keyboard_start(_i);
    press(&keyboard, KEY_RIGHT);
    pass(&keyboard, 1000);
    hold(&keyboard, KEY_GYRE, TAP_TIME);
    ck_assert_uint_eq(keyboard.held, 0);
    ck_assert_uint_eq(hold(&keyboard, KEY_UP, 1000), UP);
}

KEYBOARD_TEST(whatever_is_typed_the_last_arrow_wins_and_nothing_sticks)
{
    struct gyre_random random = {_i};
    struct keyboard keyboard = keyboard_start(_i);
    for (int round = 0; round < 500; round++) {
        enum key key = gyre_random_between(&random, KEY_UP, KEY_STOP);
        /* Any sooner, and a new press cannot be told from a repeat. */
        if (key == keyboard.guess.last)
            pass(&keyboard, 180);
        unsigned always = hold(&keyboard, key, gyre_random_between(&random, READ_GAP, 1200));
        require(key > KEY_RIGHT || always & KEY_BIT(key), "key %d faltered in round %d", key,
                round);
        unsigned held = held_after(&keyboard, gyre_random_between(&random, 0, 400));
        require((held & (UP | DOWN)) != (UP | DOWN) && (held & (LEFT | RIGHT)) != (LEFT | RIGHT),
                "opposites are held in round %d", round);
        if (round % 20 == 0)
            require(held_after(&keyboard, 2020) == 0, "a key is stuck in round %d", round);
    }
}

KEYBOARD_TEST(in_a_menu_a_tap_is_one_step_and_only_a_repeating_key_is_held)
{
    struct keyboard keyboard = keyboard_start(_i);
    key_guess_set_in_menu(&keyboard.guess, true);
    for (int i = 0; i < 3; i++) {
        hold(&keyboard, KEY_DOWN, TAP_TIME);
        ck_assert_uint_eq(held_after(&keyboard, 100), 0);
    }
    hold(&keyboard, KEY_FIRE, TAP_TIME);
    pass(&keyboard, 1000);
    ck_assert_int_eq(keyboard.taps[KEY_DOWN], 3);
    ck_assert_int_eq(keyboard.taps[KEY_FIRE], 1);

    /* The input test is left by holding start. */
    press(&keyboard, KEY_START);
    pass(&keyboard, 1000);
    ck_assert_uint_eq(pass(&keyboard, 2000), KEY_BIT(KEY_START));
    release(&keyboard, KEY_START);
    ck_assert_uint_eq(held_after(&keyboard, 200), 0);
}
