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

enum { GYRE_MAX_OVERSCAN = 25 };

/* How the picture sits on a screen. Zeroed, it is as gyre_present has it. */
struct gyre_mounting {
    int quarter_turns; /* of the picture, clockwise; any number */
    int overscan; /* the percent of the surface that is kept clear at each edge, up to the limit */
};

/* As the two above, for the canvas once it is turned, and within what the overscan leaves. */
struct gyre_rect gyre_mounted_area(const struct gyre_canvas *canvas,
                                   const struct gyre_surface *surface,
                                   struct gyre_mounting mounting);
void gyre_present_mounted(const struct gyre_canvas *canvas, const struct gyre_surface *surface,
                          struct gyre_mounting mounting);

/* Blacks out all of the surface but that area of it, in order. For when the area has changed. */
void gyre_clear_margins(const struct gyre_surface *surface, struct gyre_rect area);

#endif
