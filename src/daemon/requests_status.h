/* The daemon's state as `gyrectl status` and `gyrectl devices` give it. */
#ifndef DAEMON_REQUESTS_STATUS_H
#define DAEMON_REQUESTS_STATUS_H

#include "daemon/machine.h"

#include <json.h>

struct json_object *status_json(const struct remote_news *news, const struct machine *machine);
/* `input` may be NULL. */
struct json_object *devices_json(struct input *input);

#endif
