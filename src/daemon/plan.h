/* What to run, settled from the defaults, the settings file, a replay and the command line. Each
 * of those overrides the ones before it. */
#ifndef DAEMON_PLAN_H
#define DAEMON_PLAN_H

#include "cabinet/autoplay.h"
#include "cabinet/replay.h"
#include "daemon/options.h"

struct plan {
    struct run_setup setup;
    struct replay *replay; /* the caller's to destroy; may be NULL */
    struct autoplay autoplay;
    int64_t ticks; /* the run ends after so many */
};

/* Any failure is one of bad input, and -EINVAL. */
int plan_make(const struct options *options, struct plan *plan, struct gyre_error *error);

/* Makes the cabinet that the plan describes, and warns if its replay may not play as recorded. */
int plan_make_cabinet(const struct options *options, const struct plan *plan,
                      const struct assets *assets, struct cabinet **cabinet,
                      struct gyre_error *error);

#endif
