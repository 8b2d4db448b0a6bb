/* The battleship's own movement: it follows its lane, and the camera sails with it. The camera
 * turns so that the lane lies along BOSS_HEADING, where the hull's pictures are at their best. */
#ifndef GAME_BOSS_SHIP_H
#define GAME_BOSS_SHIP_H

#include "game/state.h"

/* Puts it out of sight, on its way to where its lane passes the camera. */
void ship_begin(struct game *game, const struct stage *stage);
/* Moves the ship as the boss's scene asks, then the camera, and sets the boss's place. */
void ship_tick(struct game *game, const struct lane *lane);

/* How far from the break the sea has come up each half, when it has been sinking for `age`. */
gyre_fix ship_waterline(int age);

/* Whether a point on the canvas is over its deck. */
bool ship_under(const struct boss *boss, struct gyre_vec at);
bool ship_on_station(const struct game *game);
bool ship_out_of_sight(const struct game *game);

#endif
