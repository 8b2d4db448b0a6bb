/* Draws a game in progress, all but the HUD. */
#ifndef GAME_DRAW_PLAY_H
#define GAME_DRAW_PLAY_H

#include "game/draw/art.h"
#include "game/draw/ground.h"

/* Covers the whole canvas. */
void draw_play(struct gyre_canvas *canvas, const struct art *art, const struct ground *ground,
               const struct game *game, const struct stage *stage);

#endif
