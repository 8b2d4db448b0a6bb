/* What the stick does, in either style: to a craft, and to whatever is steered as a craft is. A
 * stick is at most 1 long, as gyre_seat_direction gives it. */
#ifndef GAME_STEERING_H
#define GAME_STEERING_H

#include "game/state.h"

enum { STORM_FRICTION = GYRE_FIX(0.028) }; /* the share of its speed that a craft loses in a tick */

/* The most that a heading changes in a tick, in each style. */
struct turn_rates {
    gyre_fix direct, classic;
};

struct steered {
    gyre_fix heading;
    struct gyre_vec
        push;       /* on the screen, at most 1 long; in classic steering, along the heading */
    gyre_fix brake; /* up to 1, by pulling back in classic steering */
};

/* One tick of the stick, for something that faced `heading`. */
struct steered steering_read(enum steering style, struct gyre_vec stick, gyre_fix heading,
                             struct turn_rates rates);

/* One tick of free flight, with the act's drift, wind and edges. It reads the craft's `held`
 * buttons and its `burst`, and changes only `at`, `velocity`, `heading`, `thrust` and `sling`: so a
 * copy of a player can be flown ahead, to see where some controls would take it. */
void steering_fly(const struct game *game, struct player *craft, struct gyre_vec stick);

#endif
