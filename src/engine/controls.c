#include <gyre/controls.h>

#include <stddef.h>

const char *const gyre_button_names[GYRE_BUTTONS + 1] = {
    "up", "down", "left", "right", "fire", "gyre", "bomb", "start", "test", "service", NULL};

static gyre_fix axis(unsigned buttons, unsigned less, unsigned more)
{
    return gyre_from_int(((buttons & more) != 0) - ((buttons & less) != 0));
}

struct gyre_vec gyre_seat_direction(const struct gyre_seat *seat)
{
    struct gyre_vec direction = {gyre_from_int(seat->stick_x) / GYRE_STICK_MAX,
                                 gyre_from_int(seat->stick_y) / GYRE_STICK_MAX};
    if (seat->buttons & (GYRE_BUTTON_UP | GYRE_BUTTON_DOWN | GYRE_BUTTON_LEFT | GYRE_BUTTON_RIGHT))
        direction = (struct gyre_vec){axis(seat->buttons, GYRE_BUTTON_LEFT, GYRE_BUTTON_RIGHT),
                                      axis(seat->buttons, GYRE_BUTTON_UP, GYRE_BUTTON_DOWN)};
    gyre_fix length = gyre_vec_length(direction);
    if (length <= GYRE_ONE)
        return direction;
    return (struct gyre_vec){gyre_div(direction.x, length), gyre_div(direction.y, length)};
}
