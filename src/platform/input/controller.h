/* What one device holds, as its events tell it. It starts at rest: a key that was down before
 * the device was opened does nothing until it is pressed again. */
#ifndef PLATFORM_INPUT_CONTROLLER_H
#define PLATFORM_INPUT_CONTROLLER_H

#include "platform/input/coin.h"
#include "platform/input/layout.h"
#include "platform/input/stick.h"

/* The values of an EV_KEY event. */
enum { KEY_RELEASED, KEY_PRESSED, KEY_REPEATED };

struct controller {
    struct layout layout;
    int first_seat;
    struct {
        bool down;
        struct coin_switch coin;
    } keys[LAYOUT_MAX_BINDINGS]; /* one for each binding */
    struct stick stick, hat;     /* a gamepad's */
    uint8_t coins[GYRE_SEATS];   /* not yet taken */
};

void controller_init(struct controller *controller, const struct libevdev *device,
                     const struct layout *layout, int first_seat);
void controller_feed(struct controller *controller, const struct input_event *event);

/* What it holds at a seat, and the coins that it has taken in there since the last call. */
struct gyre_seat controller_take(struct controller *controller, int seat);

/* Bit i for seat i. */
unsigned controller_seats(const struct controller *controller);

#endif
