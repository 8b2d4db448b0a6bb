/* One tick's controls. Devices, the control socket and replays all reduce to this. */
#ifndef GYRE_CONTROLS_H
#define GYRE_CONTROLS_H

#include <gyre/fixed.h>

#include <stdint.h>

enum { GYRE_TICKS_PER_SECOND = 60, GYRE_SEATS = 2, GYRE_STICK_MAX = 8 };

enum gyre_button {
    GYRE_BUTTON_UP = 1 << 0,
    GYRE_BUTTON_DOWN = 1 << 1,
    GYRE_BUTTON_LEFT = 1 << 2,
    GYRE_BUTTON_RIGHT = 1 << 3,
    GYRE_BUTTON_FIRE = 1 << 4,
    GYRE_BUTTON_GYRE = 1 << 5,
    GYRE_BUTTON_BOMB = 1 << 6,
    GYRE_BUTTON_START = 1 << 7,
    GYRE_BUTTON_TEST = 1 << 8,
    GYRE_BUTTON_SERVICE = 1 << 9, /* each press is one service credit */
};
enum { GYRE_BUTTONS = 10 };

/* The name of button 1 << i, in lower case: "up", "down" and so on. NULL ends the list. */
extern const char *const gyre_button_names[GYRE_BUTTONS + 1];

struct gyre_seat {
    uint16_t buttons;        /* those held */
    int8_t stick_x, stick_y; /* an analogue stick, to +-GYRE_STICK_MAX; 0 in its dead zone */
    uint8_t coins;           /* dropped through this seat's chute during this tick */
};

struct gyre_controls {
    struct gyre_seat seats[GYRE_SEATS];
};

/* Where the seat points, at most 1 long: by its direction buttons if any is held (opposites
 * cancel), otherwise by its analogue stick. */
struct gyre_vec gyre_seat_direction(const struct gyre_seat *seat);

#endif
