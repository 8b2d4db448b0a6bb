/* Coins in, games out. Both chutes feed one purse. */
#ifndef CABINET_CREDITS_H
#define CABINET_CREDITS_H

#include <stdbool.h>

struct credits {
    int coins_per_credit;
    int free_play;
    int count;
    int coins; /* toward the next credit */
    int flash; /* ticks left, from CREDITS_FLASH_TICKS, of showing that something went in */
};

enum { CREDITS_FLASH_TICKS = 30 };

/* Takes one tick's coins and presses of the service button. */
void credits_tick(struct credits *credits, int coins, int service_credits);
/* Pays for one player's game, if it can. Free play leaves the credits alone. */
bool credits_spend(struct credits *credits);

static inline bool credits_suffice(const struct credits *credits)
{
    return credits->free_play || credits->count > 0;
}

#endif
