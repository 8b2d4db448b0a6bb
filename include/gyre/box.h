/* A rectangle that is placed, scaled and turned. Objects are drawn by it, and collide by it. */
#ifndef GYRE_BOX_H
#define GYRE_BOX_H

#include <gyre/fixed.h>

/* A point p of the plain rectangle, counted from its centre, lies at
 * position + rotate(scale * (p - origin), angle). */
struct gyre_box {
    struct gyre_vec position; /* of the origin */
    struct gyre_vec size;     /* before scaling */
    struct gyre_vec origin;   /* from the centre, before scaling; it may lie outside */
    struct gyre_vec scale;    /* a negative one flips */
    gyre_fix angle;
};

/* At (0, 0), unscaled and unturned, with its origin at its centre. */
static inline struct gyre_box gyre_box_sized(int width, int height)
{
    return (struct gyre_box){.size = {gyre_from_int(width), gyre_from_int(height)},
                             .scale = {GYRE_ONE, GYRE_ONE}};
}

#endif
