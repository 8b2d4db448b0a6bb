/* The title: the logo and two helicopters, over an island at sunset. */
#ifndef CABINET_DRAW_TITLE_H
#define CABINET_DRAW_TITLE_H

#include "cabinet/state.h"
#include "game/draw/scene.h"

struct title_screen;

int title_screen_load(const struct assets *assets, struct title_screen **title,
                      struct gyre_error *error);
void title_screen_destroy(struct title_screen *title);

/* Covers a canvas of any of the four shapes, as the screens of cabinet/draw/modes.h do. */
void title_screen_draw(const struct scene *scene, const struct title_screen *title,
                       const struct cabinet_state *state);

#endif
