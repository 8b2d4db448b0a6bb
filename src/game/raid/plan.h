/* A ground raid as its file describes it. It never changes in play. */
#ifndef GAME_RAID_PLAN_H
#define GAME_RAID_PLAN_H

#include <gyre/error.h>

struct raid_plan {
    int duration;
};

/* Reads `contents` in place. Returns 0, or -EINVAL worded as "NAME:LINE: cause". */
int raid_parse(const char *name, char *contents, struct raid_plan *plan, struct gyre_error *error);

#endif
