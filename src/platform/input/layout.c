#include "platform/input/layout.h"

#include "platform/input/keymaps.h"

#include <stddef.h>

static void bind_keys(struct layout *layout, const struct libevdev *device,
                      const struct keymap *keymap)
{
    for (const struct binding *binding = keymap->bindings; binding->control; binding++)
        if (has_key(device, binding->code))
            layout->bindings[layout->count++] = *binding;
}

/* Numbering from BTN_GAMEPAD passes through BTN_C, which drivers that name buttons skip. */
static bool is_numbered_gamepad(const struct libevdev *device)
{
    return has_key(device, BTN_C);
}

/* The id alone is not enough: the buttons are elsewhere if the pad's driver is missing. */
static const struct known_pad *find_known_pad(const struct libevdev *device)
{
    if (is_numbered_gamepad(device))
        return NULL;
    for (const struct known_pad *pad = known_pads; pad->name; pad++) {
        if (pad->vendor != libevdev_get_id_vendor(device) ||
            pad->product != libevdev_get_id_product(device))
            continue;
        for (const struct binding *binding = pad->keymap->bindings; binding->control; binding++)
            if (binding->control == CONTROL_COIN && has_key(device, binding->code))
                return pad;
    }
    return NULL;
}

static const struct keymap *guess_keymap(const struct libevdev *device)
{
    if (!has_key(device, BTN_GAMEPAD))
        return &keymap_numbered_joystick;
    return is_numbered_gamepad(device) ? &keymap_numbered_gamepad : &keymap_standard;
}

/* A pad with too few buttons to reach the usual Start starts with its last one. */
static void ensure_start(struct layout *layout, const struct libevdev *device)
{
    for (int i = 0; i < layout->count; i++)
        if (layout->bindings[i].control == GYRE_BUTTON_START)
            return;
    unsigned last = BTN_THUMBR;
    while (last > BTN_JOYSTICK && !has_key(device, last))
        last--;
    if (layout->count && layout->bindings[layout->count - 1].code == last &&
        layout->bindings[layout->count - 1].control == CONTROL_COIN)
        layout->count--;
    layout->bindings[layout->count++] = (struct binding){last, GYRE_BUTTON_START, 0};
}

static void lay_out_gamepad(struct layout *layout, const struct libevdev *device)
{
    const struct known_pad *pad = find_known_pad(device);
    if (pad) {
        layout->name = pad->name;
        bind_keys(layout, device, pad->keymap);
    } else {
        layout->guessed = true;
        layout->name = "guessed";
        bind_keys(layout, device, guess_keymap(device));
        ensure_start(layout, device);
    }
}

bool layout_choose(const struct libevdev *device, struct layout *layout)
{
    *layout = (struct layout){.name = "keyboard", .kind = classify(device)};
    if (layout->kind == DEVICE_GAMEPAD)
        lay_out_gamepad(layout, device);
    else if (layout->kind != DEVICE_OTHER)
        bind_keys(layout, device, &keymap_mame);
    return layout->count > 0;
}
