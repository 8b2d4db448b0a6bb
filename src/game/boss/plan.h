/* A boss as its file describes it. It never changes in play. */
#ifndef GAME_BOSS_PLAN_H
#define GAME_BOSS_PLAN_H

#include <gyre/error.h>

struct boss_plan {
    int duration;
};

/* Reads `contents` in place. Returns 0, or -EINVAL worded as "NAME:LINE: cause". */
int boss_parse(const char *name, char *contents, struct boss_plan *plan, struct gyre_error *error);

#endif
