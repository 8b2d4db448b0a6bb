/* Remembers the coins that may still be on their way to the disk, for the run that follows a crash.
 * That run counts again only as many as the books fall short by, so none counts twice.
 * It holds no pointer, so it can outlive the process. Zeroed, it is ready. */
#ifndef PLATFORM_INPUT_ESCROW_H
#define PLATFORM_INPUT_ESCROW_H

#include "platform/input/input.h"

/* A coin that the game has had for this long is on the disk, or else the disk is failing and the
 * coin may have been spent. */
enum { ESCROW_US = 5000000 };

struct escrow {
    struct {
        int64_t booked; /* before the first of these */
        unsigned coins;
    } chutes[GYRE_SEATS];
    uint64_t until_us; /* 0 while it is empty */
};

void escrow_add(struct escrow *escrow, struct input_books books, int chute, unsigned coins,
                uint64_t now_us);
/* How many of a chute's coins never reached the books. They stay in escrow. */
unsigned escrow_recover(struct escrow *escrow, struct input_books books, int chute,
                        uint64_t now_us);

/* When time alone will next change something, or UINT64_MAX. */
uint64_t escrow_deadline(const struct escrow *escrow);
/* `delivered` says that the game has taken every coin so far. */
void escrow_pass_time(struct escrow *escrow, bool delivered, uint64_t now_us);

#endif
