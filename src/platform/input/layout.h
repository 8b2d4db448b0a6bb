/* Which of a device's keys does what. */
#ifndef PLATFORM_INPUT_LAYOUT_H
#define PLATFORM_INPUT_LAYOUT_H

#include "platform/input/bindings.h"
#include "platform/input/classify.h"

enum { LAYOUT_MAX_BINDINGS = 32 };

struct layout {
    const char *name; /* static */
    enum device_kind kind;
    bool guessed;
    int count;
    /* Only of keys that the device has. Seats count from the device's first. */
    struct binding bindings[LAYOUT_MAX_BINDINGS];
};

/* Returns false if the device is no controller. */
bool layout_choose(const struct libevdev *device, struct layout *layout);

#endif
