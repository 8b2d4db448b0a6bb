/* Decides when ticks fall due: 60 a second by the clock, drawn into step with a screen that is
 * near that rate, so that each flip shows exactly one. Times are monotonic microseconds. */
#ifndef DAEMON_PACER_H
#define DAEMON_PACER_H

#include <stdint.h>

/* After a longer stall than this, the lost time is not made up. */
enum { PACER_MAX_CATCH_UP = 15 };

struct pacer {
    int64_t next_ns;
};

/* The first tick is due at once. */
struct pacer pacer_start(uint64_t now_us);
/* Takes the ticks that have fallen due, and returns their count. */
int pacer_take_due(struct pacer *pacer, uint64_t now_us);
uint64_t pacer_next_us(const struct pacer *pacer);

void pacer_follow_vblank(struct pacer *pacer, uint64_t vblank_us, int refresh_millihertz);

#endif
