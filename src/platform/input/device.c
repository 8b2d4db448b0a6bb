#include "platform/input/device.h"

#include "platform/input/grab.h"
#include "support/log.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

struct device {
    const struct device_host *host;
    int fd;
    struct libevdev *evdev;
    struct panel_slot *slot; /* NULL once it is unplugged */
    sd_event_source *source;
    struct grab grab;
    bool interrupting; /* C is down, and went down with Ctrl */
};

/* The mask of type EV_SYN selects whole types. A mask only saves room in the kernel's short
 * queue, so a refusal does no harm. */
static void keep_only(int fd, unsigned type, unsigned long codes)
{
    struct input_mask mask = {
        .type = type, .codes_size = sizeof codes, .codes_ptr = (uintptr_t)&codes};
    ioctl(fd, EVIOCSMASK, &mask);
}

/* Unbound keys stay, since the grab has to know whether any key is down. */
static void mask_unused_events(int fd, enum device_kind kind)
{
    keep_only(fd, EV_SYN, 1 << EV_SYN | 1 << EV_KEY | (kind == DEVICE_GAMEPAD) << EV_ABS);
    keep_only(fd, EV_ABS, 1 << ABS_X | 1 << ABS_Y | 1 << ABS_HAT0X | 1 << ABS_HAT0Y);
}

static void leave_panel(struct device *device)
{
    grab_end(&device->grab);
    device->source = sd_event_source_disable_unref(device->source);
    if (device->slot)
        panel_unplug(device->host->panel, device->slot);
    device->slot = NULL;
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

static void handle_event(struct device *device, const struct input_event *event)
{
    panel_feed(device->host->panel, device->slot, event);
    if (event->type != EV_KEY)
        return;
    if (event->code == KEY_POWER && event->value == KEY_PRESSED)
        grab_lend(&device->grab);
    if (event->code == KEY_C && device->host->options.interrupt_on_ctrl_c)
        watch_for_ctrl_c(device, event->value);
}

/* libevdev makes up the events that lead from the last known state to the present one. */
static void catch_up(struct device *device)
{
    log_line(LOG_WARNING, "%s (%s) overflowed its queue: a coin or a press may be lost",
             device->slot->info.name, device->slot->info.node);
    struct input_event event;
    while (libevdev_next_event(device->evdev, LIBEVDEV_READ_FLAG_SYNC, &event) ==
           LIBEVDEV_READ_STATUS_SYNC)
        handle_event(device, &event);
}

static int on_readable(sd_event_source *source, int fd, uint32_t ready, void *context)
{
    (void)source, (void)fd, (void)ready;
    struct device *device = context;
    struct input_event event;
    int status;
    while ((status = libevdev_next_event(device->evdev, LIBEVDEV_READ_FLAG_NORMAL, &event)) >= 0) {
        if (status == LIBEVDEV_READ_STATUS_SYNC)
            catch_up(device);
        else
            handle_event(device, &event);
    }

    if (status == -EAGAIN) {
        grab_update(&device->grab);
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

/* What was queued before the clock was changed is stale, and the kernel marks it as dropped. */
static void skip_to_present(struct libevdev *evdev)
{
    struct input_event event;
    unsigned flag = LIBEVDEV_READ_FLAG_FORCE_SYNC;
    while (libevdev_next_event(evdev, flag, &event) == LIBEVDEV_READ_STATUS_SYNC)
        flag = LIBEVDEV_READ_FLAG_SYNC;
}

static int plug(struct device *device, const struct layout *layout, const char *node)
{
    const struct device_host *host = device->host;
    mask_unused_events(device->fd, layout->kind);
    int status = libevdev_set_clock_id(device->evdev, CLOCK_MONOTONIC);
    if (status < 0)
        return status;
    skip_to_present(device->evdev);
    status = sd_event_add_io(host->loop, &device->source, device->fd, EPOLLIN, on_readable, device);
    if (status < 0)
        return status;
    device->slot = panel_plug(host->panel, device->evdev, layout, node);
    if (!device->slot)
        return -EMFILE;
    return grab_start(&device->grab, host->loop, device->evdev, layout->kind,
                      device->slot->info.node);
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
    if (status == 0 && layout_choose(self->evdev, host->options.free_play, &layout)) {
        status = plug(self, &layout, node);
        if (status == 0) {
            log_arrival(&self->slot->info);
            *device = self;
            return 0;
        }
    }
    device_close(self);
    return status;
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
