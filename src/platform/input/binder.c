#include "platform/input/binder.h"

#include <stddef.h>

static bool is_twin(struct binding a, struct binding b)
{
    return a.control == b.control && a.seat == b.seat && a.code != b.code;
}

static bool has_twin(const struct controller *controller, struct binding key)
{
    for (int i = 0; i < controller->count; i++)
        if (is_twin(controller->bindings[i], key))
            return true;
    return false;
}

/* An encoder declares keys that may have no switch on them. So a control of the menu's may move
 * only to a key that is sure to be wired: another of the same player's. It may also change
 * seats, since either seat works the menu. */
static bool strands_the_menu(const struct controller *controller, struct binding old,
                             struct binding wanted)
{
    if (!(old.control & MENU_CONTROLS) || old.control == wanted.control ||
        has_twin(controller, old))
        return false;
    return !is_players_control(wanted.control) || wanted.seat != old.seat ||
           !has_twin(controller, wanted);
}

const char *binder_change(const struct controller *controller, struct binding wanted,
                          struct device_bindings *changes)
{
    /* A gamepad is one player's, so it is changed where it sits, and then moves as a whole. */
    bool moves = controller->layout.kind == DEVICE_GAMEPAD && is_players_control(wanted.control);
    int seat = wanted.seat;
    if (moves)
        wanted.seat = controller->first_seat;

    struct binding old = controller_meaning(controller, wanted.code);
    /* The exchange would put credits, or the menu, under a player's finger. */
    if (old.control & OPERATOR_CONTROLS && old.control != wanted.control)
        return "Refused: that is a coin, service or test switch";
    if (strands_the_menu(controller, old, wanted))
        return "Refused: the menu needs that key";

    bool fits = bindings_change(changes, wanted);
    for (int i = 0; i < controller->count; i++) {
        old.code = controller->bindings[i].code;
        if (is_twin(controller->bindings[i], wanted))
            fits &= bindings_change(changes, old);
    }
    for (int i = 0; i < changes->count && moves; i++)
        if (is_players_control(changes->keys[i].control))
            changes->keys[i].seat = seat;
    if (!fits)
        return "Refused: too many keys are changed";

    struct controller trial = *controller;
    return controller_lay_out(&trial, changes, false) ? NULL : "Refused: the menu needs that key";
}
