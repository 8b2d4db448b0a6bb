#include "daemon/housekeeping.h"

#include <sys/eventfd.h>
#include <systemd/sd-daemon.h>
#include <unistd.h>

static void *run_loop(void *loop)
{
    sd_event_loop(loop);
    return NULL;
}

int housekeeping_prepare(struct housekeeping *housekeeping)
{
    int result = sd_event_new(&housekeeping->loop);
    if (result < 0)
        return result;
    housekeeping->stop_fd = eventfd(0, EFD_CLOEXEC);
    /* A source with no handler ends the loop. */
    return sd_event_add_io(housekeeping->loop, NULL, housekeeping->stop_fd, EPOLLIN, NULL, NULL);
}

int housekeeping_start(struct housekeeping *housekeeping)
{
    int result = -pthread_create(&housekeeping->thread, NULL, run_loop, housekeeping->loop);
    housekeeping->running = result == 0;
    if (housekeeping->running)
        sd_notify(false, "READY=1");
    return result;
}

void housekeeping_stop(struct housekeeping *housekeeping)
{
    if (!housekeeping->running)
        return;
    sd_notify(false, "STOPPING=1");
    eventfd_write(housekeeping->stop_fd, 1);
    pthread_join(housekeeping->thread, NULL);
    housekeeping->running = false;
}

void housekeeping_release(struct housekeeping *housekeeping)
{
    if (!housekeeping->loop)
        return;
    housekeeping->loop = sd_event_unref(housekeeping->loop);
    close(housekeeping->stop_fd);
}
