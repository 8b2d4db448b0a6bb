/* What gyrectl and gyrescope do alike at the command line. */
#ifndef CTL_USAGE_H
#define CTL_USAGE_H

#include <gyre/error.h>

/* The exit status for a result: -EINVAL is bad usage. Reports a failure, and a failure to write
 * the standard output. */
int usage_exit_status(int result, const struct gyre_error *error);

/* Words what getopt_long, given a leading ':', has just refused. Returns -EINVAL. */
int usage_refuse_option(int found, char **argv, struct gyre_error *error);

#endif
