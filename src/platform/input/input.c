#include "platform/input/input.h"

#include "platform/input/nodes.h"
#include "support/log.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

struct input {
    struct panel panel;
    struct device_host host;
    struct nodes *nodes; /* NULL while standing aside */
    atomic_bool aside, stopping;
    int wake_fd; /* says that one of those has changed */
    pthread_t thread;
};

static int open_or_close_nodes(struct input *input, struct gyre_error *error)
{
    if (input->aside) {
        nodes_close(input->nodes);
        input->nodes = NULL;
        return 0;
    }
    return input->nodes ? 0 : nodes_open(&input->host, "/dev/input", &input->nodes, error);
}

static int on_wake(sd_event_source *source, int fd, uint32_t events, void *context)
{
    (void)events;
    struct input *input = context;
    struct gyre_error error;
    eventfd_t count;
    eventfd_read(fd, &count);
    if (input->stopping)
        return sd_event_exit(sd_event_source_get_event(source), 0);
    if (open_or_close_nodes(input, &error) < 0)
        log_line(LOG_ERR, "%s", error.message);
    return 0;
}

static void *run(void *loop)
{
    pthread_setname_np(pthread_self(), "input");
    int status = sd_event_loop(loop);
    if (status < 0)
        log_line(LOG_ERR, "controls are no longer read: %s", strerror(-status));
    return NULL;
}

static int open_loop(struct input *input)
{
    input->wake_fd = eventfd(0, EFD_CLOEXEC);
    if (input->wake_fd < 0)
        return -errno;
    int status = sd_event_new(&input->host.loop);
    if (status < 0)
        return status;
    return sd_event_add_io(input->host.loop, NULL, input->wake_fd, EPOLLIN, on_wake, input);
}

static int start(struct input *input, struct gyre_error *error)
{
    int status = open_loop(input);
    if (status < 0)
        return gyre_fail(error, status, "cannot make the input loop: %s", strerror(-status));
    status = open_or_close_nodes(input, error);
    if (status < 0)
        return status;
    status = -pthread_create(&input->thread, NULL, run, input->host.loop);
    if (status < 0)
        return gyre_fail(error, status, "cannot start the input thread: %s", strerror(-status));
    return 0;
}

static void destroy(struct input *input)
{
    nodes_close(input->nodes);
    sd_event_unref(input->host.loop);
    if (input->wake_fd >= 0)
        close(input->wake_fd);
    free(input);
}

int input_start(struct input_options options, struct latch *latch, struct input **input,
                struct gyre_error *error)
{
    struct input *self = calloc(1, sizeof *self);
    if (!self)
        return gyre_fail(error, -ENOMEM, "out of memory");
    self->aside = options.stand_aside;
    panel_init(&self->panel, latch);
    self->host = (struct device_host){.panel = &self->panel, .options = options};

    int status = start(self, error);
    if (status < 0) {
        destroy(self);
        return status;
    }
    *input = self;
    return 0;
}

void input_stop(struct input *input)
{
    if (!input)
        return;
    input->stopping = true;
    eventfd_write(input->wake_fd, 1);
    pthread_join(input->thread, NULL);
    destroy(input);
}

void input_stand_aside(struct input *input, bool aside)
{
    if (atomic_exchange(&input->aside, aside) != aside)
        eventfd_write(input->wake_fd, 1);
}

int input_list(struct input *input, struct input_device_info devices[INPUT_MAX_DEVICES])
{
    return panel_list(&input->panel, devices);
}
