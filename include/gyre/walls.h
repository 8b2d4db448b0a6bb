/* A body, which is a turned box, among walls of square tiles. No part of it ever enters a wall,
 * though it may touch one, and it is never moved further than was asked. One that is put in a
 * wall can slide out, but into no other wall tile. Every result is the same on every processor.
 *
 * The grid, and a body's scaled size and origin, may be up to 8192 pixels each way. */
#ifndef GYRE_WALLS_H
#define GYRE_WALLS_H

#include <gyre/box.h>

#include <stdbool.h>

/* The first tile's corner is at (0, 0). Everything outside the grid is wall. */
struct gyre_walls {
    const char *tiles; /* borrowed; row after row, with nothing between */
    const char *solid; /* the tiles that are walls, such as "#" */
    int columns, rows;
    int tile_size; /* in pixels, from 1 */
};

enum gyre_stopped { GYRE_STOPPED_X = 1 << 0, GYRE_STOPPED_Y = 1 << 1, GYRE_STOPPED_TURN = 1 << 2 };

bool gyre_wall_at(const struct gyre_walls *walls, int column, int row);
bool gyre_walls_overlap(const struct gyre_walls *walls, const struct gyre_box *body);

/* Moves along x and then along y, each time right up to the first wall in the way, at any speed.
 * Returns the axes that were cut short, as gyre_stopped bits. */
unsigned gyre_walls_slide(const struct gyre_walls *walls, struct gyre_box *body,
                          struct gyre_vec motion);

/* Turns the body about its origin by up to 360 degrees either way, if there is room for the whole
 * swing, which is tried at every pixel of a corner's way. Returns whether it turned. */
bool gyre_walls_turn(const struct gyre_walls *walls, struct gyre_box *body, gyre_fix turn);

/* For a turn that is blocked: slides the body by at most `limit` toward a place close by that has
 * room for it. Returns the distance used, which is 0 if there is no such place. */
gyre_fix gyre_walls_make_room(const struct gyre_walls *walls, struct gyre_box *body, gyre_fix turn,
                              gyre_fix limit);

#endif
