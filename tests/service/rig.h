/* The menu, an operator's hands, and an office that carries out its wishes a few ticks late. */
#ifndef TESTS_SERVICE_RIG_H
#define TESTS_SERVICE_RIG_H

#include "cabinet/service/state.h"
#include "harness/harness.h"

enum { WISH_KINDS = WISH_POWER_OFF + 1 };

struct rig {
    struct service *menu;
    struct service_view view;
    struct wire_facts wires;
    struct facts facts;     /* as the menu is told them */
    struct facts truth;     /* which they catch up with */
    struct settings stored; /* the truth's settings, but for a trial */
    int ticks;
    int wished[WISH_KINDS];
    struct wish last[WISH_KINDS];
    struct wishes latest; /* of the last tick */
    struct rows rows;     /* see rig_rows */
};

/* In live play with the defaults, and shut. */
struct rig *rig_create(void);
void rig_destroy(struct rig *rig);
/* Gives it books, scores, devices, faults and so on, as on a cabinet that has been busy. */
void rig_furnish(struct rig *rig);
void rig_set(struct rig *rig, const char *name, const char *value, enum setting_source source);

void rig_open(struct rig *rig);
void rig_tick(struct rig *rig);
/* Holds player 1's buttons, and does not let go. */
void rig_hold(struct rig *rig, unsigned buttons, int ticks);
void rig_tap(struct rig *rig, unsigned buttons);
/* Until the facts have caught up. */
void rig_settle(struct rig *rig);

enum page_id rig_page(const struct rig *rig);
const struct rows *rig_rows(struct rig *rig);
/* These use the test and service switches alone. */
const struct row *rig_point_at(struct rig *rig, const char *label);
void rig_choose(struct rig *rig, const char *label);
void rig_enter_pin(struct rig *rig, const char *digits);

/* All the text of the page, a row to a line, through every sheet. Valid until the next call. */
const char *rig_read(struct rig *rig);

/* Chooses every item of every page, and calls `visit` on each page that opens, the first too. */
void rig_tour(struct rig *rig, void (*visit)(struct rig *rig, void *context), void *context);

#endif
