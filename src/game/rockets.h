/* The rockets that finish what a ring has caught. They never miss, as homing missiles may. */
#ifndef GAME_ROCKETS_H
#define GAME_ROCKETS_H

#include "game/state.h"

enum { MISSILE_DAMAGE = 2 };

/* Locks the enemy, which is harmless from then on. */
void rocket_launch(struct game *game, const struct player *player, struct enemy *target);
/* For a sturdy enemy: the rocket only wounds it, and armour stops that. */
void rocket_strike(struct game *game, const struct player *player, struct enemy *target,
                   int damage);
/* From the left wing if `side` is -1, or the right if it is 1. It finds its own target. */
void missile_launch(struct game *game, const struct player *player, int side);
void rockets_tick(struct game *game);

#endif
