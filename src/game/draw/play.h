/* Draws a game, whichever act it is in. */
#ifndef GAME_DRAW_PLAY_H
#define GAME_DRAW_PLAY_H

#include "game/campaign.h"
#include "game/draw/scene.h"

/* Holds the pictures of every act. */
struct playfield;

int playfield_load(const struct assets *assets, const struct campaign *campaign,
                   struct playfield **playfield, struct gyre_error *error);
void playfield_destroy(struct playfield *playfield);

const struct art *playfield_art(const struct playfield *playfield);
/* `stage` is one of the campaign's, or has only a flight. */
struct scene playfield_scene(const struct playfield *playfield, struct gyre_canvas *canvas,
                             const struct game *game, const struct stage *stage);

/* Covers the whole canvas, but draws no HUD. Allocates nothing. */
void draw_play(const struct scene *scene);

#endif
