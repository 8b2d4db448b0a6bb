/* Two ways to hand things from one thread to one other, neither of which waits. They deal only in
 * places: the things themselves are in the caller's array. Zeroed, each is ready. */
#ifndef DAEMON_HANDOVER_H
#define DAEMON_HANDOVER_H

#include <stdatomic.h>
#include <stdbool.h>

/* Everything crosses, in order. The array's length must be a power of two. Fill the place
 * `added % length` and then raise `added`; read the place `taken % length` and then raise `taken`.
 */
struct queue {
    atomic_uint added, taken;
};

static inline unsigned queue_waiting(const struct queue *queue)
{
    return queue->added - queue->taken;
}

/* Only the latest crosses. Each thread owns a place, and trades it for the one between them. */
enum { LATEST_PLACES = 3 };

struct latest {
    atomic_uint between;
    unsigned writer, reader;
};

/* The writer fills this place whole, and then hands it over. */
unsigned latest_to_fill(const struct latest *latest);
void latest_hand_over(struct latest *latest);
/* The place that was last handed over, which is the reader's until its next call. */
unsigned latest_to_read(struct latest *latest);

#endif
