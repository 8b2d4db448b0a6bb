/* Draws a cabinet: whichever screen it is on, over the whole canvas. */
#ifndef CABINET_SCREENS_H
#define CABINET_SCREENS_H

#include "cabinet/cabinet.h"

#include <gyre/canvas.h>

/* Holds all the art. */
struct screens;

int screens_load(const struct assets *assets, struct screens **screens, struct gyre_error *error);
void screens_destroy(struct screens *screens);

/* The palette that the canvas must have. */
const struct gyre_palette *screens_palette(const struct screens *screens);

/* The picture depends on the cabinet's state alone. Allocates nothing. */
void screens_draw(const struct screens *screens, const struct cabinet *cabinet,
                  struct gyre_canvas *canvas);

#endif
