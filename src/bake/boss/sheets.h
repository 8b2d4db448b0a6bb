/* What paints each of a boss's sheets. */
#ifndef BAKE_BOSS_SHEETS_H
#define BAKE_BOSS_SHEETS_H

#include "bake/job.h"
#include "bake/model/model.h"
#include "support/boss_frames.h"

/* hull.c. Each paints one tile, whose width is the model's cell. */
typedef int hull_painter(const struct job *job, const struct model *model, int index,
                         struct gyre_image *tile, struct gyre_error *error);
hull_painter paint_hull_afloat, paint_hull_sinking;

/* trimmings.c. Each paints one square tile. */
typedef void trimming_painter(const void *unused, int index, struct gyre_image *tile);
trimming_painter paint_foam, paint_foam_mask, paint_plume, paint_flame, paint_crater, paint_iris;

#endif
