#include "input/rig.h"

#include "harness/harness.h"

enum { SECOND_US = 1000000 };

void add_keys(struct libevdev *device, unsigned first, unsigned last)
{
    for (unsigned code = first; code <= last; code++)
        require(libevdev_enable_event_code(device, EV_KEY, code, NULL) == 0, "key %u", code);
}

void add_axes(struct libevdev *device, unsigned x_code, int low, int high)
{
    struct input_absinfo range = {.minimum = low, .maximum = high};
    for (unsigned code = x_code; code <= x_code + 1; code++)
        require(libevdev_enable_event_code(device, EV_ABS, code, &range) == 0, "axis %u", code);
}

struct libevdev *make_switches(const unsigned *keys)
{
    struct libevdev *device = libevdev_new();
    require(device, "out of memory");
    for (; *keys; keys++)
        add_keys(device, *keys, *keys);
    return device;
}

struct libevdev *make_keyboard(void)
{
    struct libevdev *device = make_switches(KEYS(KEY_PLAYPAUSE));
    add_keys(device, KEY_ESC, KEY_COMPOSE);
    return device;
}

struct libevdev *make_pad(int vendor, int product)
{
    struct libevdev *device = make_switches(KEYS(BTN_SOUTH, BTN_EAST, BTN_NORTH, BTN_WEST));
    add_keys(device, BTN_TL, BTN_THUMBR);
    add_axes(device, ABS_X, 0, 255);
    add_axes(device, ABS_HAT0X, -1, 1);
    libevdev_set_id_vendor(device, vendor);
    libevdev_set_id_product(device, product);
    return device;
}

struct libevdev *make_numbered_pad(unsigned first, int buttons, int low, int high)
{
    struct libevdev *device = make_switches(KEYS(first));
    add_keys(device, first, first + buttons - 1);
    add_axes(device, ABS_X, low, high);
    return device;
}

struct rig *rig_new(void)
{
    static struct rig rig;
    memset(&rig, 0, sizeof rig);
    panel_init(&rig.panel, &rig.latch, &rig.memory, (struct input_books){0});
    return &rig;
}

struct panel_slot *rig_plug(struct rig *rig, struct libevdev *device)
{
    struct layout layout;
    struct panel_slot *slot = NULL;
    struct panel_arrival arrival = {device, &layout, "/dev/input/event7", ++rig->last_id,
                                    rig->resuming};
    if (layout_choose(device, &layout))
        slot = panel_plug(&rig->panel, arrival, rig->now_us);
    libevdev_free(device);
    return slot;
}

void rig_unplug(struct rig *rig, struct panel_slot *slot)
{
    panel_unplug(&rig->panel, slot, rig->now_us);
}

void rig_rule(struct rig *rig, struct input_rules rules)
{
    panel_configure(&rig->panel, rules, rig->now_us);
}

void rig_wait(struct rig *rig, uint64_t wait_us)
{
    rig->now_us += wait_us;
    for (uint64_t due_us; (due_us = till_deadline(&rig->panel.till)) <= rig->now_us;)
        panel_pass_time(&rig->panel, due_us);
}

struct input_view rig_look(struct rig *rig)
{
    struct input_view view;
    require(shared_view_read(&rig->panel.shared_view, &view), "the view is half written");
    return view;
}

void rig_event(struct rig *rig, struct panel_slot *slot, unsigned type, unsigned code, int value)
{
    struct input_event event = {.type = type, .code = code, .value = value};
    event.input_event_sec = rig->now_us / SECOND_US;
    event.input_event_usec = rig->now_us % SECOND_US;
    panel_feed(&rig->panel, slot, &event, rig->resuming);
}

void rig_key(struct rig *rig, struct panel_slot *slot, unsigned code, int value)
{
    rig_event(rig, slot, EV_KEY, code, value);
    rig_event(rig, slot, EV_SYN, SYN_REPORT, 0);
}

void rig_stick(struct rig *rig, struct panel_slot *slot, unsigned x_code, int x, int y)
{
    rig_event(rig, slot, EV_ABS, x_code, x);
    rig_event(rig, slot, EV_ABS, x_code + 1, y);
    rig_event(rig, slot, EV_SYN, SYN_REPORT, 0);
}

struct gyre_seat rig_tick(struct rig *rig, int seat)
{
    struct gyre_controls controls = {0};
    latch_read(&rig->latch, &controls);
    return controls.seats[seat];
}

unsigned rig_try_key(struct rig *rig, struct panel_slot *slot, unsigned code, int seat)
{
    rig->now_us += SECOND_US;
    rig_key(rig, slot, code, KEY_PRESSED);
    rig_key(rig, slot, code, KEY_RELEASED);
    struct gyre_seat state = rig_tick(rig, seat);
    return state.buttons | state.coins * CONTROL_COIN;
}
