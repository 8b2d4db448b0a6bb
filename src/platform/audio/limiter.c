#include "platform/audio/limiter.h"

#include <stdlib.h>

/* The share of a cut that is given back in each block. Any faster, and deep notes would buzz. */
enum { RELEASE = BLOCKS_PER_SECOND / 6 };

static gyre_fix cut_needed(const struct block *block)
{
    int32_t peak = 0;
    for (int i = 0; i < BLOCK_FRAMES; i++)
        peak = gyre_max(peak, gyre_max(abs(block->frames[i].left), abs(block->frames[i].right)));
    return peak > LIMITER_CEILING ? GYRE_ONE - gyre_div(LIMITER_CEILING, peak) : 0;
}

static struct held_block *held(struct limiter *limiter, int after_oldest)
{
    return &limiter->held[(limiter->count + after_oldest) % LIMITER_BLOCKS];
}

/* For the end of the oldest block: enough for that one and the next, and on course for the rest. */
static gyre_fix next_cut(struct limiter *limiter)
{
    gyre_fix now = limiter->cut;
    gyre_fix cut = gyre_max(now - (now + RELEASE - 1) / RELEASE, held(limiter, 0)->cut);
    for (int ahead = 1; ahead < LIMITER_BLOCKS; ahead++) {
        gyre_fix needed = held(limiter, ahead)->cut;
        cut = gyre_max(cut, needed > now ? now + (needed - now) / ahead : needed);
    }
    return cut;
}

void limiter_pass(struct limiter *limiter, const struct block *in, struct stereo out[BLOCK_FRAMES])
{
    *held(limiter, 0) = (struct held_block){*in, cut_needed(in)};
    limiter->count++;

    gyre_fix from = GYRE_ONE - limiter->cut;
    limiter->cut = next_cut(limiter);
    gyre_fix to = GYRE_ONE - limiter->cut;
    const struct block *oldest = &held(limiter, 0)->block;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        /* Each product is within the ceiling, so 32 bits hold it. */
        gyre_fix gain = gain_across(from, to, i);
        out[i] = (struct stereo){oldest->frames[i].left * gain / GYRE_ONE,
                                 oldest->frames[i].right * gain / GYRE_ONE};
    }
}
