/* The game's effects. Each function paints one tile of a sheet, about the tile's middle.
 * support/frames.h says what the tiles are. Those called masks paint counts of shades. */
#ifndef BAKE_EFFECTS_EFFECTS_H
#define BAKE_EFFECTS_EFFECTS_H

#include "bake/effects/shapes.h"
#include "bake/noise.h"
#include "support/frames.h"

struct frame {
    struct gyre_image *tile;
    int index;
    float time;   /* the index over the count: from 0 up to 1 */
    float middle; /* of the tile, across and down */
    float size;   /* a radius or a length */
    enum ramp livery;
};

typedef void frame_painter(const struct frame *frame);

/* air.c */
frame_painter rotor_blur_mask, rotor_streaks, rotor_blades, rotor_shadow_mask;
/* water.c */
frame_painter wash_mask, ripples, splash;
/* fire.c */
frame_painter explosion, blast_mask, smoke, vapour, scorch_mask;
/* light.c */
frame_painter star, halo_mask, tracer, spark, ring_link, beacon, arrow;

/* How far a pixel is from the tile's middle. */
static inline float frame_distance(const struct frame *frame, int x, int y)
{
    return hypotf(x - frame->middle, y - frame->middle);
}

/* A pixel as seen from the tile's middle by something that faces `degrees`. */
struct bearing {
    float ahead, right;
};

static inline struct bearing frame_bearing(const struct frame *frame, float x, float y,
                                           float degrees)
{
    float c = cosf(radians(degrees)), s = sinf(radians(degrees));
    x -= frame->middle;
    y -= frame->middle;
    return (struct bearing){x * c + y * s, y * c - x * s};
}

#endif
