#include <gyre/random.h>

/* Odd multipliers and xor-shifts are each reversible, so no two inputs collide. */
uint32_t gyre_scramble(uint32_t value)
{
    value = (value ^ value >> 16) * 0x21f0aaadU;
    value = (value ^ value >> 15) * 0x735a2d97U;
    return value ^ value >> 15;
}

uint32_t gyre_random_next(struct gyre_random *random)
{
    random->state += 0x9e3779b9U;
    return gyre_scramble(random->state);
}

int32_t gyre_random_between(struct gyre_random *random, int32_t low, int32_t high)
{
    uint64_t span = (uint64_t)((int64_t)high - low) + 1;
    return (int32_t)(low + (int64_t)(gyre_random_next(random) * span >> 32));
}
