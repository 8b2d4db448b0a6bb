/* A storm arena as its file describes it. It never changes in play. */
#ifndef GAME_STORM_PLAN_H
#define GAME_STORM_PLAN_H

#include <gyre/error.h>

struct storm_plan {
    int duration;
};

/* Reads `contents` in place. Returns 0, or -EINVAL worded as "NAME:LINE: cause". */
int storm_parse(const char *name, char *contents, struct storm_plan *plan,
                struct gyre_error *error);

#endif
