#include "daemon/menu_driver.h"

#include <stdio.h>

enum {
    MOST_ERRANDS_IN_A_TICK = MAX_WISHES + 2, /* with the menu's opening, and a binding */
    TEST_RUMBLE_PERCENT = 100,
    TEST_RUMBLE_MS = 500,
};

_Static_assert((int)SERVICE_LOCKOUT == (int)OUTPUT_LOCKOUT && (int)SERVICE_RUMBLE == OUTPUT_COUNT,
               "the menu numbers the LEDs as the outputs do");
_Static_assert(1 << SERVICE_CONTROL_COIN == CONTROL_COIN, "a control's number is that of its bit");

static void send(struct menu_driver *driver, enum errand_kind kind)
{
    hatch_send(driver->hatch, &(struct errand){.kind = kind});
}

static void follow_cabinet(struct menu_driver *driver, const struct cabinet_report *cabinet)
{
    enum service_place place = !cabinet->door                     ? SERVICE_SHUT
                               : cabinet->workshop == NO_WORKSHOP ? SERVICE_OPEN
                                                                  : SERVICE_IN_WORKSHOP;
    enum service_place before = driver->view.place;
    if (before == SERVICE_SHUT && place != SERVICE_SHUT) {
        send(driver, ERRAND_MENU_OPENED);
        driver->opening_errand = hatch_errands_sent(driver->hatch);
    } else if (before != SERVICE_SHUT && place == SERVICE_SHUT) {
        send(driver, ERRAND_MENU_SHUT);
        if (driver->input)
            input_cancel_bind(driver->input);
    }
    driver->view.place = place;
    driver->view.trusted = cabinet->door == DOOR_ORDER;
}

static void copy_wires(struct wire_facts *facts, const struct input_view *wires)
{
    for (int i = 0; i < BOOK_CHUTES; i++) {
        const struct chute_view *chute = &wires->chutes[i];
        facts->chutes[i] = (struct chute_facts){chute->active, chute->jammed, chute->pulses};
    }
    snprintf(facts->key, sizeof facts->key, "%s", wires->key.name);
    snprintf(facts->key_device, sizeof facts->key_device, "%s", wires->key.device);
    facts->bind = (struct bind_facts){.request = wires->bind.request,
                                      .done = wires->bind.state == BIND_DONE,
                                      .refused = wires->bind.state == BIND_REFUSED};
    snprintf(facts->bind.outcome, sizeof facts->bind.outcome, "%s", wires->bind.outcome);
}

static void bind(struct menu_driver *driver, const struct wish *wish)
{
    if (driver->input)
        input_bind(driver->input, wish->seat, 1U << wish->subject);
    else
        driver->wires.bind = (struct bind_facts){.request = driver->wires.bind.request + 1,
                                                 .refused = true,
                                                 .outcome = "a headless run has no controllers"};
}

static void test_output(struct outputs *outputs, int which)
{
    if (which >= SERVICE_RUMBLE)
        outputs_rumble(outputs, which - SERVICE_RUMBLE, TEST_RUMBLE_PERCENT, TEST_RUMBLE_MS);
    else
        outputs_test(outputs, which);
}

static void grant(struct menu_driver *driver, const struct wish *wish)
{
    switch (wish->kind) {
    case WISH_LEAVE:
    case WISH_WORKSHOP:
        driver->owed.each[driver->owed.count++] = *wish;
        break;
    case WISH_CLEAR_CREDITS: /* the store may be holding some too */
        driver->owed.each[driver->owed.count++] = *wish;
        hatch_send(driver->hatch, &(struct errand){ERRAND_WISH, *wish});
        break;
    case WISH_BIND:
        bind(driver, wish);
        break;
    case WISH_CANCEL_BIND:
        if (driver->input)
            input_cancel_bind(driver->input);
        break;
    case WISH_TEST_OUTPUT:
        if (driver->outputs)
            test_output(driver->outputs, wish->subject);
        break;
    default:
        hatch_send(driver->hatch, &(struct errand){ERRAND_WISH, *wish});
    }
}

void menu_driver_tick(struct menu_driver *driver, const struct menu_turn *turn)
{
    struct facts *facts = &turn->briefing->facts;
    driver->view.facts = facts;
    driver->view.wires = &driver->wires;
    driver->view.canvas = shape_sizes[turn->shape];
    driver->view.controls = turn->controls;
    /* If the office is stuck the menu stands still, and the cabinet goes on taking coins. */
    if (!hatch_has_room(driver->hatch, MOST_ERRANDS_IN_A_TICK))
        return;

    follow_cabinet(driver, &turn->cabinet);
    const struct bind_view *binding = &turn->wires->bind;
    if (binding->state == BIND_DONE && binding->request != driver->kept_bind) {
        driver->kept_bind = binding->request;
        send(driver, ERRAND_KEEP_BINDINGS);
    }
    if (driver->input && driver->view.place == SERVICE_OPEN)
        copy_wires(&driver->wires, turn->wires);
    facts->ready = turn->briefing->errands_done >= driver->opening_errand;
    facts->credits = turn->cabinet.credits;

    struct wishes wishes = service_tick(driver->menu, &driver->view);
    for (int i = 0; i < wishes.count && !turn->only_for_show; i++)
        grant(driver, &wishes.each[i]);
}

void menu_driver_give_orders(struct menu_driver *driver, struct courier *courier)
{
    for (int i = 0; i < driver->owed.count; i++) {
        const struct wish *wish = &driver->owed.each[i];
        struct order order = {ORDER_LEAVE_SERVICE, .subject = 0};
        if (wish->kind == WISH_WORKSHOP)
            order = (struct order){ORDER_WORKSHOP, .subject = wish->subject};
        if (wish->kind == WISH_CLEAR_CREDITS)
            order = (struct order){ORDER_PURSE, .purse = {{{0}}}};
        courier_deliver(courier, &order);
    }
    driver->owed.count = 0;
}
