#include "platform/input/latch.h"

enum { BUTTON_BITS = 0xffff, STICK_X_SHIFT = 16, STICK_Y_SHIFT = 24 };

void latch_write(struct latch *latch, int seat, struct gyre_seat state)
{
    struct latch_seat *shared = &latch->seats[seat];
    /* The press goes first, or a read between the two would see it on two ticks. */
    atomic_fetch_or(&shared->pressed, state.buttons & ~atomic_load(&shared->held));
    atomic_store(&shared->held, state.buttons | (unsigned)(uint8_t)state.stick_x << STICK_X_SHIFT |
                                    (unsigned)(uint8_t)state.stick_y << STICK_Y_SHIFT);
    atomic_fetch_add(&shared->coins, state.coins);
}

void latch_read(struct latch *latch, struct gyre_controls *controls)
{
    for (int i = 0; i < GYRE_SEATS; i++) {
        struct latch_seat *shared = &latch->seats[i];
        struct gyre_seat *seat = &controls->seats[i];

        unsigned held = atomic_load(&shared->held);
        seat->buttons |= (held & BUTTON_BITS) | atomic_exchange(&shared->pressed, 0);
        if (held >> STICK_X_SHIFT) {
            seat->stick_x = (int8_t)(held >> STICK_X_SHIFT);
            seat->stick_y = (int8_t)(held >> STICK_Y_SHIFT);
        }

        unsigned waiting = atomic_load(&shared->coins), room = UINT8_MAX - seat->coins;
        unsigned coins = waiting < room ? waiting : room;
        atomic_fetch_sub(&shared->coins, coins);
        seat->coins += coins;
    }
}
