#ifndef ENGINE_PALETTE_PRIVATE_H
#define ENGINE_PALETTE_PRIVATE_H

#include <gyre/palette.h>

enum { MAX_SHADE_STEP = GYRE_SHADES - 1 };

struct gyre_palette {
    uint32_t colours[GYRE_COLOURS];
    int count;
    int first_loose; /* GYRE_COLOURS if there is none */
    uint8_t shaded[2 * MAX_SHADE_STEP + 1][GYRE_COLOURS];
};

/* What each colour becomes when lightened by `shades`, from -7 to 7. */
static inline const uint8_t *palette_shaded(const struct gyre_palette *palette, int shades)
{
    return palette->shaded[shades + MAX_SHADE_STEP];
}

#endif
