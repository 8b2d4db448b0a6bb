/* Tells a coin from the bounce of its switch, by the times of the switch's edges alone. */
#ifndef PLATFORM_INPUT_COIN_H
#define PLATFORM_INPUT_COIN_H

#include <stdbool.h>
#include <stdint.h>

/* A switch that closes again sooner than this is bouncing. It is longer than one poll of a slow
 * USB encoder, and shorter than the 20 ms between the pulses of a fast acceptor. */
enum { COIN_BOUNCE_US = 12000 };

/* Zeroed, it is open and ready. */
struct coin_switch {
    bool closed;
    uint64_t ready_us;
};

/* Returns whether this edge is a coin. A pulse counts as it begins, however short it proves. */
bool coin_switch_edge(struct coin_switch *coin, bool closed, uint64_t time_us);

#endif
