/* Power-ups, which some enemies drop. Each drifts about the screen until it is collected, by a
 * touch or by a ring, or its time runs out. */
#ifndef GAME_PICKUPS_H
#define GAME_PICKUPS_H

#include "game/state.h"

enum {
    PICKUP_TICKS = SECONDS(12),
    PICKUP_REACH = GYRE_FIX(28),
    SURPLUS_POINTS = 2000, /* for one that the craft has no room for */
};

/* Does nothing for PICKUP_NONE. */
void pickup_drop(struct game *game, enum pickup_kind kind, struct gyre_vec at);
void pickups_tick(struct game *game);
/* A crash costs a level of the gun and one of missiles, and leaves one of them to win back. */
void pickups_spill(struct game *game, struct player *player);

#endif
