/* Survivors: waiting, winched, carried, scattered, and set down at a helipad. */
#ifndef GAME_SURVIVORS_H
#define GAME_SURVIVORS_H

#include "game/state.h"

enum { BANKING_POINTS = 300 }; /* times the square of the load */

/* Moves them, and the helipads, with the ground. */
void survivors_tick(struct game *game);

/* Those aboard and those on the winch. */
int survivors_load(const struct game *game, const struct player *player);
/* False if the craft is full. */
bool survivor_winch(struct game *game, struct survivor *survivor, const struct player *player);
void survivors_scatter(struct game *game, struct player *player);

/* One tick toward banking, if the craft is over a helipad. */
void survivors_approach_helipad(struct game *game, struct player *player);
/* Sets down the whole load, and pays for it. */
void survivors_bank(struct game *game, struct player *player);

#endif
