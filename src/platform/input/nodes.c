#include "platform/input/nodes.h"

#include "platform/folder_watch.h"
#include "support/log.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <grp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>
#include <sys/stat.h>

/* A new node belongs to root alone until udev gets to it, which is no cause for complaint. */
enum { UDEV_GRACE_US = 3000000 };

struct node {
    LIST_ENTRY(node) link;
    ino_t inode;           /* tells it from a successor of the same name */
    int failure;           /* why it is not open yet; 0 once it has been opened */
    struct device *device; /* NULL if it is no controller */
    sd_event_source *complaint;
    char path[];
};

struct nodes {
    const struct device_host *host;
    const char *folder;
    struct folder_watch *watch;
    LIST_HEAD(, node) list;
};

static int complain(sd_event_source *source, uint64_t now_us, void *context)
{
    (void)source, (void)now_us;
    const struct node *node = context;
    struct stat file;
    if (stat(node->path, &file) < 0)
        return 0;

    char buffer[4096], number[16];
    struct group entry, *group = NULL;
    getgrgid_r(file.st_gid, &entry, buffer, sizeof buffer, &group);
    snprintf(number, sizeof number, "%u", file.st_gid);
    log_line(LOG_WARNING, "cannot use %s (group %s, mode %03o): %s%s", node->path,
             group ? group->gr_name : number, file.st_mode & ACCESSPERMS, strerror(-node->failure),
             node->failure == -EACCES ? "; to read controls, a user needs the input group" : "");
    return 0;
}

static void try_node(struct nodes *nodes, struct node *node)
{
    node->failure = device_open(nodes->host, node->path, &node->device);
    if (!node->failure)
        node->complaint = sd_event_source_unref(node->complaint);
    else if (!node->complaint)
        sd_event_add_time_relative(nodes->host->loop, &node->complaint, CLOCK_MONOTONIC,
                                   UDEV_GRACE_US, 0, complain, node);
}

static void meet_node(struct nodes *nodes, const char *path)
{
    struct node *node;
    LIST_FOREACH(node, &nodes->list, link)
    {
        if (strcmp(node->path, path) == 0) {
            if (node->failure)
                try_node(nodes, node);
            return;
        }
    }

    struct stat file;
    size_t size = strlen(path) + 1;
    node = stat(path, &file) == 0 ? calloc(1, sizeof *node + size) : NULL;
    if (!node)
        return;
    node->inode = file.st_ino;
    memcpy(node->path, path, size);
    LIST_INSERT_HEAD(&nodes->list, node, link);
    try_node(nodes, node);
}

static void free_node(struct node *node)
{
    device_close(node->device);
    sd_event_source_unref(node->complaint);
    free(node);
}

static void forget_missing_nodes(struct nodes *nodes)
{
    for (struct node *node = LIST_FIRST(&nodes->list), *next; node; node = next) {
        next = LIST_NEXT(node, link);
        struct stat file;
        if (stat(node->path, &file) == 0 && file.st_ino == node->inode)
            continue;
        device_unplugged(node->device);
        LIST_REMOVE(node, link);
        free_node(node);
    }
}

static int is_event_node(const struct dirent *entry)
{
    return fnmatch("event[0-9]*", entry->d_name, 0) == 0;
}

/* Those that left go first, to free their seats; the rest are seated in the kernel's order. */
static void scan(void *context)
{
    struct nodes *nodes = context;
    forget_missing_nodes(nodes);

    struct dirent **entries;
    int count = scandir(nodes->folder, &entries, is_event_node, versionsort);
    if (count < 0)
        return;
    for (int i = 0; i < count; i++) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s/%s", nodes->folder, entries[i]->d_name);
        meet_node(nodes, path);
        free(entries[i]);
    }
    free(entries);
}

int nodes_open(const struct device_host *host, const char *folder, struct nodes **nodes,
               struct gyre_error *error)
{
    struct nodes *self = calloc(1, sizeof *self);
    if (!self)
        return gyre_fail(error, -ENOMEM, "out of memory");
    self->host = host;
    self->folder = folder;
    int status = folder_watch_open(host->loop, folder, (struct folder_listener){scan, self},
                                   &self->watch, error);
    if (status < 0) {
        free(self);
        return status;
    }
    scan(self);
    *nodes = self;
    return 0;
}

void nodes_close(struct nodes *nodes)
{
    if (!nodes)
        return;
    for (struct node *node = LIST_FIRST(&nodes->list), *next; node; node = next) {
        next = LIST_NEXT(node, link);
        free_node(node);
    }
    folder_watch_close(nodes->watch);
    free(nodes);
}
