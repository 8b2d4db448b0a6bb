#include "platform/input/coin.h"

#include <stddef.h>

static bool is_active(const struct coin_mech *mech, const struct coin_switch *coin)
{
    return coin->wired && coin->closed != mech->chutes[coin->chute].wiring.normally_closed;
}

static bool lacks_a_circuit(const struct coin_mech *mech, int chute)
{
    bool any = false;
    for (const struct coin_switch *coin = mech->switches; coin < mech->switches + mech->count;
         coin++) {
        if (coin->chute == chute && coin->wired)
            return false;
        any |= coin->chute == chute;
    }
    return any;
}

static void note_change(struct coin_mech *mech, int chute, uint64_t now_us)
{
    mech->chutes[chute].changed_us = now_us;
    mech->chutes[chute].open_circuit &= lacks_a_circuit(mech, chute);
}

/* Takes a switch as it stands, which is no pulse. */
static void settle(struct coin_mech *mech, struct coin_switch *coin, uint64_t now_us)
{
    coin->wired = coin->closed || !mech->chutes[coin->chute].wiring.normally_closed;
    coin->owes_pulse = coin->jammed = false;
    coin->active_since_us = now_us;
    coin->ready_us = coin->closed ? now_us + COIN_BOUNCE_US : 0;
    note_change(mech, coin->chute, now_us);
}

/* Noise must not add up to a coin. But the acceptor may have taken one, so the books are told. */
static void abandon_train(struct coin_mech *mech, struct coin_chute *chute)
{
    mech->mishaps.lost_coins += chute->train > 0;
    chute->train = 0;
}

void coin_mech_wire(struct coin_mech *mech, int chute, struct chute_wiring wiring, uint64_t now_us)
{
    struct chute_wiring old = mech->chutes[chute].wiring;
    mech->chutes[chute].wiring = wiring;
    if (wiring.pulses != old.pulses)
        abandon_train(mech, &mech->chutes[chute]);
    for (int i = 0; i < mech->count && wiring.normally_closed != old.normally_closed; i++)
        if (mech->switches[i].chute == chute)
            settle(mech, &mech->switches[i], now_us);
}

void coin_mech_add(struct coin_mech *mech, struct coin_switch coin, uint64_t now_us)
{
    if (mech->count == COIN_MAX_SWITCHES)
        return;
    struct coin_switch *added = &mech->switches[mech->count++];
    *added = coin;
    settle(mech, added, now_us);
}

void coin_mech_remove(struct coin_mech *mech, struct coin_switch *coin, uint64_t now_us)
{
    int chute = coin->chute;
    *coin = mech->switches[--mech->count];
    note_change(mech, chute, now_us);
}

struct coin_switch *coin_mech_find(struct coin_mech *mech, uint64_t device, unsigned code)
{
    for (int i = 0; i < mech->count; i++)
        if (mech->switches[i].device == device && mech->switches[i].code == code)
            return &mech->switches[i];
    return NULL;
}

static uint64_t jam_deadline(const struct coin_mech *mech, const struct coin_switch *coin)
{
    return is_active(mech, coin) && !coin->jammed ? coin->active_since_us + COIN_JAM_US
                                                  : UINT64_MAX;
}

static uint64_t train_deadline(const struct coin_chute *chute)
{
    return chute->train ? chute->last_pulse_us + COIN_TRAIN_GAP_US : UINT64_MAX;
}

static uint64_t circuit_deadline(const struct coin_mech *mech, int chute)
{
    return !mech->chutes[chute].open_circuit && lacks_a_circuit(mech, chute)
               ? mech->chutes[chute].changed_us + COIN_JAM_US
               : UINT64_MAX;
}

static void look_for_jam(struct coin_mech *mech, struct coin_switch *coin, uint64_t now_us)
{
    if (now_us >= jam_deadline(mech, coin)) {
        coin->jammed = true;
        mech->mishaps.jams++;
    }
}

static void count_pulse(struct coin_mech *mech, struct coin_chute *chute, uint64_t time_us)
{
    if (time_us >= train_deadline(chute))
        abandon_train(mech, chute);
    chute->last_pulse_us = time_us;
    chute->pulses++;
    if (++chute->train >= chute->wiring.pulses) {
        chute->train = 0;
        chute->coins++;
    }
}

void coin_mech_edge(struct coin_mech *mech, struct coin_switch *coin, bool closed, uint64_t time_us)
{
    struct coin_chute *chute = &mech->chutes[coin->chute];
    look_for_jam(mech, coin, time_us);
    coin->closed = closed;
    if (!coin->wired) {
        settle(mech, coin, time_us);
    } else if (!is_active(mech, coin)) {
        coin->ready_us = time_us + COIN_BOUNCE_US;
        if (coin->owes_pulse)
            count_pulse(mech, chute, time_us);
        coin->owes_pulse = false;
    } else if (time_us >= coin->ready_us) {
        coin->active_since_us = time_us;
        coin->jammed = false;
        coin->owes_pulse = chute->wiring.normally_closed;
        if (!coin->owes_pulse)
            count_pulse(mech, chute, time_us);
    }
}

static uint64_t sooner(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

uint64_t coin_mech_deadline(const struct coin_mech *mech)
{
    uint64_t first = UINT64_MAX;
    for (int i = 0; i < mech->count; i++)
        first = sooner(first, jam_deadline(mech, &mech->switches[i]));
    for (int i = 0; i < GYRE_SEATS; i++)
        first = sooner(first, sooner(train_deadline(&mech->chutes[i]), circuit_deadline(mech, i)));
    return first;
}

void coin_mech_pass_time(struct coin_mech *mech, uint64_t now_us)
{
    for (int i = 0; i < mech->count; i++)
        look_for_jam(mech, &mech->switches[i], now_us);
    for (int i = 0; i < GYRE_SEATS; i++) {
        if (now_us >= train_deadline(&mech->chutes[i]))
            abandon_train(mech, &mech->chutes[i]);
        if (now_us >= circuit_deadline(mech, i)) {
            mech->chutes[i].open_circuit = true;
            mech->mishaps.jams++;
        }
    }
}

struct chute_view coin_mech_view(const struct coin_mech *mech, int chute)
{
    struct chute_view view = {.jammed = mech->chutes[chute].open_circuit,
                              .pulses = mech->chutes[chute].pulses};
    for (int i = 0; i < mech->count; i++) {
        const struct coin_switch *coin = &mech->switches[i];
        if (coin->chute == chute && is_active(mech, coin)) {
            view.active = true;
            view.jammed |= coin->jammed;
        }
    }
    return view;
}
