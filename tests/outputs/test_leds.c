/* LEDs as plain files in a scratch folder. tests/vm has the kernel's own, and rumble. */
#include "harness/harness.h"
#include "platform/outputs/board.h"
#include "support/text_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { STEP_US = 10000, SECOND_US = 1000000 };

static const char *const names[OUTPUT_COUNT] = {"m1", "m2", "l1", "l2", "lock"};
static char folder[PATH_MAX];
static struct meter_queue queue;
static struct board board;
static uint64_t now_us, due_us;

static const char *brightness_of(const char *name)
{
    static char path[64];
    snprintf(path, sizeof path, "%s/brightness", name);
    return path;
}

static void remove_leds(void)
{
    for (int i = 0; i < OUTPUT_COUNT; i++)
        remove(harness_scratch(brightness_of(names[i])));
}

/* It begins lit, as a crash might have left it. */
static void add_led(const char *name)
{
    mkdir(harness_scratch(name), S_IRWXU);
    harness_write(brightness_of(name), "1\n", 2);
}

static bool is_lit(const char *name)
{
    char *text;
    struct gyre_error error;
    require(text_file_read(harness_scratch(brightness_of(name)), 16, &text, &error) == 0, "%s",
            error.message);
    bool lit = strcmp(text, "0\n") != 0;
    free(text);
    return lit;
}

static void wake(void)
{
    due_us = board_step(&board, now_us);
}

static void begin(const char *const *chosen)
{
    snprintf(folder, sizeof folder, "%s", harness_scratch("."));
    memset(&queue, 0, sizeof queue);
    board_init(&board, folder, folder, &queue);
    board_name(&board, chosen);
    now_us = SECOND_US;
    wake();
}

/* The board is called only when it asked to be. */
static void pass(uint64_t wait_us)
{
    uint64_t end_us = now_us + wait_us;
    while (due_us <= end_us) {
        now_us = due_us;
        wake();
    }
    now_us = end_us;
}

/* Every pulse must last from `least_ms` to `most_ms`, and every gap at least as long. */
static int count_pulses(const char *name, int seconds, int least_ms, int most_ms)
{
    int pulses = 0, held_ms = least_ms;
    bool was_lit = false;
    for (int i = 0; i < seconds * SECOND_US / STEP_US; i++, held_ms += STEP_US / 1000) {
        if (is_lit(name) != was_lit) {
            require(held_ms >= least_ms && (!was_lit || held_ms <= most_ms), "%d ms", held_ms);
            pulses += was_lit;
            was_lit = !was_lit;
            held_ms = 0;
        }
        pass(STEP_US);
    }
    return pulses;
}

LOOP_TEST(a_burst_of_coins_gives_each_its_pulse_on_its_own_meter_or_a_shared_one, 2)
{
    add_led("m1");
    add_led("m2");
    begin(_i ? (const char *const[OUTPUT_COUNT]){"m1", "m1"} : names);
    queue.pulses[0] = 5;
    queue.pulses[1] = 3;
    wake();
    ck_assert_int_eq(count_pulses("m1", 3, 120, 200), _i ? 8 : 5);
    ck_assert_uint_eq(queue.pulses[1], 0);
}

TEST(an_absent_led_is_skipped_and_a_late_one_is_picked_up)
{
    remove_leds();
    begin(names);
    board.wishes.lit = 1 << OUTPUT_LOCKOUT;
    queue.pulses[0] = 3;
    pass(2 * LED_GRACE_US);
    ck_assert_int_eq(board.outputs[OUTPUT_LOCKOUT].led.status.state, OUTPUT_ABSENT);

    add_led("m1");
    add_led("l1");
    add_led("lock");
    pass(BOARD_LOOK_US);
    ck_assert(is_lit("lock") && !is_lit("l1"));
    ck_assert_int_eq(count_pulses("m1", 1, 120, 200), 0);
}

TEST(a_meter_that_cannot_be_written_is_a_fault_and_catches_up)
{
    remove_leds();
    mkdir(harness_scratch("m1"), S_IRWXU);
    mkdir(harness_scratch("m1/brightness"), S_IRWXU); /* even root cannot write that */
    begin(names);
    queue.pulses[0] = 2;
    const struct output_status *status = &board.outputs[OUTPUT_METER].led.status;
    pass(LED_GRACE_US - 1);
    ck_assert_int_eq(status->state, OUTPUT_ABSENT);
    pass(BOARD_LOOK_US);
    ck_assert_int_eq(status->state, OUTPUT_FAULTY);
    assert_contains(status->fault, "m1/brightness: Is a directory");
    ck_assert(!board_is_metering(&board, now_us));

    rmdir(harness_scratch("m1/brightness"));
    harness_write("m1/brightness", "0\n", 2);
    ck_assert_int_eq(count_pulses("m1", 2, 120, 200), 2);
    ck_assert_int_eq(status->state, OUTPUT_WORKING);
}

LOOP_TEST(a_test_clicks_a_meter_once_and_blinks_the_rest, OUTPUT_COUNT)
{
    add_led(names[_i]);
    begin(names);
    board.wishes.tests = 1 << _i;
    wake();
    ck_assert_int_eq(count_pulses(names[_i], 3, 120, 250), _i < OUTPUT_LAMP ? 1 : 4);
}

TEST(an_led_that_loses_its_name_goes_dark_and_none_does_two_jobs)
{
    add_led("lock");
    add_led("m1");
    begin(names);
    board.wishes.lit = 1 << OUTPUT_LOCKOUT;
    wake();
    ck_assert(is_lit("lock"));
    ck_assert_int_eq(access(harness_scratch("led-4"), W_OK), 0);

    board_name(&board, (const char *const[]){"m1", "None", "", "../lock", "m1"});
    wake();
    ck_assert(!is_lit("lock") && !is_lit("m1"));
    ck_assert_int_eq(access(harness_scratch("led-4"), F_OK), -1);
}

TEST(winding_down_rejects_coins_at_once_and_cuts_no_pulse_short)
{
    add_led("lock");
    add_led("m1");
    begin(names);
    board.wishes.lit = 1 << OUTPUT_LOCKOUT;
    queue.pulses[0] = 10;
    wake();
    board_wind_down(&board, now_us + 5 * BOARD_METER_US);
    wake();
    ck_assert(!is_lit("lock") && board_is_metering(&board, now_us));
    ck_assert_int_eq(count_pulses("m1", 2, 120, 200), 3);
    ck_assert(!board_is_metering(&board, now_us));
    ck_assert_uint_eq(queue.pulses[0], 7);
}

TEST(the_thread_follows_its_signals_and_stops_dark)
{
    add_led("m1");
    harness_write("m1/brightness", "0\n", 2);
    add_led("l2");
    snprintf(folder, sizeof folder, "%s", harness_scratch("."));
    struct outputs_options options = {.folder = folder, .names = {"m1", NULL, NULL, "l2"}};
    struct outputs *outputs;
    struct gyre_error error;
    ck_assert_int_eq(outputs_start(&options, &outputs, &error), 0);
    outputs_signal(outputs, (struct output_signals){0});
    while (outputs_status(outputs, OUTPUT_LAMP + 1).state != OUTPUT_WORKING)
        usleep(1000);
    ck_assert(!is_lit("l2"));

    outputs_signal(outputs, (struct output_signals){.lamps[1] = true, .meter_pulses[0] = 2});
    while (!is_lit("l2"))
        usleep(1000);
    outputs_stop(outputs);
    ck_assert(!is_lit("l2") && !is_lit("m1"));
}
