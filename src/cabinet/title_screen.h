/* The title: the logo and two helicopters, over an island at sunset. */
#ifndef CABINET_TITLE_SCREEN_H
#define CABINET_TITLE_SCREEN_H

#include "cabinet/cabinet.h"
#include "support/lettering.h"

#include <gyre/canvas.h>

struct title_screen;

int title_screen_load(const struct assets *assets, struct title_screen **title,
                      struct gyre_error *error);
void title_screen_destroy(struct title_screen *title);

/* Covers a canvas of any of the four shapes, leaving room for the scores along the top and the
 * credits along the bottom. Allocates nothing. */
void title_screen_draw(struct gyre_canvas *canvas, const struct title_screen *title,
                       const struct lettering *lettering, const struct cabinet *cabinet);

#endif
