/* A storm arena as its file describes it: docs/acts/storm.md has the format. It never changes in
 * play. Times are ticks. */
#ifndef GAME_STORM_PLAN_H
#define GAME_STORM_PLAN_H

#include "game/pickup_kinds.h"

#include <gyre/error.h>
#include <gyre/fixed.h>

enum {
    STORM_MAX_TITLE = 14,
    STORM_MAX_WAVES = 8,
    STORM_MAX_WAVE_MINES = 10,
    STORM_MAX_RAFTS = 8,
};

enum mine_size { MINE_SMALL, MINE_MEDIUM, MINE_LARGE, MINE_SIZES };

struct mine_order {
    enum mine_size size;
    gyre_fix speed;
    enum pickup_kind cargo;
};

struct storm_wave {
    int count;
    struct mine_order mines[STORM_MAX_WAVE_MINES];
};

struct storm_plan {
    char title[STORM_MAX_TITLE + 1]; /* in capitals */
    int duration;
    int bonus;              /* for each second left */
    int lightning_interval; /* between strikes at each craft */
    int gust_interval;      /* of calm between two; 0 for no gusts */
    gyre_fix gust_speed;    /* at which one carries off a craft that does nothing */
    int rafts;
    int wave_count;
    struct storm_wave waves[STORM_MAX_WAVES];
};

/* Reads `contents` in place. Returns 0, or -EINVAL worded as "NAME:LINE: cause". */
int storm_parse(const char *name, char *contents, struct storm_plan *plan,
                struct gyre_error *error);

#endif
