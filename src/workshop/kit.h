/* Loads what one workshop scene is drawn with, and draws it. */
#ifndef WORKSHOP_KIT_H
#define WORKSHOP_KIT_H

#include "support/assets.h"
#include "workshop/workshop.h"

#include <gyre/canvas.h>

#include <stdbool.h>

struct kit;

int kit_load(const struct assets *assets, int scene, struct kit **kit, struct gyre_error *error);
void kit_destroy(struct kit *kit);

/* The palette that the canvas must have. */
const struct gyre_palette *kit_palette(const struct kit *kit);
/* Whether a picture builds on the one before, so that every tick must be drawn, once. */
bool kit_leaves_trail(const struct kit *kit);

/* `workshop` must be at the kit's scene. Allocates nothing. */
void kit_draw(const struct kit *kit, const struct workshop *workshop, struct gyre_canvas *canvas);

#endif
