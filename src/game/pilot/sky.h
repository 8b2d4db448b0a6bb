/* The autopilot in the air. */
#ifndef GAME_PILOT_SKY_H
#define GAME_PILOT_SKY_H

#include "game/state.h"

struct pilot;

struct sky_mind {
    int age;
};

/* The buttons to hold once the pilot's pending ones have been played. */
unsigned pilot_sky(struct pilot *pilot, const struct game *game, const struct stage *stage);

#endif
