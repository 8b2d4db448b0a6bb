/* The sheets that a boss needs besides plain models. support/boss_frames.h has their layout. */
#ifndef BAKE_BOSS_BOSS_H
#define BAKE_BOSS_BOSS_H

#include "bake/job.h"

int bake_boss(const struct job *job, struct gyre_error *error);

#endif
