/* Sprites cut from a grid of equal tiles, left to right and then downward. */
#ifndef GYRE_SHEET_H
#define GYRE_SHEET_H

#include <gyre/fixed.h>
#include <gyre/image.h>
#include <gyre/sprite.h>

enum { GYRE_SHEET_PER_ROW = 10, GYRE_SHEET_HEADINGS = 36 };

struct gyre_sheet;

/* Cuts `count` tiles, `per_row` to a row, which fill the image. A tile's origin is the pixel at
 * (width / 2, height / 2). Returns 0, -ENOMEM, or -EINVAL if the image does not divide so or
 * a tile has a side over GYRE_CANVAS_MAX_SIDE. */
int gyre_sheet_create(const struct gyre_image *image, int per_row, int count,
                      struct gyre_sheet **sheet);
void gyre_sheet_destroy(struct gyre_sheet *sheet);

int gyre_sheet_count(const struct gyre_sheet *sheet);
/* Where a tile lay in the image. Here and below, an index wraps round the count. */
struct gyre_rect gyre_sheet_area(const struct gyre_sheet *sheet, int index);
/* The sheet owns its sprites. */
const struct gyre_sprite *gyre_sheet_tile(const struct gyre_sheet *sheet, int index);

/* In a sheet of headings, the tiles share one full turn evenly. */
enum gyre_winding { GYRE_CLOCKWISE = 1, GYRE_COUNTER_CLOCKWISE = -1 };

/* Says which way the tiles go round, and the direction offset: where the art in tile 0 faces,
 * such as 270 for up. A new sheet is clockwise, with an offset of 0. */
void gyre_sheet_orient(struct gyre_sheet *sheet, enum gyre_winding winding, gyre_fix offset);
/* Where a tile faces, from 0 up to 360. */
gyre_fix gyre_sheet_angle(const struct gyre_sheet *sheet, int index);
/* The index of the tile that faces nearest to `angle`, and that tile. */
int gyre_sheet_heading(const struct gyre_sheet *sheet, gyre_fix angle);
const struct gyre_sprite *gyre_sheet_facing(const struct gyre_sheet *sheet, gyre_fix angle);

#endif
