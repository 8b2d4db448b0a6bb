/* Takes what the coin mechanism has judged, and sees it safely into the latch. */
#ifndef PLATFORM_INPUT_TILL_H
#define PLATFORM_INPUT_TILL_H

#include "platform/input/coin.h"
#include "platform/input/controller.h"
#include "platform/input/escrow.h"

/* What passes from one run to the next. Zeroed, it is ready. */
struct till_memory {
    struct coin_mech mech;
    struct escrow escrow;
};

struct till {
    struct coin_mech *mech;
    struct escrow *escrow;
    struct input_books books;
    struct latch *latch;
    atomic_uint lost_coins, jams; /* not yet taken */
};

/* Counts again the coins that the last run read and did not get into the books: this many. */
unsigned till_recover(struct till *till, uint64_t now_us);

/* Makes a device's coin switches those that its controller binds, or none if that is NULL.
 * One that stays is left as it is. */
void till_connect(struct till *till, uint64_t device, const struct controller *controller,
                  uint64_t now_us);
/* Moves each of a device's switches to where its controller says that it is. */
void till_catch_up(struct till *till, uint64_t device, const struct controller *controller,
                   uint64_t now_us);
/* Ignores a key that is no coin switch. */
void till_edge(struct till *till, uint64_t device, unsigned code, bool closed, uint64_t time_us);

/* When time alone will next change something, or UINT64_MAX. */
uint64_t till_deadline(const struct till *till);
void till_pass_time(struct till *till, uint64_t now_us);

/* For any thread. */
struct input_mishaps till_take_mishaps(struct till *till);

#endif
