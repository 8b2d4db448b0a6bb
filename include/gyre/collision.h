/* Whether things overlap. Every answer is the same on every processor. Things that only touch do
 * not overlap. For circles, there is gyre_vec_within. */
#ifndef GYRE_COLLISION_H
#define GYRE_COLLISION_H

#include <gyre/box.h>

#include <stdbool.h>

struct gyre_sprite;

/* Turned boxes. A box lies where gyre_draw_object draws it with no transform, so one with no area
 * hits nothing. No values overflow, but a scaled size or origin counts as 2^24 pixels at most. */

enum { GYRE_CORNERS = 4 };

bool gyre_boxes_overlap(const struct gyre_box *a, const struct gyre_box *b);
/* A canvas pixel is drawn if the box contains its centre, (x + 0.5, y + 0.5). */
bool gyre_box_contains(const struct gyre_box *box, struct gyre_vec point);
/* Where the plain rectangle's top left, top right, bottom right and bottom left corners lie; held
 * within gyre_fix's range. */
void gyre_box_corners(const struct gyre_box *box, struct gyre_vec corners[GYRE_CORNERS]);

/* Pixel masks. A sprite, such as a sheet's tile or a clip's frame, covers the pixels that
 * gyre_draw_sprite would set from the same position. */

bool gyre_sprites_overlap(const struct gyre_sprite *a, int a_x, int a_y,
                          const struct gyre_sprite *b, int b_x, int b_y);
bool gyre_sprite_covers(const struct gyre_sprite *sprite, int x, int y, int pixel_x, int pixel_y);

#endif
