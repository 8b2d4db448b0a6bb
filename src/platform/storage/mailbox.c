#include "platform/storage/mailbox.h"

#include <stddef.h>

void mailbox_put(struct mailbox *mailbox, const struct posting *posting)
{
    struct posting *slot = atomic_exchange(&mailbox->waiting, NULL);
    if (!slot) {
        mailbox->filled_last = !mailbox->filled_last;
        slot = &mailbox->slots[mailbox->filled_last];
        *slot = (struct posting){0};
    }
    for (int i = 0; i < BOOK_COUNTERS; i++)
        slot->entries[i] += posting->entries[i];
    for (int i = 0; i < posting->scores.count; i++)
        stored_scores_add(&slot->scores, &posting->scores.rows[i]);
    slot->purse = posting->purse;
    atomic_store(&mailbox->waiting, slot);
}

bool mailbox_take(struct mailbox *mailbox, struct posting *posting)
{
    const struct posting *slot = atomic_exchange(&mailbox->waiting, NULL);
    if (slot)
        *posting = *slot;
    return slot != NULL;
}
