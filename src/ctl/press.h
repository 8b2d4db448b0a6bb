/* `gyrectl press`. */
#ifndef CTL_PRESS_H
#define CTL_PRESS_H

#include <gyre/error.h>

#include <json.h>

/* Makes a list of requests, for the caller to release, from words such as "2", "start" and
 * "down+fire:60". NULL ends the words, which are cut up. Returns -EINVAL for bad usage. */
int press_requests(char **words, struct json_object **requests, struct gyre_error *error);

#endif
