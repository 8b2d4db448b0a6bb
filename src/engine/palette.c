#include "engine/palette_private.h"

#include <gyre/fixed.h>

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* About what one step along a ramp leaves of the way to black or to white. */
enum { STEP_KEEPS_PERCENT = 76 };

static int channel(uint32_t rgb, int shift)
{
    return (int)(rgb >> shift & 0xff);
}

static uint32_t shade_rgb(uint32_t rgb, int shades)
{
    int limit = shades < 0 ? 0 : 0xff;
    uint32_t result = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int value = channel(rgb, shift);
        for (int step = 0; step < abs(shades); step++)
            value = limit + (value - limit) * STEP_KEEPS_PERCENT / 100;
        result |= (uint32_t)value << shift;
    }
    return result;
}

static uint8_t find_shade(const struct gyre_palette *palette, int colour, int shades)
{
    if (shades == 0)
        return colour;
    if (colour >= palette->first_loose)
        return gyre_palette_nearest(palette, shade_rgb(palette->colours[colour], shades));
    int shade = colour % GYRE_SHADES;
    return colour - shade + gyre_clamp(shade + shades, 0, MAX_SHADE_STEP);
}

int gyre_palette_create(const uint32_t *colours, int count, int ramps,
                        struct gyre_palette **palette)
{
    if (count < 1 || count > GYRE_COLOURS || ramps < 0 || ramps > count / GYRE_SHADES)
        return -EINVAL;
    struct gyre_palette *made = calloc(1, sizeof *made);
    if (!made)
        return -ENOMEM;

    memcpy(made->colours, colours, count * sizeof *colours);
    made->count = count;
    made->first_loose = count > ramps * GYRE_SHADES ? ramps * GYRE_SHADES : GYRE_COLOURS;
    for (int shades = -MAX_SHADE_STEP; shades <= MAX_SHADE_STEP; shades++)
        for (int colour = 0; colour < GYRE_COLOURS; colour++)
            made->shaded[shades + MAX_SHADE_STEP][colour] = find_shade(made, colour, shades);
    *palette = made;
    return 0;
}

void gyre_palette_destroy(struct gyre_palette *palette)
{
    free(palette);
}

const uint32_t *gyre_palette_colours(const struct gyre_palette *palette)
{
    return palette->colours;
}

uint8_t gyre_palette_nearest(const struct gyre_palette *palette, uint32_t rgb)
{
    int nearest = 0, least = INT_MAX;
    for (int i = 0; i < palette->count; i++) {
        int red = channel(rgb, 16) - channel(palette->colours[i], 16);
        int green = channel(rgb, 8) - channel(palette->colours[i], 8);
        int blue = channel(rgb, 0) - channel(palette->colours[i], 0);
        /* The eye is keenest in green. */
        int distance = red * red + 2 * green * green + blue * blue;
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

uint8_t gyre_palette_shade(const struct gyre_palette *palette, uint8_t colour, int shades)
{
    return palette_shaded(palette, gyre_clamp(shades, -MAX_SHADE_STEP, MAX_SHADE_STEP))[colour];
}
