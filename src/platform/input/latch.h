/* Carries controls from one writing thread to the frame thread, with no lock.
 * A tap between two reads lasts one tick, and no coin is dropped. Zeroed, it is ready. */
#ifndef PLATFORM_INPUT_LATCH_H
#define PLATFORM_INPUT_LATCH_H

#include <gyre/controls.h>

#include <stdatomic.h>
#include <stdbool.h>

struct latch {
    struct latch_seat {
        /* The low half is what is held; the high half, what was tapped since the last read. One
         * word holds both, so that no read sees half of a press and takes it for two. */
        atomic_uint buttons, stick;
        atomic_uint coins;
    } seats[GYRE_SEATS];
};

/* Says what a seat (from 0) holds from now on. Its coins are added to those waiting. */
void latch_write(struct latch *latch, int seat, struct gyre_seat state);
void latch_add_coins(struct latch *latch, int seat, unsigned coins);
/* Whether any are waiting. */
bool latch_has_coins(struct latch *latch);

/* Merges one tick's worth into `controls`. Coins that do not fit wait for the next tick. */
void latch_read(struct latch *latch, struct gyre_controls *controls);

#endif
