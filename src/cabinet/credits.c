#include "cabinet/credits.h"

#include <gyre/fixed.h>

/* Only so that the count cannot overflow: no cash box holds this many. */
enum { MAX_CREDITS = 1000000000 };

void credits_tick(struct credits *credits, int coins, int service_credits)
{
    credits->coins += coins;
    int bought = credits->coins / credits->coins_per_credit;
    credits->coins %= credits->coins_per_credit;
    credits->count = gyre_min(credits->count + bought + service_credits, MAX_CREDITS);
    credits->flash =
        coins || service_credits ? CREDITS_FLASH_TICKS : gyre_max(credits->flash - 1, 0);
}

bool credits_spend(struct credits *credits)
{
    if (!credits_suffice(credits))
        return false;
    if (!credits->free_play)
        credits->count--;
    return true;
}
