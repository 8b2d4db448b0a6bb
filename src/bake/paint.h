/* Painting on an image while baking. Everything is clipped to the image. */
#ifndef BAKE_PAINT_H
#define BAKE_PAINT_H

#include "support/colours.h"

#include <gyre/image.h>

/* Runs the statement that follows for each pixel (x, y) of an image. */
#define FOR_EACH_PIXEL(image, x, y)                                                                \
    for (int(y) = 0; (y) < (image)->height; (y)++)                                                 \
        for (int(x) = 0; (x) < (image)->width; (x)++)

/* Likewise for the pixels within `reach` of a point, across and down. */
#define FOR_EACH_NEAR(centre_x, centre_y, reach, x, y)                                             \
    for (int(y) = (int)((centre_y) - (reach)) - 1; (y) <= (centre_y) + (reach) + 1; (y)++)         \
        for (int(x) = (int)((centre_x) - (reach)) - 1; (x) <= (centre_x) + (reach) + 1; (x)++)

/* COLOUR_CLEAR outside the image. */
uint8_t paint_peek(const struct gyre_image *image, int x, int y);
void paint_pixel(struct gyre_image *image, int x, int y, uint8_t colour);
void paint_clear(struct gyre_image *image);

/* These two leave a clear pixel clear. */
/* Lightens a pixel along its ramp, or darkens it if `shades` is negative. */
void paint_shift(struct gyre_image *image, int x, int y, int shades);

/* Puts the sprite's middle pixel, (width / 2, height / 2), on (x, y). */
void paint_sprite(struct gyre_image *image, const struct gyre_image *sprite, int x, int y);

/* Copies a tile to its place in a sheet from job_sheet. */
void paint_tile(struct gyre_image *sheet, const struct gyre_image *tile, int index);

/* Gives `colour` to each clear pixel that shares an edge with a pixel that was not clear. */
void paint_outline(struct gyre_image *image, uint8_t colour);

#endif
