/* Puts the daemon's parts together, runs them, and takes them apart. */
#ifndef DAEMON_RUN_H
#define DAEMON_RUN_H

#include "daemon/options.h"
#include "daemon/plan.h"

/* Returns when the plan's ticks have run, or on SIGINT, SIGTERM or SIGQUIT; and on SIGHUP, but
 * for under systemd, where that reloads the settings. */
int run_daemon(const struct options *options, struct plan *plan, struct gyre_error *error);

#endif
