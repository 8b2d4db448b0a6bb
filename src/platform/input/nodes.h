/* Keeps a device open for each controller's node in a folder, as nodes come and go. */
#ifndef PLATFORM_INPUT_NODES_H
#define PLATFORM_INPUT_NODES_H

#include "platform/input/device.h"

struct nodes;

/* Opens those that are there now. Borrows `host` and `folder`, which need not exist yet. */
int nodes_open(const struct device_host *host, const char *folder, struct nodes **nodes,
               struct gyre_error *error);
void nodes_close(struct nodes *nodes);

#endif
