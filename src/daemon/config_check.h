/* --check-config. */
#ifndef DAEMON_CONFIG_CHECK_H
#define DAEMON_CONFIG_CHECK_H

#include <stdbool.h>

/* Logs what a daemon would if it started on this file, and changes nothing. If that is no fault,
 * prints what the file gives and returns true. `state_dir` may be NULL. */
bool config_check(const char *path, const char *state_dir);

#endif
