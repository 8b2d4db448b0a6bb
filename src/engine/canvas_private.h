#ifndef ENGINE_CANVAS_PRIVATE_H
#define ENGINE_CANVAS_PRIVATE_H

#include <gyre/canvas.h>

enum {
    /* Kernels may scribble on this many unseen columns at each side, which spares them clipping. */
    CANVAS_GUARD = 64,
    /* Every canvas has the same pitch, so a sprite can work out its offsets once. An odd number of
     * cache lines spreads a column over all of the cache's sets. */
    CANVAS_PITCH = GYRE_CANVAS_MAX_SIDE + CANVAS_GUARD,
    /* The height is padded to a multiple of this, likewise. */
    CANVAS_ROW_GROUP = 4,
};

struct gyre_canvas {
    int width, height;
    const struct gyre_palette *palette;
    _Alignas(64) uint8_t memory[];
};

static inline ptrdiff_t canvas_index(int x, int y)
{
    return CANVAS_GUARD + (ptrdiff_t)y * CANVAS_PITCH + x;
}

#endif
