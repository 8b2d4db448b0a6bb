/* A scene's colours: up to 256, each 0xRRGGBB.
 *
 * They begin with ramps of eight shades, dark to light, so that colour = ramp * 8 + shade. Loose
 * colours may follow. Shadow and glow move a ramp's colour along its ramp, and a loose colour to
 * the nearest darker or lighter one in the palette. */
#ifndef GYRE_PALETTE_H
#define GYRE_PALETTE_H

#include <stdint.h>

enum { GYRE_COLOURS = 256, GYRE_SHADES = 8 };

struct gyre_palette;

/* Takes `count` colours, of which the first `ramps` * 8 are ramps; the rest of the 256 are black.
 * Returns 0, -EINVAL or -ENOMEM. */
int gyre_palette_create(const uint32_t *colours, int count, int ramps,
                        struct gyre_palette **palette);
void gyre_palette_destroy(struct gyre_palette *palette);

/* All GYRE_COLOURS of them. */
const uint32_t *gyre_palette_colours(const struct gyre_palette *palette);
uint8_t gyre_palette_nearest(const struct gyre_palette *palette, uint32_t rgb);
/* `colour` made lighter by `shades`, or darker if that is negative; from -7 to 7. */
uint8_t gyre_palette_shade(const struct gyre_palette *palette, uint8_t colour, int shades);

#endif
