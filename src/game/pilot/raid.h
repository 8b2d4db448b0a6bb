/* The autopilot in a ground raid. */
#ifndef GAME_PILOT_RAID_H
#define GAME_PILOT_RAID_H

#include "game/state.h"

struct pilot;

struct raid_mind {
    int age;
};

/* The buttons to hold once the pilot's pending ones have been played. */
unsigned pilot_raid(struct pilot *pilot, const struct game *game, const struct stage *stage);

#endif
