#include "platform/input/panel.h"

#include <stdio.h>

void panel_init(struct panel *panel, struct latch *latch)
{
    *panel = (struct panel){.latch = latch, .lock = PTHREAD_MUTEX_INITIALIZER};
}

static unsigned cancel_opposites(unsigned buttons, unsigned pair)
{
    return (buttons & pair) == pair ? buttons & ~pair : buttons;
}

static struct gyre_seat merge_seat(struct panel *panel, int seat)
{
    unsigned buttons = 0;
    int x = 0, y = 0, coins = 0;
    for (int i = 0; i < INPUT_MAX_DEVICES; i++) {
        if (!panel->slots[i].used)
            continue;
        struct gyre_seat part = controller_take(&panel->slots[i].controller, seat);
        buttons |= part.buttons;
        x += part.stick_x;
        y += part.stick_y;
        coins += part.coins;
    }
    buttons = cancel_opposites(buttons, GYRE_BUTTON_LEFT | GYRE_BUTTON_RIGHT);
    buttons = cancel_opposites(buttons, GYRE_BUTTON_UP | GYRE_BUTTON_DOWN);
    return (struct gyre_seat){.buttons = buttons,
                              .stick_x = gyre_clamp(x, -GYRE_STICK_MAX, GYRE_STICK_MAX),
                              .stick_y = gyre_clamp(y, -GYRE_STICK_MAX, GYRE_STICK_MAX),
                              .coins = coins};
}

static void publish(struct panel *panel)
{
    for (int seat = 0; seat < GYRE_SEATS; seat++)
        latch_write(panel->latch, seat, merge_seat(panel, seat));
}

static int emptiest_seat(const struct panel *panel)
{
    int pads[GYRE_SEATS] = {0}, emptiest = 0;
    for (int i = 0; i < INPUT_MAX_DEVICES; i++) {
        const struct panel_slot *slot = &panel->slots[i];
        if (slot->used && slot->controller.layout.kind == DEVICE_GAMEPAD)
            pads[slot->controller.first_seat]++;
    }
    for (int seat = 1; seat < GYRE_SEATS; seat++)
        if (pads[seat] < pads[emptiest])
            emptiest = seat;
    return emptiest;
}

static struct input_device_info describe(const struct controller *controller, const char *name,
                                         const char *node)
{
    struct input_device_info info = {.layout = controller->layout.name,
                                     .seats = controller_seats(controller)};
    /* The name is cut before it is cleaned, since the cut may fall within a character. */
    const int longest = sizeof info.name - 1;
    struct gyre_error printable;
    gyre_error_set(&printable, "%.*s", longest, *name ? name : "unnamed device");
    snprintf(info.name, sizeof info.name, "%.*s", longest, printable.message);
    snprintf(info.node, sizeof info.node, "%s", node);
    return info;
}

struct panel_slot *panel_plug(struct panel *panel, const struct libevdev *device,
                              const struct layout *layout, const char *node)
{
    struct panel_slot *slot = panel->slots;
    while (slot->used)
        if (++slot == panel->slots + INPUT_MAX_DEVICES)
            return NULL;
    controller_init(&slot->controller, device, layout,
                    layout->kind == DEVICE_GAMEPAD ? emptiest_seat(panel) : 0);

    pthread_mutex_lock(&panel->lock);
    slot->info = describe(&slot->controller, libevdev_get_name(device), node);
    slot->used = true;
    pthread_mutex_unlock(&panel->lock);
    return slot;
}

void panel_unplug(struct panel *panel, struct panel_slot *slot)
{
    pthread_mutex_lock(&panel->lock);
    slot->used = false;
    pthread_mutex_unlock(&panel->lock);
    publish(panel);
}

void panel_feed(struct panel *panel, struct panel_slot *slot, const struct input_event *event)
{
    controller_feed(&slot->controller, event);
    /* Axes move together at the end of their report. A key cannot wait for that, because one
     * report may both press and release it. */
    if (event->type == EV_KEY || event->type == EV_SYN)
        publish(panel);
}

int panel_list(struct panel *panel, struct input_device_info devices[INPUT_MAX_DEVICES])
{
    int count = 0;
    pthread_mutex_lock(&panel->lock);
    for (int i = 0; i < INPUT_MAX_DEVICES; i++)
        if (panel->slots[i].used)
            devices[count++] = panel->slots[i].info;
    pthread_mutex_unlock(&panel->lock);
    return count;
}
