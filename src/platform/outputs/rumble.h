/* Shakes gamepads. It has a thread to itself, because a driver may take seconds to accept an
 * effect, and neither a coin nor a meter's coil can wait for that. */
#ifndef PLATFORM_OUTPUTS_RUMBLE_H
#define PLATFORM_OUTPUTS_RUMBLE_H

#include "platform/input/input.h"

struct rumble;

/* Borrows `input`. Returns 0 or a negative errno. */
int rumble_start(struct input *input, struct rumble **rumble);
void rumble_stop(struct rumble *rumble);

/* Never waits. */
void rumble_play(struct rumble *rumble, int seat, int percent, int milliseconds);

#endif
