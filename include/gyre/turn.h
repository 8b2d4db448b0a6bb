/* Turns and scales pixel art ahead of time. gyre/object.h does it live, more roughly.
 *
 * Pixels are picked and never mixed, so there are no new colours, and any value but 0, which is
 * clear, may stand for a colour. Right angles are exact. At other angles stepped edges come out
 * straight and, unless the picture shrinks, lines one pixel wide stay whole and lone dots stay. */
#ifndef GYRE_TURN_H
#define GYRE_TURN_H

#include <gyre/bitmap.h>
#include <gyre/fixed.h>

enum { GYRE_TURN_MAX_SIDE = 1024 };

/* One picture, prepared for any number of turns. */
struct gyre_turner;

/* Copies the picture, into at most 22 MB. Returns 0, -ENOMEM, or -EINVAL past the limit. */
int gyre_turner_create(const struct gyre_bitmap *picture, struct gyre_turner **turner);
void gyre_turner_destroy(struct gyre_turner *turner);

/* The picture's point p goes to `to` + rotate(scale * (p - `pivot`), angle). Points count from the
 * top left corner, so the first pixel's centre is (0.5, 0.5). */
struct gyre_turn {
    struct gyre_vec pivot, to;
    gyre_fix angle;
    gyre_fix scale; /* above 0 */
};

/* Sets every pixel of `target`. The result is the same on every processor. */
void gyre_turner_paint(const struct gyre_turner *turner, struct gyre_turn turn,
                       struct gyre_bitmap *target);

#endif
