/* An operator's sheet for a player's craft: 36 square cells, clockwise from right, 10 to a row.
 * In `struct assets` it is an image whose colours run from 1 up to at most OWN_CRAFT_COLOURS. */
#ifndef SUPPORT_OWN_CRAFT_H
#define SUPPORT_OWN_CRAFT_H

#include <gyre/image.h>
#include <gyre/sheet.h>

enum { OWN_CRAFT_COLOURS = 64 };

/* For a palette in the making, of `*count` colours so far: adds the image's colours, and cuts a
 * sheet that uses them. Returns 0, -ENOMEM, or -EINVAL if they do not fit. */
int own_craft_cut(const struct gyre_image *image, uint32_t colours[GYRE_COLOURS], int *count,
                  struct gyre_sheet **sheet);

#endif
