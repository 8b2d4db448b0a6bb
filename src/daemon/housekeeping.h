/* The thread for whatever may wait: the socket, files, and the status line for systemd. */
#ifndef DAEMON_HOUSEKEEPING_H
#define DAEMON_HOUSEKEEPING_H

#include "daemon/remote.h"

#include <pthread.h>
#include <systemd/sd-event.h>

/* Zeroed, it is safe to stop and to release. */
struct housekeeping {
    sd_event *loop; /* others add to it before the start, and take away after the stop */
    struct remote *remote;
    pthread_t thread;
    bool running;
    int stop_fd;
    char status[256];
};

int housekeeping_prepare(struct housekeeping *housekeeping, struct remote *remote);
/* The first frame must have been published. Tells systemd that the service is ready. */
int housekeeping_start(struct housekeeping *housekeeping);
void housekeeping_stop(struct housekeeping *housekeeping);
void housekeeping_release(struct housekeeping *housekeeping);

#endif
