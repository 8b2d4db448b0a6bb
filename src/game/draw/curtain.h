/* What hides a change of scene: an iris of rotor blades, with a burning ring at its rim. */
#ifndef GAME_DRAW_CURTAIN_H
#define GAME_DRAW_CURTAIN_H

#include "game/draw/scene.h"

/* `shut` runs from 0, open, to CURTAIN_TICKS. */
void draw_iris(const struct scene *scene, int shut);

#endif
