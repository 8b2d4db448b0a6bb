/* What one device's keys mean, and what it holds, as its events tell it. It starts at rest: a key
 * that was down before the device was opened does nothing until it is pressed again. */
#ifndef PLATFORM_INPUT_CONTROLLER_H
#define PLATFORM_INPUT_CONTROLLER_H

#include "platform/input/input.h"
#include "platform/input/key_set.h"
#include "platform/input/layout.h"
#include "platform/input/stick.h"

/* The values of an EV_KEY event. */
enum { KEY_RELEASED, KEY_PRESSED, KEY_REPEATED };

enum {
    OPERATOR_CONTROLS = CONTROL_COIN | GYRE_BUTTON_SERVICE | GYRE_BUTTON_TEST,
    MENU_CONTROLS = GYRE_BUTTON_UP | GYRE_BUTTON_DOWN | GYRE_BUTTON_LEFT | GYRE_BUTTON_RIGHT |
                    GYRE_BUTTON_FIRE | GYRE_BUTTON_GYRE | GYRE_BUTTON_START | GYRE_BUTTON_TEST,
};

static inline bool is_players_control(unsigned control)
{
    return control && !(control & OPERATOR_CONTROLS);
}

struct controller {
    struct layout layout;
    int first_seat;
    int count;
    struct binding bindings[INPUT_MAX_BINDINGS]; /* in force, with the panel's own seats */
    struct key_set down, held;                   /* the keys that are down, and those that count */
    struct stick stick, hat;                     /* a gamepad's */
};

/* It has no bindings until it is laid out. */
void controller_init(struct controller *controller, const struct libevdev *device,
                     const struct layout *layout, int first_seat);

/* Puts the layout in force, with any changes. A gamepad moves to the seat that its changes name.
 * Returns false, having ignored the changes, if they take away a control that the menu needs. */
bool controller_lay_out(struct controller *controller, const struct device_bindings *changes,
                        bool free_play);

/* Its control is CONTROL_NONE if the key is unbound. */
struct binding controller_meaning(const struct controller *controller, unsigned code);
/* What it holds at a seat. Coins are not its business. */
struct gyre_seat controller_read(const struct controller *controller, int seat);

/* Every control that it has a key for. */
unsigned controller_controls(const struct controller *controller);
/* Bit i for seat i. */
unsigned controller_seats(const struct controller *controller);

#endif
