/* What to run, settled from the defaults, the settings, a replay and the command line. */
#ifndef DAEMON_PLAN_H
#define DAEMON_PLAN_H

#include "cabinet/autoplay.h"
#include "cabinet/replay.h"
#include "daemon/options.h"

struct plan {
    struct run_setup setup;
    struct config *config;
    struct replay *replay; /* may be NULL */
    struct autoplay autoplay;
    int64_t ticks; /* the run ends after so many */
    bool live;     /* people play, from the attract cycle: only such a run uses the state folder */
    bool shape_fixed; /* otherwise the screen decides it */
};

/* Any failure is one of bad input, and -EINVAL. Release the plan whatever the result. */
int plan_make(const struct options *options, struct plan *plan, struct gyre_error *error);
void plan_release(struct plan *plan);

/* Brings the setup up to date with the store's settings. It comes before the rest. */
void plan_use_store(struct plan *plan, struct store *store);
/* Gives `assets` the operator's sheets, for own_art_release to free. A bad one becomes a fault. */
void plan_load_art(const struct plan *plan, struct assets *assets);

/* Makes the cabinet that the plan describes, and warns if its replay may not play as recorded. */
int plan_make_cabinet(const struct options *options, const struct plan *plan,
                      const struct assets *assets, struct cabinet **cabinet,
                      struct gyre_error *error);

#endif
