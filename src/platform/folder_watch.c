#include "platform/folder_watch.h"

#include "support/log.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ENTRY_CHANGES = IN_CREATE | IN_DELETE | IN_MOVE | IN_ATTRIB | IN_ONLYDIR };

struct folder_watch {
    char path[PATH_MAX];
    const char *name; /* the last part of the path */
    struct folder_listener listener;
    sd_event *loop;
    sd_event_source *parent, *folder;
};

static int on_folder_change(sd_event_source *source, const struct inotify_event *event,
                            void *context)
{
    (void)source, (void)event;
    struct folder_watch *watch = context;
    watch->listener.changed(watch->listener.context);
    return 0;
}

static int follow_folder(struct folder_watch *watch, struct gyre_error *error)
{
    watch->folder = sd_event_source_unref(watch->folder);
    int status = sd_event_add_inotify(watch->loop, &watch->folder, watch->path, ENTRY_CHANGES,
                                      on_folder_change, watch);
    if (status < 0 && status != -ENOENT)
        return gyre_fail(error, status, "cannot watch %s: %s", watch->path, strerror(-status));
    return 0;
}

static int on_parent_change(sd_event_source *source, const struct inotify_event *event,
                            void *context)
{
    struct folder_watch *watch = context;
    /* An event with no name, such as an overflow, may stand for anything. */
    if (event->len && strcmp(event->name, watch->name) != 0)
        return 0;
    struct gyre_error error;
    if (follow_folder(watch, &error) < 0)
        log_line(LOG_WARNING, "%s", error.message);
    return on_folder_change(source, event, watch);
}

static int follow_parent(struct folder_watch *watch, struct gyre_error *error)
{
    char parent[PATH_MAX];
    snprintf(parent, sizeof parent, "%.*s", (int)(watch->name - watch->path), watch->path);
    int status = sd_event_add_inotify(watch->loop, &watch->parent, parent, ENTRY_CHANGES,
                                      on_parent_change, watch);
    if (status < 0)
        return gyre_fail(error, status, "cannot watch %s: %s", parent, strerror(-status));
    return 0;
}

int folder_watch_open(sd_event *loop, const char *path, struct folder_listener listener,
                      struct folder_watch **watch, struct gyre_error *error)
{
    struct folder_watch *self = calloc(1, sizeof *self);
    if (!self)
        return gyre_fail(error, -ENOMEM, "out of memory");
    snprintf(self->path, sizeof self->path, "%s", path);
    self->name = basename(self->path);
    self->listener = listener;
    self->loop = loop;

    int status = follow_parent(self, error);
    if (status == 0)
        status = follow_folder(self, error);
    if (status < 0) {
        folder_watch_close(self);
        return status;
    }
    *watch = self;
    return 0;
}

void folder_watch_close(struct folder_watch *watch)
{
    if (!watch)
        return;
    sd_event_source_unref(watch->folder);
    sd_event_source_unref(watch->parent);
    free(watch);
}
