/* How a font's sheet is laid out, for the baker and the game alike. */
#ifndef SUPPORT_GLYPHS_H
#define SUPPORT_GLYPHS_H

#include <stdbool.h>

enum { FIRST_GLYPH = ' ', GLYPH_COUNT = 64, GLYPH_SIDE = 7 };

/* A letter begins one pixel in from its tile's corner. The rest is outline, shadow and slant. */
static inline int glyph_tile_width(bool big)
{
    return big ? 2 * GLYPH_SIDE + 6 : GLYPH_SIDE + 2;
}

static inline int glyph_tile_height(bool big)
{
    return (big ? 2 * GLYPH_SIDE : GLYPH_SIDE) + 3;
}

#endif
