#include "platform/input/device.h"

#include "platform/input/grab.h"
#include "platform/input/mask.h"
#include "support/array.h"
#include "support/clock.h"
#include "support/log.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { EVENTS_PER_READ = 64, SECOND_US = 1000000 };

struct device {
    const struct device_host *host;
    int fd;
    char kept_as[32]; /* its name in the descriptor store; empty if it is not there */
    struct key_set heard;
    struct libevdev *evdev;
    struct panel_slot *slot; /* NULL once it is unplugged */
    sd_event_source *source;
    struct grab grab;
    bool interrupting; /* C is down, and went down with Ctrl */
};

static struct key_set keys_to_hear(const struct device *device)
{
    const struct controller *controller = &device->slot->controller;
    struct key_set keys = controller->down; /* their releases */
    if (panel_hears_every_key(device->host->panel) || grab_watches_keys(&device->grab))
        memset(&keys, UCHAR_MAX, sizeof keys);
    for (int i = 0; i < controller->count; i++)
        key_set_put(&keys, controller->bindings[i].code, true);

    static const unsigned ctrl_c[] = {KEY_LEFTCTRL, KEY_RIGHTCTRL, KEY_C};
    for (int i = 0; i < LENGTH(ctrl_c) && device->host->interrupt_on_ctrl_c; i++)
        key_set_put(&keys, ctrl_c[i], true);
    key_set_put(&keys, KEY_POWER, true);
    return keys;
}

void device_refresh(struct device *device)
{
    if (!device || !device->slot)
        return;
    struct key_set keys = keys_to_hear(device);
    if (memcmp(&keys, &device->heard, sizeof keys) != 0)
        mask_events(device->fd, &keys, device->slot->controller.layout.kind == DEVICE_GAMEPAD);
    device->heard = keys;
}

static void leave_panel(struct device *device)
{
    grab_end(&device->grab);
    device->source = sd_event_source_disable_unref(device->source);
    if (device->slot)
        panel_unplug(device->host->panel, device->slot, clock_now_us());
    device->slot = NULL;
    if (*device->kept_as)
        keeper_drop(device->kept_as);
    *device->kept_as = '\0';
}

void device_unplugged(struct device *device)
{
    if (!device || !device->slot)
        return;
    log_line(LOG_INFO, "%s (%s) is gone", device->slot->info.name, device->slot->info.node);
    leave_panel(device);
}

static bool control_is_down(const struct libevdev *evdev)
{
    return libevdev_get_event_value(evdev, EV_KEY, KEY_LEFTCTRL) ||
           libevdev_get_event_value(evdev, EV_KEY, KEY_RIGHTCTRL);
}

/* It waits for the C to come up, which would otherwise repeat into the console that we leave. */
static void watch_for_ctrl_c(struct device *device, int value)
{
    if (value == KEY_PRESSED)
        device->interrupting = control_is_down(device->evdev);
    else if (value == KEY_RELEASED && device->interrupting)
        kill(getpid(), SIGINT);
}

static void handle_event(struct device *device, const struct input_event *event, bool stale)
{
    panel_feed(device->host->panel, device->slot, event, stale);
    if (event->type != EV_KEY || stale)
        return;
    if (event->code == KEY_POWER && event->value == KEY_PRESSED)
        grab_lend(&device->grab);
    if (event->code == KEY_C && device->host->interrupt_on_ctrl_c)
        watch_for_ctrl_c(device, event->value);
}

/* libevdev makes up the events that lead from the last known state to the present one. */
static void catch_up(struct device *device, bool stale)
{
    struct input_event event;
    uint64_t now_us = clock_now_us();
    libevdev_next_event(device->evdev, LIBEVDEV_READ_FLAG_FORCE_SYNC, &event);
    while (libevdev_next_event(device->evdev, LIBEVDEV_READ_FLAG_SYNC, &event) ==
           LIBEVDEV_READ_STATUS_SYNC) {
        event.input_event_sec = now_us / SECOND_US;
        event.input_event_usec = now_us % SECOND_US;
        if (device->slot)
            handle_event(device, &event, stale);
    }
    if (device->slot)
        panel_catch_up(device->host->panel, device->slot, now_us);
}

/* The queue is read here, not by libevdev, which throws away all that follows an overflow: there
 * may be coins in that. Returns 0 at the end of the queue, or a negative errno. */
static int read_queue(struct device *device, bool stale)
{
    struct input_event events[EVENTS_PER_READ];
    bool overflowed = false;
    for (ssize_t size; (size = read(device->fd, events, sizeof events)) > 0;) {
        for (const struct input_event *event = events; event < events + size / sizeof *events;
             event++) {
            if (event->type == EV_SYN && event->code == SYN_DROPPED) {
                panel_note_overflow(device->host->panel, device->slot);
                overflowed = true;
            } else {
                libevdev_set_event_value(device->evdev, event->type, event->code, event->value);
                handle_event(device, event, stale);
            }
        }
    }
    if (errno != EAGAIN)
        return -errno;
    if (overflowed)
        catch_up(device, stale);
    return 0;
}

static int on_readable(sd_event_source *source, int fd, uint32_t ready, void *context)
{
    (void)source, (void)fd, (void)ready;
    struct device *device = context;
    int status = read_queue(device, false);
    if (status == 0) {
        grab_update(&device->grab);
        device_refresh(device);
        return 0;
    }
    if (status != -ENODEV)
        log_line(LOG_WARNING, "cannot read %s: %s", device->slot->info.node, strerror(-status));
    device_unplugged(device);
    return 0;
}

static void log_arrival(const struct input_device_info *info)
{
    static const char *const players[1 << GYRE_SEATS] = {"no player", "player 1", "player 2",
                                                         "players 1 and 2"};
    log_line(LOG_INFO, "%s (%s): %s, %s layout", info->name, info->node, players[info->seats],
             info->layout);
}

/* Asking a descriptor for the state of its keys, as libevdev does first, empties its queue of
 * them. So the last run's descriptor takes over only once a new one has been asked. */
static bool resume(struct device *device)
{
    int kept = bequest_take(device->host->bequest, device->kept_as);
    if (kept < 0)
        return false;
    close(device->fd);
    device->fd = kept;
    libevdev_change_fd(device->evdev, kept);
    /* Any grab lived on in the store, unknown to libevdev. */
    ioctl(kept, EVIOCGRAB, 0);
    return true;
}

static int begin(struct device *device)
{
    int status = libevdev_set_clock_id(device->evdev, CLOCK_MONOTONIC);
    if (status < 0)
        return status;
    /* What was queued before the clock was changed is stale, and the kernel marks it as dropped. */
    catch_up(device, true);
    keeper_put(device->kept_as, device->fd);
    return 0;
}

static int plug(struct device *device, const struct layout *layout, const char *node)
{
    const struct device_host *host = device->host;
    struct stat file;
    if (fstat(device->fd, &file) < 0)
        return -errno;
    struct panel_arrival arrival = {
        .device = device->evdev, .layout = layout, .node = node, .id = file.st_ino};
    snprintf(device->kept_as, sizeof device->kept_as, DEVICE_KEPT_AS "%" PRIu64, arrival.id);
    arrival.resumed = resume(device);
    int status = arrival.resumed ? 0 : begin(device);
    if (status < 0)
        return status;

    status = sd_event_add_io(host->loop, &device->source, device->fd, EPOLLIN, on_readable, device);
    if (status < 0)
        return status;
    device->slot = panel_plug(host->panel, arrival, clock_now_us());
    if (!device->slot)
        return -EMFILE;
    log_arrival(&device->slot->info);
    device_refresh(device);
    if (arrival.resumed && (status = read_queue(device, true)) < 0)
        return status;
    status =
        grab_start(&device->grab, host->loop, device->evdev, layout->kind, device->slot->info.node);
    device_refresh(device);
    return status;
}

int device_open(const struct device_host *host, const char *node, struct device **device)
{
    *device = NULL;
    struct device *self = calloc(1, sizeof *self);
    if (!self)
        return -ENOMEM;
    self->host = host;
    self->fd = open(node, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    int status = self->fd < 0 ? -errno : libevdev_new_from_fd(self->fd, &self->evdev);

    struct layout layout;
    if (status == 0 && layout_choose(self->evdev, &layout)) {
        status = plug(self, &layout, node);
        if (status == 0) {
            *device = self;
            return 0;
        }
    }
    device_close(self);
    return status;
}

void device_bequeath(struct device *device)
{
    if (device && device->slot) {
        const struct controller *controller = &device->slot->controller;
        struct key_set coins = {0};
        for (int i = 0; i < controller->count; i++)
            if (controller->bindings[i].control == CONTROL_COIN)
                key_set_put(&coins, controller->bindings[i].code, true);
        mask_events(device->fd, &coins, false);
        device->slot = NULL;
        *device->kept_as = '\0';
    }
    device_close(device);
}

void device_close(struct device *device)
{
    if (!device)
        return;
    leave_panel(device);
    libevdev_free(device->evdev);
    if (device->fd >= 0)
        close(device->fd);
    free(device);
}
