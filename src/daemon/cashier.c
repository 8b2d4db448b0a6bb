#include "daemon/cashier.h"

static void post(const struct cashier *cashier, struct cabinet *cabinet)
{
    struct posting posting = cabinet_take_posting(cabinet);
    if (cashier->input) {
        struct input_mishaps mishaps = input_take_mishaps(cashier->input);
        posting.entries[BOOK_LOST_COINS] += mishaps.lost_coins;
        posting.entries[BOOK_JAMS] += mishaps.jams;
    }
    if (cashier->store)
        store_post(cashier->store, &posting);
}

static void drive_outputs(const struct cashier *cashier, const struct cabinet *cabinet)
{
    struct cabinet_signals wanted = cabinet_signals(cabinet);
    /* A run that keeps no books takes no money, and the meters must agree with the books. */
    bool in_business = cashier->store != NULL;
    struct output_signals signals = {.accepting =
                                         wanted.accepting && in_business && !cashier->closing};
    for (int seat = 0; seat < GYRE_SEATS; seat++) {
        signals.lamps[seat] = wanted.lamps[seat];
        signals.meter_pulses[seat] = in_business ? wanted.meter_pulses[seat] : 0;
        struct rumble rumble = wanted.rumbles[seat];
        if (cashier->rumble && rumble.percent)
            outputs_rumble(cashier->outputs, seat, rumble.percent, rumble.milliseconds);
    }
    outputs_signal(cashier->outputs, signals);
}

void cashier_settle(const struct cashier *cashier, struct cabinet *cabinet)
{
    post(cashier, cabinet);
    if (cashier->outputs)
        drive_outputs(cashier, cabinet);
}

void cashier_drain(struct cashier *cashier, struct cabinet *cabinet, struct latch *latch)
{
    cashier->closing = true;
    if (cashier->outputs)
        outputs_signal(cashier->outputs, (struct output_signals){.accepting = false});
    while (latch_has_coins(latch)) {
        struct gyre_controls controls = {0};
        latch_read(latch, &controls);
        for (int seat = 0; seat < GYRE_SEATS; seat++)
            controls.seats[seat] = (struct gyre_seat){.coins = controls.seats[seat].coins};
        cabinet_tick(cabinet, &controls);
        cashier_settle(cashier, cabinet);
    }
}

void cashier_close(const struct cashier *cashier, struct cabinet *cabinet)
{
    cabinet_obey(cabinet, &(struct order){.kind = ORDER_STOP});
    post(cashier, cabinet);
}

int64_t cashier_booked_coins(void *store, int chute)
{
    struct books_report report;
    store_books(store, 0, &report);
    return report.lifetime.counts[BOOK_COINS + chute];
}
