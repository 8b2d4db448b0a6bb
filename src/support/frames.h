/* How the effects' sheets are laid out, for the baker and the game alike. */
#ifndef SUPPORT_FRAMES_H
#define SUPPORT_FRAMES_H

#include <gyre/sheet.h>

enum {
    ROTOR_FRAMES = 8,   /* half a turn, which loops */
    RIPPLE_FRAMES = 16, /* rings that spread, in a loop */
    PUFF_FRAMES = 16,   /* from birth until it has thinned away, as are a splash's */
    STAR_SIZES = 16,    /* tile N has radius N + 1, as does a halo's */

    EXPLOSION_FRAMES = 24,
    EXPLOSION_VARIANTS = 2,
    EXPLOSION_TILES = EXPLOSION_VARIANTS * EXPLOSION_FRAMES,
    EXPLOSION_SMALL = 11, /* radii */
    EXPLOSION_MEDIUM = 21,
    EXPLOSION_LARGE = 32,
    BLAST_FRAMES = 12, /* the light and the shock ring, over an explosion's first half */

    /* The ring is a chain of short, straight links. Each is baked at every heat, at every slope
     * through half a turn, and at the four half-pixel offsets, which keep the curve smooth. */
    LINK_LENGTH = 5,
    LINK_HEATS = 12,
    LINK_SLOPES = 24,
    LINK_OFFSETS = 4, /* bit 0: half a pixel right; bit 1: half a pixel down */
    LINK_TILES = LINK_HEATS * LINK_SLOPES * LINK_OFFSETS,
};

static inline int link_tile(int heat, int slope, int offset)
{
    return (heat * LINK_SLOPES + slope) * LINK_OFFSETS + offset;
}

#endif
