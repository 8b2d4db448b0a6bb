/* One open evdev node, which feeds its events to the panel until it is unplugged. */
#ifndef PLATFORM_INPUT_DEVICE_H
#define PLATFORM_INPUT_DEVICE_H

#include "platform/input/panel.h"

#include <systemd/sd-event.h>

/* What all devices share. It must outlive them. */
struct device_host {
    sd_event *loop;
    struct panel *panel;
    struct input_options options;
};

struct device;

/* Returns 0 or a negative errno. Gives NULL for a node that is no controller, having closed it. */
int device_open(const struct device_host *host, const char *node, struct device **device);
void device_close(struct device *device);

/* Releases its controls and says that it is gone, unless it has noticed that itself. */
void device_unplugged(struct device *device);

#endif
