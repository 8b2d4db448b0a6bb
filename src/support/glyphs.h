/* How a font's sheet is laid out, for the baker and the game alike. */
#ifndef SUPPORT_GLYPHS_H
#define SUPPORT_GLYPHS_H

enum { FIRST_GLYPH = ' ', GLYPH_COUNT = 64, GLYPH_SIDE = 7, GLYPH_RISE = 4 };

/* Enlarged letters lean a pixel to the right for every GLYPH_RISE up. */
static inline int glyph_slant(int scale, int y)
{
    return scale > 1 ? (scale * GLYPH_SIDE - 1 - y) / GLYPH_RISE : 0;
}

/* A letter begins one pixel in from its tile's corner. The rest is outline and drop shadow. */
static inline int glyph_tile_width(int scale)
{
    return scale * GLYPH_SIDE + glyph_slant(scale, 0) + 2;
}

static inline int glyph_tile_height(int scale)
{
    return scale * GLYPH_SIDE + 3;
}

#endif
