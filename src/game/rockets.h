/* The rockets that finish what a ring has caught. They never miss. */
#ifndef GAME_ROCKETS_H
#define GAME_ROCKETS_H

#include "game/state.h"

/* Locks the enemy, which is harmless from then on. */
void rocket_launch(struct game *game, const struct player *player, struct enemy *target);
void rockets_tick(struct game *game);

#endif
