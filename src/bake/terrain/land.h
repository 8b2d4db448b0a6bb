/* The colours of level ground: sand, roads, grass and plots. */
#ifndef BAKE_TERRAIN_LAND_H
#define BAKE_TERRAIN_LAND_H

#include "bake/terrain/spot.h"

uint8_t land_colour(const struct spot *spot);
/* Grass whatever the survey says, as on top of a cliff. `lift` adds shades. */
uint8_t grass_colour(const struct spot *spot, float lift);

#endif
