/* The storm's own attacks: gusts that push, and lightning that hunts a craft on a steady course. */
#ifndef GAME_STORM_WEATHER_H
#define GAME_STORM_WEATHER_H

#include "game/state.h"

void weather_begin(struct storm *storm, const struct storm_plan *plan);
/* After the craft have moved. Nothing new begins, and nothing strikes, unless the storm rages. */
void weather_tick(struct game *game, const struct storm_plan *plan,
                  const struct gyre_controls *controls);

#endif
