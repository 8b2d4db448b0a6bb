/* Bakes a map into a picture of its terrain, and a list of the props that stand on it. */
#ifndef BAKE_TERRAIN_TERRAIN_H
#define BAKE_TERRAIN_TERRAIN_H

#include "bake/job.h"
#include "bake/terrain/survey.h"

#include <stdio.h>

/* The image must be the map's size. */
void terrain_paint(const struct survey *survey, struct gyre_image *image);
/* In the form that game/draw/ground_props.h reads. */
void terrain_list_props(const struct survey *survey, FILE *list);

/* gyrebake's commands. The one input is a map. */
int bake_terrain(const struct job *job, struct gyre_error *error);
int bake_props(const struct job *job, struct gyre_error *error);

#endif
