/* A craft that has been shot down: it sheds its rotor, and spins to the ground on fire. */
#ifndef GAME_DRAW_CRASH_H
#define GAME_DRAW_CRASH_H

#include "game/draw/scene.h"

/* It goes over every fire. Its own trail is a lower layer, draw_crashes. */
void put_falling_craft(const struct scene *scene, int seat);

#endif
