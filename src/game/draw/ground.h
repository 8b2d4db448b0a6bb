/* The world under the players: the turning terrain, and the props that stand on it. */
#ifndef GAME_DRAW_GROUND_H
#define GAME_DRAW_GROUND_H

#include "game/state.h"
#include "support/assets.h"

#include <gyre/canvas.h>

struct ground;

int ground_load(const struct assets *assets, struct ground **ground, struct gyre_error *error);
void ground_destroy(struct ground *ground);

/* Any picture of a map, with its waves and glints. */
void draw_terrain(struct gyre_canvas *canvas, const struct gyre_background *terrain,
                  const struct game *game);
/* Covers the whole canvas, shaken as the game says. Allocates nothing. */
void draw_ground(struct gyre_canvas *canvas, const struct ground *ground, const struct game *game);

/* By what has been drawn round a point so far, since the rules know nothing of the terrain. */
bool mostly_water(const struct gyre_canvas *canvas, struct gyre_vec at);

#endif
