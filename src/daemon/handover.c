#include "daemon/handover.h"

/* Each holder keeps its place combined with the one that it begins with, so that all begin at 0. */
enum { READER_BEGINS = 1, WRITER_BEGINS = 2, PLACE = 3, FRESH = 4 };

unsigned latest_to_fill(const struct latest *latest)
{
    return latest->writer ^ WRITER_BEGINS;
}

void latest_hand_over(struct latest *latest)
{
    unsigned traded = atomic_exchange(&latest->between, latest_to_fill(latest) | FRESH);
    latest->writer = (traded & PLACE) ^ WRITER_BEGINS;
}

unsigned latest_to_read(struct latest *latest)
{
    if (atomic_load(&latest->between) & FRESH) {
        unsigned traded = atomic_exchange(&latest->between, latest->reader ^ READER_BEGINS);
        latest->reader = (traded & PLACE) ^ READER_BEGINS;
    }
    return latest->reader ^ READER_BEGINS;
}
