/* The count of a cleared stage, and its bonus. */
#ifndef GAME_TALLY_H
#define GAME_TALLY_H

#include "game/ticks.h"

enum {
    TALLY_TICKS = SECONDS(6),
    BONUS_PER_RESCUE = 1000,
    BONUS_PER_LIFE = 5000,
    BONUS_PER_BOMB = 2000,
};

#endif
