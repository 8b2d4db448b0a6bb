/* The autopilot in a gallery. */
#ifndef GAME_PILOT_GALLERY_H
#define GAME_PILOT_GALLERY_H

#include "game/state.h"

struct pilot;

struct gallery_mind {
    int age;
};

/* The buttons to hold once the pilot's pending ones have been played. */
unsigned pilot_gallery(struct pilot *pilot, const struct game *game, const struct stage *stage);

#endif
