/* Runs a stage: moves the camera, makes the announcements and sends in the enemies. */
#ifndef GAME_DIRECTOR_H
#define GAME_DIRECTOR_H

#include "game/state.h"

enum { ENDLESS_PAYING_RINGS = 3 }; /* after so many, endless enemies stop scoring */

/* Sets the camera and all that stands on the ground. */
void director_begin(struct game *game, const struct stage *stage, int width, int height);
/* Sets `cleared` when the course is flown. */
void director_tick(struct game *game, const struct stage *stage);

#endif
