/* The nose gun, the passengers' door guns, and their shots. Missiles leave as the nose gun fires.
 */
#ifndef GAME_GUNS_H
#define GAME_GUNS_H

#include "game/state.h"

enum {
    GUN_RELOAD = 6,
    MAX_AIM_BEND = GYRE_FIX(22),
    DOOR_RELOAD = 48,    /* for one passenger; they take turns */
    MISSILE_RELOAD = 40, /* at the first level */
    CANNON_DAMAGE = 2,
};

void guns_tick(struct game *game, struct player *player);
void shots_tick(struct game *game);

#endif
