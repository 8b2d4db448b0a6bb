/* How a device is named, to people and in the bindings. Every text is printable UTF-8. */
#ifndef PLATFORM_INPUT_IDENTITY_H
#define PLATFORM_INPUT_IDENTITY_H

#include "platform/input/input.h"

#include <libevdev/libevdev.h>

void identity_name(const struct libevdev *device, char name[INPUT_NAME_SIZE]);

/* Such as "0079:0006 Generic USB Joystick at usb-3f980000.usb-1.2/input0". Two encoders of one
 * make differ only in their ports. Stored bindings are found by it, so its form is fixed. */
void identity_of(const struct libevdev *device, char identity[BINDINGS_IDENTITY_SIZE]);

#endif
