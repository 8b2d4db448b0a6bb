/* The ending: the craft fly off into the sunset. It is only watched. */
#ifndef GAME_ENDING_H
#define GAME_ENDING_H

#include "game/state.h"

enum {
    ENDING_HEADLINE = SECONDS(1),
    ENDING_COUNT_BEGINS = SECONDS(3),
    ENDING_COUNT_TICKS = SECONDS(3) / 2,
    ENDING_THANKS = SECONDS(6),
    ENDING_TICKS = SECONDS(10),
};

/* Everyone whom the run saved, on any credit, as far as they are counted after `clock` ticks. */
int ending_saved(const struct game *game, int clock);

#endif
