/* Backdrops. They show nothing that the scenes do not, so they are kept out of the way here. */
#ifndef WORKSHOP_SCENERY_H
#define WORKSHOP_SCENERY_H

#include "support/title_layers.h"

#include <gyre/sheet.h>
#include <gyre/walls.h>

enum { MAZE_TILES = 32, MAZE_TILE = 32, MAZE_VARIANTS = 4 };
enum { PALM_TILES = 7 };
enum { HORIZON = 280, SEA_TILES = 2 * TITLE_SEA_FRAMES };

extern const struct gyre_walls workshop_maze;

void draw_palms(struct gyre_canvas *canvas, const struct gyre_sheet *palm,
                const struct gyre_sheet *shadow);
/* The title's sky and sea, over the whole canvas. */
void draw_sunset(struct gyre_canvas *canvas, const struct gyre_sheet *sky,
                 const struct gyre_sheet *sea, uint32_t ticks);

#endif
