/* The power-ups' capsules. */
#ifndef GAME_DRAW_PICKUPS_H
#define GAME_DRAW_PICKUPS_H

#include "game/draw/scene.h"

/* It bobs and sparkles by `age`. */
void put_pickup(const struct scene *scene, enum pickup_kind kind, struct gyre_vec at, int age);

#endif
