/* Where a box lies, in whole numbers. Rounding does not depend on the position, so a box keeps
 * exactly the same shape as it slides. */
#ifndef ENGINE_OUTLINE_H
#define ENGINE_OUTLINE_H

#include "engine/wide.h"

#include <gyre/collision.h>

#include <stdlib.h>

struct outline {
    struct wide_vec centre;
    /* The plain rectangle's x and y axes, turned and flipped; each is 1 long. */
    struct gyre_vec axes[2];
    /* From the centre to the middle of a side, along each of those. */
    struct wide_vec halves[2];
};

static inline int64_t scaled_length(int64_t length, int64_t scale)
{
    return wide_clamp(length * scale / GYRE_ONE, (int64_t)GYRE_ONE << 24);
}

static inline struct wide_vec stretched(struct gyre_vec axis, int64_t length)
{
    return (struct wide_vec){axis.x * length / GYRE_ONE, axis.y * length / GYRE_ONE};
}

/* A side shorter than `least_side` is taken to be that long. */
static inline struct outline outline_of(const struct gyre_box *box, gyre_fix least_side)
{
    gyre_fix cosine = gyre_cos(box->angle), sine = gyre_sin(box->angle);
    const struct {
        struct gyre_vec axis;
        gyre_fix size, origin, scale;
    } sides[2] = {{{cosine, sine}, box->size.x, box->origin.x, box->scale.x},
                  {{-sine, cosine}, box->size.y, box->origin.y, box->scale.y}};

    struct outline outline = {.centre = {box->position.x, box->position.y}};
    for (int i = 0; i < 2; i++) {
        int flip = sides[i].scale < 0 ? -1 : 1;
        struct gyre_vec axis = {flip * sides[i].axis.x, flip * sides[i].axis.y};
        int64_t scale = llabs(sides[i].scale);
        int64_t side = wide_max(scaled_length(llabs(sides[i].size), scale), least_side);
        struct wide_vec to_origin = stretched(axis, scaled_length(sides[i].origin, scale));
        outline.axes[i] = axis;
        outline.halves[i] = stretched(axis, side / 2);
        outline.centre.x -= to_origin.x;
        outline.centre.y -= to_origin.y;
    }
    return outline;
}

/* In the order of gyre_box_corners. */
static inline struct wide_vec outline_corner(const struct outline *outline, int corner)
{
    int across = corner == 1 || corner == 2 ? 1 : -1, down = corner >= 2 ? 1 : -1;
    const struct wide_vec *halves = outline->halves;
    return (struct wide_vec){outline->centre.x + across * halves[0].x + down * halves[1].x,
                             outline->centre.y + across * halves[0].y + down * halves[1].y};
}

#endif
