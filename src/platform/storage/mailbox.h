/* Carries postings from one thread to another. One that has not been taken yet absorbs the next,
 * so the box is never full, however long the taker stays away. Zeroed, it is ready. */
#ifndef PLATFORM_STORAGE_MAILBOX_H
#define PLATFORM_STORAGE_MAILBOX_H

#include "support/books.h"

#include <stdatomic.h>

struct mailbox {
    struct posting slots[2]; /* the taker may still be reading the one that was filled last */
    int filled_last;
    _Atomic(struct posting *) waiting;
};

/* Neither call waits. */
void mailbox_put(struct mailbox *mailbox, const struct posting *posting);
bool mailbox_take(struct mailbox *mailbox, struct posting *posting);

#endif
