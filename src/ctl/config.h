/* `gyrectl config`. */
#ifndef CTL_CONFIG_H
#define CTL_CONFIG_H

#include <gyre/error.h>

#include <json.h>

/* Makes the request for the words after "config", which NULL ends. Returns -EINVAL for bad usage.
 */
int config_request(char **words, struct json_object **request, struct gyre_error *error);
/* Returns -EINVAL if an answer is that of a reload which found faults. It is still worth printing.
 */
int config_verdict(struct json_object *answer, struct gyre_error *error);
/* Prints the answer to any of those requests. */
void config_describe(struct json_object *answer);

#endif
