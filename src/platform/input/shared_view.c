#include "platform/input/shared_view.h"

#include <string.h>

_Static_assert(VIEW_WORDS * sizeof(unsigned) == sizeof(struct input_view), "whole words");

void shared_view_write(struct shared_view *shared, const struct input_view *view)
{
    unsigned words[VIEW_WORDS];
    memcpy(words, view, sizeof words);
    shared->edition++;
    for (int i = 0; i < VIEW_WORDS; i++)
        atomic_store_explicit(&shared->words[i], words[i], memory_order_release);
    shared->edition++;
}

bool shared_view_read(struct shared_view *shared, struct input_view *view)
{
    unsigned words[VIEW_WORDS], edition = shared->edition;
    for (int i = 0; i < VIEW_WORDS; i++)
        words[i] = atomic_load_explicit(&shared->words[i], memory_order_acquire);
    if (edition % 2 || edition != shared->edition)
        return false;
    memcpy(view, words, sizeof words);
    return true;
}
