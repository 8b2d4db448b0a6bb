/* A nine-slice panel: its corners stay as they are, and its edges and middle repeat to any size. */
#ifndef GYRE_PANEL_H
#define GYRE_PANEL_H

#include <gyre/canvas.h>
#include <gyre/image.h>

struct gyre_borders {
    int left, top, right, bottom;
};

struct gyre_panel;

/* Copies `area` of the image; index 0 is transparent. Returns what gyre_sprite_create would, and
 * -EINVAL if a border is negative or the borders leave no middle. */
int gyre_panel_create(const struct gyre_image *image, struct gyre_rect area,
                      struct gyre_borders borders, struct gyre_panel **panel);
void gyre_panel_destroy(struct gyre_panel *panel);

/* In a rectangle too small for the corners, they lose their inner parts. */
void gyre_draw_panel(struct gyre_canvas *canvas, const struct gyre_panel *panel,
                     struct gyre_rect rect);

#endif
