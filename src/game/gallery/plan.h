/* A gallery as its file describes it. It never changes in play. */
#ifndef GAME_GALLERY_PLAN_H
#define GAME_GALLERY_PLAN_H

#include <gyre/error.h>

struct gallery_plan {
    int duration;
};

/* Reads `contents` in place. Returns 0, or -EINVAL worded as "NAME:LINE: cause". */
int gallery_parse(const char *name, char *contents, struct gallery_plan *plan,
                  struct gyre_error *error);

#endif
