/* One cabinet, and hands to work it. */
#ifndef TESTS_CABINET_RIG_H
#define TESTS_CABINET_RIG_H

#include "cabinet/state.h"
#include "harness/buttons.h"
#include "harness/harness.h"

enum {
    START = GYRE_BUTTON_START,
    TEST_SWITCH = GYRE_BUTTON_TEST,
    SERVICE = GYRE_BUTTON_SERVICE,
};

extern struct cabinet *cabinet;

/* Each replaces the cabinet. The second is 640x360, with three lives. */
void power_on_with(const struct cabinet_setup *setup);
void power_on(const char *scene, int coins_per_credit, bool free_play);

void order(enum order_kind kind, int subject, int value);
void set(enum setting_id id, int value);

/* Each takes what the first seat does, and what the second does. */
void hold(int ticks, unsigned first, unsigned second);
void press(unsigned first, unsigned second);
void drop(int first, int second);

/* With nothing touched. Returns the ticks that it took, and fails past a minute. */
int wait_for(enum cabinet_mode mode);
/* With nothing touched, and nobody hurt. */
void survive(int ticks);
/* Shoots down the seat's last craft, with that score. */
void lose_credit(int seat, uint32_t score);
bool cued(enum cue cue);

/* What a store would hold, had it been given every posting since power_on. */
struct ledger {
    int entries[BOOK_COUNTERS];
    struct purse purse;
    struct stored_scores scores;
};
const struct ledger *ledger(void);
/* Switches off and on again, to the attract cycle and the default settings, as a store does it. */
void cut_power(void);

void expect(const char *phase, int credits, int players);

#endif
