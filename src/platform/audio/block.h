/* Sound is made a block at a time, in whole numbers. A gain changes in a straight line across a
 * block, and never in a step, which would click. */
#ifndef PLATFORM_AUDIO_BLOCK_H
#define PLATFORM_AUDIO_BLOCK_H

#include <gyre/fixed.h>

enum {
    AUDIO_RATE = 48000,
    BLOCK_FRAMES = 32,
    BLOCKS_PER_SECOND = AUDIO_RATE / BLOCK_FRAMES,
};

struct stereo {
    int16_t left, right;
};

/* A sum of sounds, which may be far beyond 16 bits. */
struct block {
    struct {
        int32_t left, right;
    } frames[BLOCK_FRAMES];
};

/* The gain at one frame of a block. */
static inline gyre_fix gain_across(gyre_fix from, gyre_fix to, int frame)
{
    return from + (to - from) * frame / BLOCK_FRAMES;
}

/* The gain one block later, in a fade that would go from 1 to 0 in that time. */
static inline gyre_fix gain_toward(gyre_fix from, gyre_fix to, int milliseconds)
{
    gyre_fix limit = GYRE_ONE * 1000 / BLOCKS_PER_SECOND / milliseconds;
    return from + gyre_clamp(to - from, -limit, limit);
}

/* A 16-bit value at a gain from 0 to 1. */
static inline int32_t at_gain(int32_t value, gyre_fix gain)
{
    return value * gain >> 16;
}

#endif
