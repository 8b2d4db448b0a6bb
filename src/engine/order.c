/* A radix sort on z less the lowest z, so a narrow range takes few passes. */
#include <gyre/fixed.h>
#include <gyre/order.h>

#include <string.h>

enum { DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS };

static unsigned digit_of(struct gyre_depth depth, int32_t lowest, int shift)
{
    return (((uint32_t)depth.z - (uint32_t)lowest) >> shift) % DIGITS;
}

void gyre_sort_depths(struct gyre_depth *depths, struct gyre_depth *spare, int count)
{
    int32_t lowest = INT32_MAX, highest = INT32_MIN;
    for (int i = 0; i < count; i++) {
        lowest = gyre_min(lowest, depths[i].z);
        highest = gyre_max(highest, depths[i].z);
    }

    uint32_t range = count > 0 ? (uint32_t)highest - (uint32_t)lowest : 0;
    for (int shift = 0; range; shift += DIGIT_BITS, range >>= DIGIT_BITS) {
        int starts[DIGITS + 1] = {0};
        for (int i = 0; i < count; i++)
            starts[digit_of(depths[i], lowest, shift) + 1]++;
        for (int digit = 0; digit < DIGITS; digit++)
            starts[digit + 1] += starts[digit];
        for (int i = 0; i < count; i++)
            spare[starts[digit_of(depths[i], lowest, shift)]++] = depths[i];
        memcpy(depths, spare, count * sizeof *depths);
    }
}
