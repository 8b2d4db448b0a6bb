/* The control socket. It runs on the housekeeping thread's event loop. */
#ifndef DAEMON_SERVER_H
#define DAEMON_SERVER_H

#include "cabinet/settings.h"
#include "daemon/remote.h"
#include "platform/audio/audio.h"
#include "platform/input/input.h"
#include "platform/storage/store.h"

#include <systemd/sd-event.h>

/* All borrowed. `input` may be NULL. */
struct server_sources {
    struct remote *remote;
    struct input *input;
    struct audio *audio;
    const struct settings *settings;
    struct store *store;
};

struct server;

/* Listens at `path`, or at this user's default path if that is NULL.
 * Returns -EADDRINUSE if another daemon is listening there. */
int server_open(sd_event *loop, const char *path, struct server_sources sources,
                struct server **server, struct gyre_error *error);
void server_close(struct server *server);

#endif
