/* A pair of absolute axes, as an analogue stick or as four switches. */
#ifndef PLATFORM_INPUT_STICK_H
#define PLATFORM_INPUT_STICK_H

#include <gyre/controls.h>

#include <libevdev/libevdev.h>
#include <stdbool.h>

struct stick {
    struct axis {
        unsigned code;
        int32_t low, high;
        gyre_fix position; /* from -1 to 1 */
    } x, y;
    bool digital;
};

/* `x_code` is ABS_X or ABS_HAT0X. The stick is centred until it reports, because the kernel gives
 * an axis that has not reported yet as 0, which on many pads is hard left. */
struct stick stick_open(const struct libevdev *device, unsigned x_code);

/* Ignores other axes. A value beyond the declared range counts as its end. */
void stick_move(struct stick *stick, unsigned code, int32_t value);

/* Adds a digital stick to the seat's buttons, or sets the seat's stick from an analogue one. */
void stick_read(const struct stick *stick, struct gyre_seat *seat);

#endif
