/* Runs the service menu on the frame thread. It grants those wishes itself that need no waiting,
 * and sends the rest to the office. */
#ifndef DAEMON_MENU_DRIVER_H
#define DAEMON_MENU_DRIVER_H

#include "cabinet/service/service.h"
#include "daemon/courier.h"
#include "platform/outputs/outputs.h"

struct menu_driver {
    /* The caller sets these, and owns them. */
    struct service *menu;
    struct hatch *hatch;
    struct input *input;     /* may be NULL */
    struct outputs *outputs; /* may be NULL */

    /* The driver's own. */
    struct service_view view;
    struct wire_facts wires;
    unsigned opening_errand; /* the facts are ready once the office has done so many */
    unsigned kept_bind;      /* the last request whose binding the office was told to keep */
    struct wishes owed;      /* of the cabinet, before its next tick */
};

/* What the menu goes by on one tick. */
struct menu_turn {
    struct cabinet_report cabinet; /* after its tick */
    struct gyre_controls controls;
    const struct input_view *wires;
    struct briefing *briefing; /* it must last until the menu has been drawn */
    enum shape shape;
    bool only_for_show; /* in a recording, which has the orders that its wishes led to */
};

/* After each of the cabinet's ticks. */
void menu_driver_tick(struct menu_driver *driver, const struct menu_turn *turn);
/* Before each of the cabinet's ticks. */
void menu_driver_give_orders(struct menu_driver *driver, struct courier *courier);

#endif
