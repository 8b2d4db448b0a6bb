/* Sprites cut from a grid of equal tiles, left to right and then downward. */
#ifndef GYRE_SHEET_H
#define GYRE_SHEET_H

#include <gyre/fixed.h>
#include <gyre/image.h>
#include <gyre/sprite.h>

enum { GYRE_SHEET_PER_ROW = 10, GYRE_SHEET_HEADINGS = 36 };

struct gyre_sheet;

/* Cuts `count` tiles, `per_row` to a row, which fill the image. A tile's origin is the pixel at
 * (width / 2, height / 2). Returns 0, -ENOMEM, or -EINVAL if the image does not divide so. */
int gyre_sheet_create(const struct gyre_image *image, int per_row, int count,
                      struct gyre_sheet **sheet);
void gyre_sheet_destroy(struct gyre_sheet *sheet);

int gyre_sheet_count(const struct gyre_sheet *sheet);
/* Where a tile lay in the image. */
struct gyre_rect gyre_sheet_area(const struct gyre_sheet *sheet, int index);
/* The sheet owns its sprites. An index wraps round the count, so animations loop. */
const struct gyre_sprite *gyre_sheet_tile(const struct gyre_sheet *sheet, int index);
/* For a sheet of headings, clockwise from right: the tile nearest to `angle`. */
const struct gyre_sprite *gyre_sheet_facing(const struct gyre_sheet *sheet, gyre_fix angle);

#endif
