#include "daemon/housekeeping.h"

#include <stdio.h>
#include <string.h>
#include <sys/eventfd.h>
#include <systemd/sd-daemon.h>
#include <unistd.h>

enum { STATUS_PERIOD_US = 1000000 };

static void update_status(struct housekeeping *housekeeping)
{
    const struct run_status *run = remote_status(housekeeping->remote);
    char screen[32] = "not showing", status[sizeof housekeeping->status];
    if (run->display.showing)
        snprintf(screen, sizeof screen, "showing %dx%d", run->display.width, run->display.height);
    snprintf(status, sizeof status, "%s, credits %d, %s: %s", run->cabinet.phase,
             run->cabinet.credits, screen, run->display.detail);
    if (strcmp(status, housekeeping->status) != 0)
        sd_notifyf(false, "STATUS=%s", status);
    memcpy(housekeeping->status, status, sizeof status);
}

static int on_status_timer(sd_event_source *timer, uint64_t due_us, void *context)
{
    (void)due_us;
    update_status(context);
    sd_event_source_set_time_relative(timer, STATUS_PERIOD_US);
    return sd_event_source_set_enabled(timer, SD_EVENT_ONESHOT);
}

static void *run_loop(void *loop)
{
    sd_event_loop(loop);
    return NULL;
}

int housekeeping_prepare(struct housekeeping *housekeeping, struct remote *remote)
{
    int result = sd_event_new(&housekeeping->loop);
    if (result < 0)
        return result;
    housekeeping->remote = remote;
    housekeeping->stop_fd = eventfd(0, EFD_CLOEXEC);
    /* A source with no handler ends the loop. */
    result = sd_event_add_io(housekeeping->loop, NULL, housekeeping->stop_fd, EPOLLIN, NULL, NULL);
    if (result < 0)
        return result;
    return sd_event_add_time_relative(housekeeping->loop, NULL, CLOCK_MONOTONIC, STATUS_PERIOD_US,
                                      0, on_status_timer, housekeeping);
}

int housekeeping_start(struct housekeeping *housekeeping)
{
    update_status(housekeeping);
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
