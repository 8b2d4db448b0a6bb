#include "platform/input/stick.h"

#include <stdlib.h>

/* Worn sticks rest well off centre, and few reach the rim in every direction. */
#define DEAD_ZONE GYRE_FIX(0.2)
#define FULL_TILT GYRE_FIX(0.9)

/* The least span that has a centre, as in -1 to 1. A stick with no more is four switches. */
enum { SWITCH_SPAN = 2 };

static int64_t span(const struct axis *axis)
{
    return (int64_t)axis->high - axis->low;
}

static struct axis open_axis(const struct libevdev *device, unsigned code)
{
    return (struct axis){.code = code,
                         .low = libevdev_get_abs_minimum(device, code),
                         .high = libevdev_get_abs_maximum(device, code)};
}

struct stick stick_open(const struct libevdev *device, unsigned x_code)
{
    struct stick stick = {.x = open_axis(device, x_code), .y = open_axis(device, x_code + 1)};
    stick.digital = x_code == ABS_HAT0X || span(&stick.x) <= SWITCH_SPAN;
    return stick;
}

void stick_move(struct stick *stick, unsigned code, int32_t value)
{
    struct axis *axis = code == stick->x.code ? &stick->x : &stick->y;
    if (code != axis->code || span(axis) < SWITCH_SPAN)
        return;
    int64_t within = gyre_clamp(value, axis->low, axis->high);
    axis->position = (2 * within - axis->low - axis->high) * GYRE_ONE / span(axis);
}

static unsigned direction(const struct axis *axis, unsigned less, unsigned more)
{
    if (abs(axis->position) < GYRE_ONE / 2)
        return 0;
    return axis->position < 0 ? less : more;
}

/* Rounds away from the centre at a half, so that left mirrors right. */
static int8_t quantise(gyre_fix part, gyre_fix length, gyre_fix tilt)
{
    int steps = ((int64_t)abs(part) * tilt * GYRE_STICK_MAX / length + GYRE_ONE / 2) / GYRE_ONE;
    return part < 0 ? -steps : steps;
}

void stick_read(const struct stick *stick, struct gyre_seat *seat)
{
    if (stick->digital) {
        seat->buttons |= direction(&stick->x, GYRE_BUTTON_LEFT, GYRE_BUTTON_RIGHT) |
                         direction(&stick->y, GYRE_BUTTON_UP, GYRE_BUTTON_DOWN);
        return;
    }
    /* The dead zone is round, so it does not bend a direction toward the axes. */
    gyre_fix length = gyre_vec_length((struct gyre_vec){stick->x.position, stick->y.position});
    if (length <= DEAD_ZONE)
        return;
    gyre_fix tilt = gyre_div(gyre_min(length, FULL_TILT) - DEAD_ZONE, FULL_TILT - DEAD_ZONE);
    seat->stick_x = quantise(stick->x.position, length, tilt);
    seat->stick_y = quantise(stick->y.position, length, tilt);
}
