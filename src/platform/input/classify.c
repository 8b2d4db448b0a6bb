#include "platform/input/classify.h"

enum { VENDOR_YUBICO = 0x1050 };

static unsigned count_keys(const struct libevdev *device, unsigned first, unsigned last)
{
    unsigned count = 0;
    for (unsigned code = first; code <= last; code++)
        count += has_key(device, code);
    return count;
}

static bool has_top_rows(const struct libevdev *device)
{
    return count_keys(device, KEY_ESC, KEY_S) == KEY_S - KEY_ESC + 1;
}

static bool can_steer(const struct libevdev *device)
{
    return libevdev_has_event_code(device, EV_ABS, ABS_X) ||
           libevdev_has_event_code(device, EV_ABS, ABS_HAT0X) || has_key(device, BTN_DPAD_UP) ||
           has_key(device, BTN_TRIGGER_HAPPY1);
}

/* Mice with many buttons, and drawing tablets, spill into the joystick's codes. */
static bool points(const struct libevdev *device)
{
    return has_key(device, BTN_LEFT) || has_key(device, BTN_TOUCH) || has_key(device, BTN_STYLUS);
}

/* A television's remote, heard through HDMI, has arrows and digits: its 5 must not be a coin.
 * The media and system halves of a USB keyboard declare arrows too. */
static bool is_remote_control(const struct libevdev *device)
{
    return libevdev_get_id_bustype(device) == BUS_CEC || has_key(device, KEY_PLAYPAUSE) ||
           has_key(device, KEY_PLAY) || has_key(device, KEY_SLEEP);
}

enum device_kind classify(const struct libevdev *device)
{
    /* A security key declares a whole keyboard, and its passwords have digits in them. */
    if (libevdev_get_id_vendor(device) == VENDOR_YUBICO ||
        libevdev_has_property(device, INPUT_PROP_ACCELEROMETER))
        return DEVICE_OTHER;
    if (has_top_rows(device))
        return DEVICE_KEYBOARD;
    if (count_keys(device, BTN_JOYSTICK, BTN_THUMBR) && can_steer(device) && !points(device))
        return DEVICE_GAMEPAD;
    return is_remote_control(device) ? DEVICE_OTHER : DEVICE_SWITCHES;
}
