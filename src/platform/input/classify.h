/* What kind of thing a device is, judged by what it declares. */
#ifndef PLATFORM_INPUT_CLASSIFY_H
#define PLATFORM_INPUT_CLASSIFY_H

#include <libevdev/libevdev.h>
#include <stdbool.h>

enum device_kind {
    DEVICE_OTHER,    /* not for playing with, whatever keys it has */
    DEVICE_KEYBOARD, /* a whole one, or an encoder that poses as one */
    DEVICE_GAMEPAD,  /* or a joystick */
    DEVICE_SWITCHES, /* a controller if any of its keys is bound, as with gpio-key */
};

enum device_kind classify(const struct libevdev *device);

static inline bool has_key(const struct libevdev *device, unsigned code)
{
    return libevdev_has_event_code(device, EV_KEY, code);
}

#endif
