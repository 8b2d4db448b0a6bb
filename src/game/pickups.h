/* Power-ups, which some enemies drop. */
#ifndef GAME_PICKUPS_H
#define GAME_PICKUPS_H

#include "game/state.h"

/* Does nothing for PICKUP_NONE. */
void pickup_drop(struct game *game, enum pickup_kind kind, struct gyre_vec at);

#endif
