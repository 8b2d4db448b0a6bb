/* Chooses where a map's vegetation grows. */
#ifndef BAKE_TERRAIN_PLANTS_H
#define BAKE_TERRAIN_PLANTS_H

#include "bake/terrain/survey.h"

/* Plants grow on a jittered grid, at most one to a site. */
int plant_sites(const struct map *map);
/* Whether a plant grows on a site, from 0 up to plant_sites; if so, fills in `plant`. */
bool plant_at(const struct survey *survey, int site, struct placement *plant);

#endif
