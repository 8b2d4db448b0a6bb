/* Repeatable randomness, and the small sums that painting needs. */
#ifndef BAKE_NOISE_H
#define BAKE_NOISE_H

#include <gyre/random.h>

#include <math.h>

#define PI 3.14159265f

/* fminf and fmaxf are library calls; these are one instruction each. */
static inline float lesser(float a, float b)
{
    return a < b ? a : b;
}

static inline float greater(float a, float b)
{
    return a > b ? a : b;
}

static inline float clampf(float value, float low, float high)
{
    return lesser(greater(value, low), high);
}

/* Likewise for floorf. */
static inline int floor_int(float value)
{
    int whole = (int)value;
    return whole - (value < (float)whole);
}

static inline float radians(float degrees)
{
    return degrees * (PI / 180);
}

/* From 0 up to `period`. */
static inline float wrapf(float value, float period)
{
    return value - floor_int(value / period) * period;
}

/* The 4x4 ordered dither's threshold, within +-0.5. */
static inline float dither(int x, int y)
{
    static const uint8_t order[4][4] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    return (order[y & 3][x & 3] + 0.5f) / 16 - 0.5f;
}

/* From 0 up to 1, unrelated to its neighbours. */
static inline float noise_white(int x, int y, int seed)
{
    uint32_t mix = (uint32_t)x * 374761393u + (uint32_t)y * 668265263u + seed * 2246822519u;
    mix = (mix ^ mix >> 13) * 1274126177u;
    return ((mix ^ mix >> 16) & 0xffff) / 65536.0f;
}

/* Within +-0.5, with features about 1 across. */
float noise_smooth(float x, float y, int seed);
/* Three octaves of that: within +-0.875. */
float noise_fractal(float x, float y, int seed);

float random_float(struct gyre_random *random, float low, float high);

#endif
