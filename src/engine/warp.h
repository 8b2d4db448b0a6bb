/* Drawing through a matrix, which takes a rectangle with its corner at (0, 0) to the canvas. */
#ifndef ENGINE_WARP_H
#define ENGINE_WARP_H

#include "engine/picture_private.h"

void gyre_warp_block(struct gyre_canvas *canvas, const struct matrix *place, struct real_vec size,
                     uint8_t colour, gyre_fix alpha);
void gyre_warp_picture(struct gyre_canvas *canvas, const struct matrix *place,
                       const struct gyre_picture *picture, gyre_fix alpha);

#endif
