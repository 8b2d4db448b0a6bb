/* Fixed point with 30 bits of fraction in 64, for sums whose rounding must stay out of a result. */
#ifndef ENGINE_FINE_H
#define ENGINE_FINE_H

#include "engine/wide.h"

#define FINE_ONE ((int64_t)1 << 30)
#define FINE(number) ((int64_t)((number) * (double)FINE_ONE))

enum { FINE_EXTRA_BITS = 14 }; /* beyond a gyre_fix's */

static inline int64_t fine_of(gyre_fix value)
{
    return value * (FINE_ONE / GYRE_ONE);
}

static inline gyre_fix fine_round(int64_t value)
{
    return (gyre_fix)((value + (1 << (FINE_EXTRA_BITS - 1))) >> FINE_EXTRA_BITS);
}

/* The cosine and sine, within 5 parts in 10^9, and exact at right angles. */
struct wide_vec gyre_fine_direction(gyre_fix angle);

#endif
