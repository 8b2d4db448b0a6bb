/* What a ring catches, and what that pays. */
#ifndef GAME_CATCH_H
#define GAME_CATCH_H

#include "game/state.h"

enum {
    SURVIVOR_POINTS = 500,
    MEDAL_POINTS = 50,
    MEDALS_PER_MULTIPLE = 4, /* so many bullets raise the multiplier as one enemy does */
    MAX_MULTIPLIER = 8,
    PAIRING_TICKS = SECONDS(1),
};

/* Marks what is inside the rings that are being drawn. */
void catch_preview(struct game *game);
/* The player's ring has just closed. */
void catch_all(struct game *game, struct player *player);
void medals_tick(struct game *game);

#endif
