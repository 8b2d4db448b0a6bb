#include "bake/noise.h"

static float ease(float t)
{
    return t * t * (3 - 2 * t);
}

static float mix(float from, float to, float t)
{
    return from + (to - from) * t;
}

float noise_smooth(float x, float y, int seed)
{
    int i = floor_int(x), j = floor_int(y);
    float u = ease(x - i), v = ease(y - j);
    float above = mix(noise_white(i, j, seed), noise_white(i + 1, j, seed), u);
    float below = mix(noise_white(i, j + 1, seed), noise_white(i + 1, j + 1, seed), u);
    return mix(above, below, v) - 0.5f;
}

float noise_fractal(float x, float y, int seed)
{
    /* The middle octave is turned a little, which hides the grid. */
    return noise_smooth(x, y, seed) +
           noise_smooth(x * 2.1f + y * 0.4f, y * 2.1f - x * 0.4f, seed + 1) / 2 +
           noise_smooth(x * 4.3f, y * 4.3f, seed + 2) / 4;
}

float random_float(struct gyre_random *random, float low, float high)
{
    return mix(low, high, (gyre_random_next(random) >> 16) / 65536.0f);
}
