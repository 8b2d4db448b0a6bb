/* Carries the input test's view from one writing thread to any other, with no lock.
 * Zeroed, it is ready. */
#ifndef PLATFORM_INPUT_SHARED_VIEW_H
#define PLATFORM_INPUT_SHARED_VIEW_H

#include "platform/input/input.h"

enum { VIEW_WORDS = sizeof(struct input_view) / sizeof(unsigned) };

struct shared_view {
    atomic_uint edition; /* odd while it is being written */
    atomic_uint words[VIEW_WORDS];
};

void shared_view_write(struct shared_view *shared, const struct input_view *view);
/* Returns false, leaving `view` alone, if it met a write. */
bool shared_view_read(struct shared_view *shared, struct input_view *view);

#endif
