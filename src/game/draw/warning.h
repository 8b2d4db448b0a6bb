/* How any gun announces an attack. */
#ifndef GAME_DRAW_WARNING_H
#define GAME_DRAW_WARNING_H

#include "game/draw/scene.h"

/* Sparks gather on its muzzle. `ticks_left` runs down from WARNING_TICKS, and 0 draws nothing. */
void put_warning(const struct scene *scene, struct gyre_vec gun, int ticks_left);

#endif
