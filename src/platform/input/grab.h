/* Keeps a controller's keys from the console. A grab hides every key from every other reader,
 * so it has to spare a release that the console awaits, and a power key that logind does. */
#ifndef PLATFORM_INPUT_GRAB_H
#define PLATFORM_INPUT_GRAB_H

#include "platform/input/classify.h"

#include <systemd/sd-event.h>

struct grab {
    struct libevdev *device;
    enum device_kind kind;
    const char *node;
    sd_event_source *timer;
    enum { GRAB_FREE, GRAB_AWAITING_RELEASE, GRAB_HELD, GRAB_LENT, GRAB_REFUSED } state;
};

/* `console_is_deaf` says that the console in front ignores its keyboard. */
bool grab_is_wanted(const struct libevdev *device, enum device_kind kind, bool console_is_deaf);

/* Borrows its arguments. Returns 0 or a negative errno. */
int grab_start(struct grab *grab, sd_event *loop, struct libevdev *device, enum device_kind kind,
               const char *node);
/* Accepts a zeroed grab. The device is let go when its file is closed. */
void grab_end(struct grab *grab);

/* Call whenever the device's events have been read to their end. */
void grab_update(struct grab *grab);

/* Whether it has to know of every key that is down, bound or not. */
bool grab_watches_keys(const struct grab *grab);

/* The power key went down. If that was hidden, lets go for a while, so that logind hears the key
 * repeat or be pressed again. */
void grab_lend(struct grab *grab);

#endif
