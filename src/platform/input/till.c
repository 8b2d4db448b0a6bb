#include "platform/input/till.h"

#include "support/log.h"

static void deliver(struct till *till, uint64_t now_us)
{
    struct coin_mech *mech = till->mech;
    for (int i = 0; i < GYRE_SEATS; i++) {
        unsigned coins = mech->chutes[i].coins;
        mech->chutes[i].coins = 0;
        escrow_add(till->escrow, till->books, i, coins, now_us);
        latch_add_coins(till->latch, i, coins);
    }
    if (mech->mishaps.lost_coins)
        log_line(LOG_WARNING, "an acceptor sent too few pulses for a coin: check coins.pulses1 "
                              "and coins.pulses2");
    till->lost_coins += mech->mishaps.lost_coins;
    till->jams += mech->mishaps.jams;
    mech->mishaps = (struct input_mishaps){0};
}

unsigned till_recover(struct till *till, uint64_t now_us)
{
    unsigned total = 0;
    for (int i = 0; i < GYRE_SEATS; i++) {
        unsigned coins = escrow_recover(till->escrow, till->books, i, now_us);
        latch_add_coins(till->latch, i, coins);
        total += coins;
    }
    return total;
}

static bool is_bound_so(const struct controller *controller, const struct coin_switch *coin)
{
    struct binding meaning = controller_meaning(controller, coin->code);
    return meaning.control == CONTROL_COIN && meaning.seat == coin->chute;
}

void till_connect(struct till *till, uint64_t device, const struct controller *controller,
                  uint64_t now_us)
{
    struct coin_mech *mech = till->mech;
    for (int i = mech->count - 1; i >= 0; i--) {
        struct coin_switch *coin = &mech->switches[i];
        if (coin->device == device && !(controller && is_bound_so(controller, coin)))
            coin_mech_remove(mech, coin, now_us);
    }
    for (int i = 0; controller && i < controller->count; i++) {
        struct binding key = controller->bindings[i];
        struct coin_switch coin = {.device = device,
                                   .code = key.code,
                                   .chute = key.seat,
                                   .closed = key_set_has(&controller->down, key.code)};
        if (key.control == CONTROL_COIN && !coin_mech_find(mech, device, key.code))
            coin_mech_add(mech, coin, now_us);
    }
}

void till_catch_up(struct till *till, uint64_t device, const struct controller *controller,
                   uint64_t now_us)
{
    for (int i = 0; i < till->mech->count; i++) {
        struct coin_switch *coin = &till->mech->switches[i];
        if (coin->device == device && coin->closed != key_set_has(&controller->down, coin->code))
            coin_mech_edge(till->mech, coin, !coin->closed, now_us);
    }
    deliver(till, now_us);
}

void till_edge(struct till *till, uint64_t device, unsigned code, bool closed, uint64_t time_us)
{
    struct coin_switch *coin = coin_mech_find(till->mech, device, code);
    if (!coin)
        return;
    coin_mech_edge(till->mech, coin, closed, time_us);
    deliver(till, time_us);
}

uint64_t till_deadline(const struct till *till)
{
    uint64_t mech = coin_mech_deadline(till->mech), escrow = escrow_deadline(till->escrow);
    return mech < escrow ? mech : escrow;
}

void till_pass_time(struct till *till, uint64_t now_us)
{
    coin_mech_pass_time(till->mech, now_us);
    deliver(till, now_us);
    escrow_pass_time(till->escrow, !latch_has_coins(till->latch), now_us);
}

struct input_mishaps till_take_mishaps(struct till *till)
{
    return (struct input_mishaps){.lost_coins = atomic_exchange(&till->lost_coins, 0),
                                  .jams = atomic_exchange(&till->jams, 0)};
}
