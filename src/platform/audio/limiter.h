/* Brings any sum of sounds within 16 bits. It holds the sound back for 2 ms, and so can turn it
 * down smoothly before a peak comes. Below its ceiling it changes nothing. */
#ifndef PLATFORM_AUDIO_LIMITER_H
#define PLATFORM_AUDIO_LIMITER_H

#include "platform/audio/block.h"

enum {
    LIMITER_CEILING = 29200, /* 1 dB is left for a card's own resampling */
    LIMITER_BLOCKS = 4,
};

/* Zeroed, it is ready. */
struct limiter {
    struct held_block {
        struct block block;
        gyre_fix cut; /* the least that the gain must be under 1 */
    } held[LIMITER_BLOCKS];
    unsigned count;
    gyre_fix cut;
};

/* Takes a block, and gives an earlier one. */
void limiter_pass(struct limiter *limiter, const struct block *in, struct stereo out[BLOCK_FRAMES]);

#endif
