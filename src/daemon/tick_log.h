/* --trace, --record and --sound. The frame thread queues each tick; the event loop's thread writes
 * them. */
#ifndef DAEMON_TICK_LOG_H
#define DAEMON_TICK_LOG_H

#include "cabinet/cabinet.h"
#include "cabinet/replay.h"
#include "daemon/options.h"
#include "platform/audio/mixer.h"

#include <systemd/sd-event.h>

struct tick_log;

/* Opens whichever files the options name. */
int tick_log_open(sd_event *loop, const struct options *options, const struct mixer_setup *mixer,
                  struct tick_log **log, struct gyre_error *error);
/* Before the first order or tick. */
void tick_log_begin(struct tick_log *log, const struct run_setup *setup,
                    const struct cabinet *cabinet);
/* Writes what is still queued; the loop must have stopped. Fails if any write did. */
int tick_log_close(struct tick_log *log, struct gyre_error *error);

/* The frame thread's side; none waits. Begin a tick only when there is room. Add the orders that
 * came before it, and then the tick itself, just run. */
bool tick_log_has_failed(const struct tick_log *log);
bool tick_log_has_room(const struct tick_log *log);
void tick_log_order(struct tick_log *log, const struct order *order);
void tick_log_add(struct tick_log *log, const struct cabinet *cabinet,
                  const struct sound_moment *moment);

#endif
