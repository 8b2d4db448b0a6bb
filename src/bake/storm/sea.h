/* The storm's sea. */
#ifndef BAKE_STORM_SEA_H
#define BAKE_STORM_SEA_H

#include "bake/job.h"

/* Saves the frames that support/storm_frames.h describes. */
int bake_storm_sea(const struct job *job, struct gyre_error *error);

#endif
