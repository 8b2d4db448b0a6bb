/* The ground of a compound, as one picture that can be drawn at any angle. */
#ifndef GAME_DRAW_RAID_FLOOR_H
#define GAME_DRAW_RAID_FLOOR_H

#include "game/raid/plan.h"
#include "support/assets.h"

#include <gyre/background.h>

/* The mark of the ground in a cell. What stands there takes the ground that is round it. */
char floor_under(const struct raid_plan *plan, int cell);

/* Lays baked textures by the plan's grid. Water is in the indices of support/waves.h. */
int floor_compose(const struct assets *assets, const struct raid_plan *plan,
                  struct gyre_background **floor, struct gyre_error *error);

#endif
