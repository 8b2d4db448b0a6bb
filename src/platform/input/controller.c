#include "platform/input/controller.h"

enum { MICROSECONDS = 1000000 };

void controller_init(struct controller *controller, const struct libevdev *device,
                     const struct layout *layout, int first_seat)
{
    *controller = (struct controller){.layout = *layout, .first_seat = first_seat};
    if (layout->kind == DEVICE_GAMEPAD) {
        controller->stick = stick_open(device, ABS_X);
        controller->hat = stick_open(device, ABS_HAT0X);
    }
}

static int seat_of(const struct controller *controller, int binding)
{
    return controller->first_seat + controller->layout.bindings[binding].seat;
}

static void feed_key(struct controller *controller, const struct input_event *event)
{
    bool down = event->value != KEY_RELEASED;
    uint64_t time_us = (uint64_t)event->input_event_sec * MICROSECONDS + event->input_event_usec;
    for (int i = 0; i < controller->layout.count; i++) {
        const struct binding *binding = &controller->layout.bindings[i];
        if (binding->code != event->code)
            continue;
        if (binding->control != CONTROL_COIN)
            controller->keys[i].down = down;
        else if (coin_switch_edge(&controller->keys[i].coin, down, time_us))
            controller->coins[seat_of(controller, i)]++;
    }
}

void controller_feed(struct controller *controller, const struct input_event *event)
{
    if (event->type == EV_KEY && event->value != KEY_REPEATED) {
        feed_key(controller, event);
    } else if (event->type == EV_ABS) {
        stick_move(&controller->stick, event->code, event->value);
        stick_move(&controller->hat, event->code, event->value);
    }
}

struct gyre_seat controller_take(struct controller *controller, int seat)
{
    struct gyre_seat state = {.coins = controller->coins[seat]};
    controller->coins[seat] = 0;
    for (int i = 0; i < controller->layout.count; i++)
        if (controller->keys[i].down && seat_of(controller, i) == seat)
            state.buttons |= controller->layout.bindings[i].control;
    if (seat == controller->first_seat) {
        stick_read(&controller->stick, &state);
        stick_read(&controller->hat, &state);
    }
    return state;
}

unsigned controller_seats(const struct controller *controller)
{
    unsigned seats = 0;
    for (int i = 0; i < controller->layout.count; i++)
        seats |= 1U << seat_of(controller, i);
    return seats;
}
