#include "platform/outputs/outputs.h"

#include "platform/keeper.h"
#include "platform/outputs/board.h"
#include "platform/outputs/rumble.h"
#include "support/clock.h"
#include "support/log.h"

#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdlib.h>
#include <string.h>

enum { DRAIN_US = 6000000, SECOND_US = 1000000, MICROSECOND_NS = 1000 };

struct outputs {
    pthread_mutex_t lock; /* over the board, but for its wishes and its queue */
    struct board board;
    struct rumble *rumble; /* NULL if there is no input */
    bool winding_down;
    atomic_bool stopping;
    sem_t wake;
    pthread_t thread;
};

static void sleep_until(struct outputs *outputs, uint64_t time_us)
{
    struct timespec time = {.tv_sec = (time_t)(time_us / SECOND_US),
                            .tv_nsec = (long)(time_us % SECOND_US * MICROSECOND_NS)};
    pthread_mutex_unlock(&outputs->lock);
    sem_clockwait(&outputs->wake, CLOCK_MONOTONIC, &time);
    pthread_mutex_lock(&outputs->lock);
}

static void begin_winding_down(struct outputs *outputs)
{
    struct board *board = &outputs->board;
    board_wind_down(board,
                    outputs->winding_down ? board->last_pulse_us : clock_now_us() + DRAIN_US);
    outputs->winding_down = true;
}

static void drain(struct outputs *outputs)
{
    struct board *board = &outputs->board;
    begin_winding_down(outputs);
    for (;;) {
        uint64_t now_us = clock_now_us(), next_us = board_step(board, now_us);
        if (!board_is_metering(board, now_us))
            break;
        sleep_until(outputs, next_us);
    }
    unsigned owed = board->queue->pulses[0] + board->queue->pulses[1];
    if (owed)
        log_line(LOG_WARNING, "the meters are owed %u pulses, which only a restart gives", owed);
}

static void *run(void *context)
{
    struct outputs *outputs = context;
    pthread_setname_np(pthread_self(), "outputs");
    pthread_mutex_lock(&outputs->lock);
    while (!outputs->stopping)
        sleep_until(outputs, board_step(&outputs->board, clock_now_us()));
    drain(outputs);
    pthread_mutex_unlock(&outputs->lock);
    return NULL;
}

static void destroy(struct outputs *outputs)
{
    board_release(&outputs->board);
    rumble_stop(outputs->rumble);
    keeper_unmap(outputs->board.queue, sizeof *outputs->board.queue);
    free(outputs);
}

int outputs_start(const struct outputs_options *options, struct outputs **outputs,
                  struct gyre_error *error)
{
    struct outputs *self = calloc(1, sizeof *self);
    struct meter_queue *queue = self ? keeper_map("meters", sizeof *queue) : NULL;
    if (!queue) {
        free(self);
        return gyre_fail(error, -ENOMEM, "out of memory");
    }
    pthread_mutex_init(&self->lock, NULL);
    sem_init(&self->wake, false, 0);
    /* The unit's ExecStopPost puts out each LED that is noted there. */
    board_init(&self->board, options->folder, getenv("RUNTIME_DIRECTORY"), queue);
    board_name(&self->board, options->names);

    int status = options->input ? rumble_start(options->input, &self->rumble) : 0;
    if (status == 0)
        status = -pthread_create(&self->thread, NULL, run, self);
    if (status < 0) {
        destroy(self);
        return gyre_fail(error, status, "cannot start the outputs: %s", strerror(-status));
    }
    *outputs = self;
    return 0;
}

bool outputs_wind_down(struct outputs *outputs)
{
    pthread_mutex_lock(&outputs->lock);
    begin_winding_down(outputs);
    bool busy = board_is_metering(&outputs->board, clock_now_us());
    pthread_mutex_unlock(&outputs->lock);
    sem_post(&outputs->wake);
    return busy;
}

void outputs_stop(struct outputs *outputs)
{
    if (!outputs)
        return;
    outputs->stopping = true;
    sem_post(&outputs->wake);
    pthread_join(outputs->thread, NULL);
    destroy(outputs);
}

void outputs_signal(struct outputs *outputs, struct output_signals signals)
{
    struct board *board = &outputs->board;
    unsigned lit = signals.accepting << OUTPUT_LOCKOUT, pulses = 0;
    for (int i = 0; i < GYRE_SEATS; i++) {
        lit |= signals.lamps[i] << (OUTPUT_LAMP + i);
        board->queue->pulses[i] += signals.meter_pulses[i];
        pulses |= signals.meter_pulses[i];
    }
    if (atomic_exchange(&board->wishes.lit, lit) != lit || pulses)
        sem_post(&outputs->wake);
}

void outputs_rumble(struct outputs *outputs, int seat, int percent, int milliseconds)
{
    if (outputs->rumble)
        rumble_play(outputs->rumble, seat, percent, milliseconds);
}

void outputs_test(struct outputs *outputs, enum output output)
{
    outputs->board.wishes.tests |= 1U << output;
    sem_post(&outputs->wake);
}

void outputs_rename(struct outputs *outputs, const char *const names[OUTPUT_COUNT])
{
    pthread_mutex_lock(&outputs->lock);
    board_name(&outputs->board, names);
    pthread_mutex_unlock(&outputs->lock);
    sem_post(&outputs->wake);
}

struct output_status outputs_status(struct outputs *outputs, enum output output)
{
    const struct board_output *all = outputs->board.outputs;
    pthread_mutex_lock(&outputs->lock);
    struct output_status status = all[all[output].driver].led.status;
    pthread_mutex_unlock(&outputs->lock);
    return status;
}
