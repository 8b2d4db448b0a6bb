/* The enemy's homing missile, which is itself an enemy. */
#ifndef GAME_ENEMIES_MISSILE_H
#define GAME_ENEMIES_MISSILE_H

#include "game/state.h"

enum {
    ENEMY_MISSILE_FUEL = SECONDS(3)
}; /* the age at which it stops homing, and its flame goes out */

/* From the launcher's middle. It is as worthless as its launcher. */
void enemy_missile_launch(struct game *game, const struct enemy *launcher, gyre_fix heading);

#endif
