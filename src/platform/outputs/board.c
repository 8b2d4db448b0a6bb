#include "platform/outputs/board.h"

#include "support/log.h"

#include <stdio.h>
#include <string.h>

void board_init(struct board *board, const char *folder, const char *notes,
                struct meter_queue *queue)
{
    memset(board, 0, sizeof *board);
    board->folder = folder;
    board->queue = queue;
    board->last_pulse_us = UINT64_MAX;
    for (int i = 0; i < OUTPUT_COUNT; i++) {
        char note[PATH_MAX];
        snprintf(note, sizeof note, "%s/led-%d", notes ? notes : "", i);
        led_init(&board->outputs[i].led, notes ? note : NULL);
        board->outputs[i].driver = i;
    }
}

static bool names_an_led(const char *name)
{
    return name && *name && *name != '.' && !strchr(name, '/') && strcasecmp(name, "none") != 0;
}

static int first_with_name(const char *const names[OUTPUT_COUNT], int output)
{
    int first = 0;
    while (!names[first] || strcmp(names[first], names[output]) != 0)
        first++;
    return first;
}

void board_name(struct board *board, const char *const names[OUTPUT_COUNT])
{
    for (int i = 0; i < OUTPUT_COUNT; i++) {
        char path[PATH_MAX] = "";
        int first = names_an_led(names[i]) ? first_with_name(names, i) : i;
        bool alike = first / GYRE_SEATS == i / GYRE_SEATS;
        if (!alike)
            log_line(LOG_WARNING, "the LED %s is named for two jobs, and does the first", names[i]);
        if (first == i && names_an_led(names[i]))
            snprintf(path, sizeof path, "%s/%s/brightness", board->folder, names[i]);
        board->outputs[i].driver = alike ? first : i;
        led_choose(&board->outputs[i].led, path);
    }
    board->look_us = 0;
}

/* A chute that is owed a pulse on this meter, or -1. */
static int chute_owed(const struct board *board, int meter)
{
    for (int chute = 0; chute < GYRE_SEATS; chute++)
        if (board->outputs[OUTPUT_METER + chute].driver == meter && board->queue->pulses[chute])
            return chute;
    return -1;
}

/* A meter that is there and cannot be written yet stays owed. One that is absent does not. */
static uint64_t step_meter(struct board *board, int meter, uint64_t now_us)
{
    struct board_output *output = &board->outputs[meter];
    struct led *led = &output->led;
    /* It is timed from the step after its edge, so that a slow write cannot shorten it. */
    if (output->just_switched)
        output->until_us = now_us + BOARD_METER_US;
    output->just_switched = false;
    if (now_us < output->until_us)
        return output->until_us;

    int chute = chute_owed(board, meter);
    if (led->lit) {
        led_set(led, false);
    } else if (chute >= 0 && now_us <= board->last_pulse_us && led_set(led, true)) {
        board->queue->pulses[chute]--;
    } else {
        while (!led->driven && !led->complain_us && (chute = chute_owed(board, meter)) >= 0)
            board->queue->pulses[chute] = 0;
        return UINT64_MAX;
    }
    output->just_switched = true;
    return now_us;
}

static uint64_t step_light(struct board *board, int light, uint64_t now_us)
{
    struct board_output *output = &board->outputs[light];
    if (now_us < output->until_us) {
        uint64_t blinks_left = (output->until_us - now_us - 1) / BOARD_BLINK_US;
        led_set(&output->led, blinks_left % 2);
        return output->until_us - blinks_left * BOARD_BLINK_US;
    }
    bool lit = false;
    for (int i = 0; i < OUTPUT_COUNT; i++)
        lit |= board->outputs[i].driver == light && board->wishes.lit >> i & 1;
    led_set(&output->led, lit);
    return UINT64_MAX;
}

static void begin_tests(struct board *board, uint64_t now_us)
{
    unsigned tests = atomic_exchange(&board->wishes.tests, 0);
    for (int i = 0; i < OUTPUT_COUNT; i++) {
        if (!(tests >> i & 1))
            continue;
        if (i < OUTPUT_LAMP)
            board->queue->pulses[i - OUTPUT_METER]++;
        else
            board->outputs[board->outputs[i].driver].until_us = now_us + BOARD_TEST_US;
    }
}

uint64_t board_step(struct board *board, uint64_t now_us)
{
    if (now_us >= board->look_us) {
        for (int i = 0; i < OUTPUT_COUNT; i++)
            led_look(&board->outputs[i].led, now_us);
        board->look_us = now_us + BOARD_LOOK_US;
    }
    begin_tests(board, now_us);

    uint64_t next_us = board->look_us;
    for (int i = 0; i < OUTPUT_COUNT; i++) {
        uint64_t due_us = (i < OUTPUT_LAMP ? step_meter : step_light)(board, i, now_us);
        next_us = due_us < next_us ? due_us : next_us;
    }
    return next_us;
}

bool board_is_metering(const struct board *board, uint64_t now_us)
{
    for (int meter = OUTPUT_METER; meter < OUTPUT_LAMP; meter++) {
        const struct led *led = &board->outputs[meter].led;
        if (led->lit ||
            (led->driven && now_us <= board->last_pulse_us && chute_owed(board, meter) >= 0))
            return true;
    }
    return false;
}

void board_wind_down(struct board *board, uint64_t last_us)
{
    board->last_pulse_us = last_us;
    board->wishes.lit = board->wishes.tests = 0;
    for (int i = OUTPUT_LAMP; i < OUTPUT_COUNT; i++)
        board->outputs[i].until_us = 0;
}

void board_release(struct board *board)
{
    for (int i = 0; i < OUTPUT_COUNT; i++)
        led_choose(&board->outputs[i].led, "");
}
