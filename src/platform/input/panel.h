/* Every controller in use, seated and merged into one control panel that writes to a latch.
 * One thread drives it; any thread may list it. */
#ifndef PLATFORM_INPUT_PANEL_H
#define PLATFORM_INPUT_PANEL_H

#include "platform/input/controller.h"
#include "platform/input/input.h"

#include <pthread.h>

struct panel_slot {
    bool used;
    struct input_device_info info;
    struct controller controller;
};

struct panel {
    struct latch *latch;
    pthread_mutex_t lock; /* over each slot's `used` and `info` */
    struct panel_slot slots[INPUT_MAX_DEVICES];
};

void panel_init(struct panel *panel, struct latch *latch);

/* A gamepad gets the first of the seats that have fewest, and keeps it. NULL if the panel is full.
 * Keeps none of its arguments. */
struct panel_slot *panel_plug(struct panel *panel, const struct libevdev *device,
                              const struct layout *layout, const char *node);
/* Releases whatever the device held. */
void panel_unplug(struct panel *panel, struct panel_slot *slot);

void panel_feed(struct panel *panel, struct panel_slot *slot, const struct input_event *event);

int panel_list(struct panel *panel, struct input_device_info devices[INPUT_MAX_DEVICES]);

#endif
