#include "platform/input/controller.h"

#include <stddef.h>

_Static_assert(LAYOUT_MAX_BINDINGS + BINDINGS_MAX_KEYS <= INPUT_MAX_BINDINGS, "every change fits");

void controller_init(struct controller *controller, const struct libevdev *device,
                     const struct layout *layout, int first_seat)
{
    *controller = (struct controller){.layout = *layout, .first_seat = first_seat};
    for (unsigned code = 0; code < KEY_CNT; code++)
        key_set_put(&controller->down, code, libevdev_get_event_value(device, EV_KEY, code));
    if (layout->kind == DEVICE_GAMEPAD) {
        controller->stick = stick_open(device, ABS_X);
        controller->hat = stick_open(device, ABS_HAT0X);
    }
}

static void follow_layout(struct controller *controller, bool free_play)
{
    const struct layout *layout = &controller->layout;
    controller->count = 0;
    for (int i = 0; i < layout->count; i++) {
        struct binding binding = layout->bindings[i];
        binding.seat += controller->first_seat;
        /* On a cabinet, a wrong guess would put free credits under a player's finger. */
        if (binding.control != CONTROL_COIN || !layout->guessed || free_play)
            controller->bindings[controller->count++] = binding;
    }
}

static void change_key(struct controller *controller, struct binding key)
{
    int kept = 0;
    for (int i = 0; i < controller->count; i++)
        if (controller->bindings[i].code != key.code)
            controller->bindings[kept++] = controller->bindings[i];
    if (key.control)
        controller->bindings[kept++] = key;
    controller->count = kept;
}

bool controller_lay_out(struct controller *controller, const struct device_bindings *changes,
                        bool free_play)
{
    follow_layout(controller, free_play);
    if (!changes)
        return true;

    struct controller changed = *controller;
    for (int i = 0; i < changes->count; i++)
        if (changed.layout.kind == DEVICE_GAMEPAD && is_players_control(changes->keys[i].control))
            changed.first_seat = changes->keys[i].seat;
    follow_layout(&changed, free_play);
    for (int i = 0; i < changes->count; i++)
        change_key(&changed, changes->keys[i]);
    if (controller_controls(controller) & ~controller_controls(&changed) & MENU_CONTROLS)
        return false;
    *controller = changed;
    return true;
}

struct binding controller_meaning(const struct controller *controller, unsigned code)
{
    for (int i = 0; i < controller->count; i++)
        if (controller->bindings[i].code == code)
            return controller->bindings[i];
    return (struct binding){.code = code};
}

struct gyre_seat controller_read(const struct controller *controller, int seat)
{
    struct gyre_seat state = {0};
    for (int i = 0; i < controller->count; i++) {
        const struct binding *binding = &controller->bindings[i];
        if (binding->seat == seat && key_set_has(&controller->held, binding->code))
            state.buttons |= binding->control & ~CONTROL_COIN;
    }
    if (seat == controller->first_seat) {
        stick_read(&controller->stick, &state);
        stick_read(&controller->hat, &state);
    }
    return state;
}

unsigned controller_controls(const struct controller *controller)
{
    unsigned controls = 0;
    for (int i = 0; i < controller->count; i++)
        controls |= controller->bindings[i].control;
    return controls;
}

unsigned controller_seats(const struct controller *controller)
{
    unsigned seats = 0;
    for (int i = 0; i < controller->count; i++)
        seats |= 1U << controller->bindings[i].seat;
    return seats;
}
