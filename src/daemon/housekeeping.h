/* The thread for whatever may wait: the office, the socket, and files. */
#ifndef DAEMON_HOUSEKEEPING_H
#define DAEMON_HOUSEKEEPING_H

#include <pthread.h>
#include <stdbool.h>
#include <systemd/sd-event.h>

/* Zeroed, it is safe to stop and to release. */
struct housekeeping {
    sd_event *loop; /* others add to it before the start, and take away after the stop */
    pthread_t thread;
    bool running;
    int stop_fd;
};

int housekeeping_prepare(struct housekeeping *housekeeping);
/* The first frame must have been published. Tells systemd that the service is ready. */
int housekeeping_start(struct housekeeping *housekeeping);
void housekeeping_stop(struct housekeeping *housekeeping);
void housekeeping_release(struct housekeeping *housekeeping);

#endif
