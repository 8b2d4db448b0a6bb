/* Fixed point with room to spare: 16 bits of fraction in 64. */
#ifndef ENGINE_WIDE_H
#define ENGINE_WIDE_H

#include <gyre/fixed.h>

struct wide_vec {
    int64_t x, y;
};

static inline int64_t wide_min(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t wide_max(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

/* Within +-limit. */
static inline int64_t wide_clamp(int64_t value, int64_t limit)
{
    return wide_min(wide_max(value, -limit), limit);
}

/* These two take a divisor above 0. */
static inline int64_t divide_down(int64_t value, int64_t divisor)
{
    return value / divisor - (value % divisor < 0);
}

static inline int64_t divide_up(int64_t value, int64_t divisor)
{
    return -divide_down(-value, divisor);
}

#endif
