#include "platform/input/coin.h"

bool coin_switch_edge(struct coin_switch *coin, bool closed, uint64_t time_us)
{
    bool counts = closed && !coin->closed && time_us >= coin->ready_us;
    if (!closed)
        coin->ready_us = time_us + COIN_BOUNCE_US;
    coin->closed = closed;
    return counts;
}
