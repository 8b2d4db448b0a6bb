#include "platform/input/escrow.h"

void escrow_add(struct escrow *escrow, struct input_books books, int chute, unsigned coins,
                uint64_t now_us)
{
    if (!coins || !books.coins)
        return;
    if (!escrow->chutes[chute].coins)
        escrow->chutes[chute].booked = books.coins(books.context, chute);
    escrow->chutes[chute].coins += coins;
    escrow->until_us = now_us + ESCROW_US;
}

unsigned escrow_recover(struct escrow *escrow, struct input_books books, int chute, uint64_t now_us)
{
    unsigned held = escrow->chutes[chute].coins;
    if (!held || !books.coins)
        return 0;
    int64_t arrived = books.coins(books.context, chute) - escrow->chutes[chute].booked;
    unsigned missing = held;
    if (arrived > 0)
        missing = arrived < held ? held - (unsigned)arrived : 0;
    escrow->chutes[chute].coins = 0;
    escrow_add(escrow, books, chute, missing, now_us);
    return missing;
}

uint64_t escrow_deadline(const struct escrow *escrow)
{
    return escrow->until_us ? escrow->until_us : UINT64_MAX;
}

void escrow_pass_time(struct escrow *escrow, bool delivered, uint64_t now_us)
{
    if (now_us < escrow_deadline(escrow))
        return;
    if (delivered)
        *escrow = (struct escrow){0};
    else
        escrow->until_us = now_us + ESCROW_US;
}
