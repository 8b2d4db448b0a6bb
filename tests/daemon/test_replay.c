#include "cabinet/replay.h"
#include "daemon/recorder.h"
#include "harness/harness.h"

#include <gyre/random.h>

#include <errno.h>
#include <stdlib.h>

#define HEADER "gyrelift-replay 1\n"

static struct gyre_error error;
static struct run_setup setup;

static struct replay *parse(const char *contents)
{
    struct replay *replay = NULL;
    char *copy = strdup(contents);
    setup = (struct run_setup){.scene = "attract", .settings = settings_defaults()};
    replay_parse("r", copy, &setup, &replay, &error);
    free(copy);
    return replay;
}

static bool same_controls(struct gyre_controls a, struct gyre_controls b)
{
    for (int i = 0; i < GYRE_SEATS; i++)
        if (a.seats[i].buttons != b.seats[i].buttons || a.seats[i].coins != b.seats[i].coins ||
            a.seats[i].stick_x != b.seats[i].stick_x || a.seats[i].stick_y != b.seats[i].stick_y)
            return false;
    return true;
}

TEST(controls_are_held_from_their_tick_and_a_held_coin_is_one_coin)
{
    static const struct gyre_controls expected[] = {
        {{{0}, {0}}},
        {{{.coins = 1}, {0}}},
        {{{0}, {.stick_x = -8, .stick_y = 3, .coins = 4}}},
        {{{.buttons = GYRE_BUTTON_UP}, {.stick_x = -8, .stick_y = 3}}},
        {{{0}, {.stick_x = -8, .stick_y = 3}}},
        {{{.buttons = GYRE_BUTTON_FIRE, .coins = 1}, {.stick_x = -8, .stick_y = 3}}},
        {{{.buttons = GYRE_BUTTON_FIRE}, {.stick_x = -8, .stick_y = 3}}},
    };
    struct replay *replay = parse(HEADER "seed 7\n1 1 coin\n3 1 COIN up\n4 1 -\n5 1 fire coin\n"
                                         "2 2 stick -8 3 coins 4\n");
    ck_assert_msg(replay, "%s", error.message);
    ck_assert_uint_eq(setup.seed, 7);
    ck_assert_int_eq(setup.shape, SHAPE_WIDE);
    ck_assert(!replay_has_end(replay));
    ck_assert_int_eq(replay_length(replay), 6);
    for (size_t tick = 0; tick < sizeof expected / sizeof *expected; tick++)
        ck_assert_msg(same_controls(replay_next(replay), expected[tick]), "tick %zu", tick);
    replay_destroy(replay);
}

static const char *const faults[][2] = {
    {"", "r:1: a replay begins with \"gyrelift-replay 1\""},
    {"10 1 up\n", "r:1: a replay begins with"},
    {"gyrelift-replay 2\n", "r:1: this is format 2"},
    {HEADER "10 3 up\n", "r:2: expected a seat (a whole number from 1 to 2), not \"3\""},
    {HEADER "-1 1 up\n", "r:2: expected a tick"},
    {HEADER "10 1\n", "r:2: expected a control, but the line ends"},
    {HEADER "10 1 up jump\n", "not \"jump\""},
    {HEADER "10 1 up\n\n9 1 -\n", "r:4: seat 1 already has a line for tick 10"},
    {HEADER "10 1 up\n10 1 fire\n", "r:3: seat 1 already has a line for tick 10"},
    {HEADER "10 1 stick 9 0\n", "r:2: expected the stick's x"},
    {HEADER "10 1 coin coins 2\n", "not both"},
    {HEADER "seed 1\nseed 2\n", "r:3: line 2 already gave this"},
    {HEADER "seed 4294967296\n", "r:2: expected a seed"},
    {HEADER "seed 1 2\n", "r:2: expected the line to end"},
    {HEADER "canvas 800x600\n", "640x360, 480x360, 360x640 or 360x480"},
    {HEADER "scene\n", "r:2: "},
    {HEADER "set game.lives 0\n", "r:2: expected game.lives"},
    {HEADER "speed 2\n", "r:2: expected a tick or a header word"},
};

LOOP_TEST(a_malformed_replay_is_refused_by_line, sizeof faults / sizeof *faults)
{
    ck_assert_ptr_null(parse(faults[_i][0]));
    assert_contains(error.message, faults[_i][1]);
}

static void vary(struct gyre_seat *seat, struct gyre_random *random)
{
    int roll = gyre_random_between(random, 0, 9);
    if (roll == 0)
        *seat = (struct gyre_seat){0};
    if (roll == 1)
        seat->buttons ^= 1 << gyre_random_between(random, 0, GYRE_BUTTONS - 1);
    if (roll == 2)
        seat->stick_x = (int8_t)gyre_random_between(random, -GYRE_STICK_MAX, GYRE_STICK_MAX);
    if (roll == 3)
        seat->stick_y = (int8_t)gyre_random_between(random, -GYRE_STICK_MAX, GYRE_STICK_MAX);
    seat->coins = roll == 4 ? gyre_random_between(random, 0, UINT8_MAX) : roll >= 7;
}

LOOP_TEST(a_recording_plays_back_every_tick_and_the_whole_setup, 8)
{
    enum { TICKS = 2000 };
    static struct gyre_controls played[TICKS];
    struct gyre_random random = {_i};
    struct run_setup original = {.scene = "stage1",
                                 .seed = gyre_random_next(&random),
                                 .shape = _i % SHAPE_COUNT,
                                 .settings = settings_defaults()};
    for (int id = 0; id < SETTING_COUNT; id++)
        if (setting_table[id].shapes_game)
            original.settings.values[id] =
                gyre_random_between(&random, setting_table[id].low, setting_table[id].high);

    char *recording;
    size_t size;
    FILE *file = open_memstream(&recording, &size);
    struct recorder recorder = recorder_begin(file, &original, 0);
    struct gyre_controls controls = {0};
    for (int tick = 0; tick < TICKS; tick++) {
        vary(&controls.seats[0], &random);
        vary(&controls.seats[1], &random);
        played[tick] = controls;
        recorder_add(&recorder, &controls);
    }
    recorder_end(&recorder);
    fclose(file);

    struct replay *replay = parse(recording);
    free(recording);
    ck_assert_msg(replay, "%s", error.message);
    ck_assert_mem_eq(&setup.settings, &original.settings, sizeof setup.settings);
    ck_assert_str_eq(setup.scene, "stage1");
    ck_assert_uint_eq(setup.seed, original.seed);
    ck_assert_int_eq(setup.shape, original.shape);
    ck_assert_int_eq(replay_length(replay), TICKS);
    for (int tick = 0; tick < TICKS; tick++)
        require(same_controls(replay_next(replay), played[tick]), "tick %d", tick);
    replay_destroy(replay);
}
