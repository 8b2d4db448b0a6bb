/* Enemy bullets, and the bomb that answers them. */
#ifndef GAME_BULLETS_H
#define GAME_BULLETS_H

#include "game/state.h"

enum { BOMB_SAFETY_TICKS = SECONDS(1), BOMB_REACH = GYRE_FIX(140), BOMB_DAMAGE = 8 };

/* Smaller than it looks, so a near miss is a miss. */
static inline gyre_fix bullet_radius(const struct bullet *bullet)
{
    return bullet->heavy ? GYRE_FIX(4) : GYRE_FIX(2);
}

void bullets_tick(struct game *game);
/* Also calls off every attack that is announced or under way. */
void bullets_clear(struct game *game);

/* Clears the bullets, and wounds the enemies in its reach. Does nothing without stock. */
void bomb_drop(struct game *game, struct player *player);

#endif
