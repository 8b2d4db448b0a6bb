/* Tells when a folder's entries come, go or change their permissions. It uses inotify because
 * udev's messages do not reach a service that has a private network. */
#ifndef PLATFORM_FOLDER_WATCH_H
#define PLATFORM_FOLDER_WATCH_H

#include <gyre/error.h>

#include <systemd/sd-event.h>

struct folder_listener {
    void (*changed)(void *context); /* look at the folder again */
    void *context;
};

struct folder_watch;

/* The folder itself may come and go, but its parent must exist. `path` is absolute. */
int folder_watch_open(sd_event *loop, const char *path, struct folder_listener listener,
                      struct folder_watch **watch, struct gyre_error *error);
void folder_watch_close(struct folder_watch *watch);

#endif
