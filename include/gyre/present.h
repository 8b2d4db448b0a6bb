/* Scales the canvas onto a screen's memory. */
#ifndef GYRE_PRESENT_H
#define GYRE_PRESENT_H

#include <gyre/canvas.h>

#include <stddef.h>
#include <stdint.h>

enum { GYRE_SURFACE_MAX_SIDE = 8192 };

/* XRGB8888 pixels that belong to someone else. */
struct gyre_surface {
    uint32_t *pixels;
    int width, height;
    size_t pitch; /* bytes from one row to the next; a multiple of 4 */
};

/* Where the picture goes: centred, keeping its aspect. It is scaled by a whole factor where that
 * spans at least 90% of the surface's width or height, and otherwise to fit. */
struct gyre_rect gyre_present_area(const struct gyre_canvas *canvas,
                                   const struct gyre_surface *surface);

/* Writes that area once, in order, and never reads the surface, which may be write-combined.
 * Each output pixel takes the canvas pixel under its centre. The margins are left as they are. */
void gyre_present(const struct gyre_canvas *canvas, const struct gyre_surface *surface);

#endif
