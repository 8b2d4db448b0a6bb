/* A picture in full colour, as people's own art arrives, and the way from it to an image. */
#ifndef GYRE_BITMAP_H
#define GYRE_BITMAP_H

#include <gyre/error.h>
#include <gyre/image.h>

#include <stdint.h>

struct gyre_bitmap {
    int width, height;
    uint32_t pixels[]; /* 0xAARRGGBB, row after row. A clear pixel is 0 */
};

/* All clear. Returns 0, -ENOMEM, or -EINVAL for a side outside 1 to GYRE_IMAGE_MAX_SIDE. */
int gyre_bitmap_create(int width, int height, struct gyre_bitmap **bitmap);
void gyre_bitmap_destroy(struct gyre_bitmap *bitmap);

/* Loads any valid PNG, with the values that it stores: gamma and profiles are ignored, and 16 bits
 * are rounded to 8. Transparency is alpha, tRNS or, in a picture with neither, magenta (#ff00ff).
 * Returns 0, -ENOMEM, what opening the file gave, -EFBIG from the header alone for a side over
 * `max_side` or GYRE_IMAGE_MAX_SIDE, or -EINVAL for anything but a whole PNG in a plain file. */
int gyre_bitmap_load(const char *path, int max_side, struct gyre_bitmap **bitmap,
                     struct gyre_error *error);

/* Makes an image in which pixels of under half alpha are index 0, and the rest run from 1 up to at
 * most `limit`, which is from 1 to 255. Colours are exact if so many suffice, and are otherwise
 * reduced. Returns how many it used, -EINVAL or -ENOMEM. */
int gyre_bitmap_index(const struct gyre_bitmap *bitmap, int limit, struct gyre_image **image);

#endif
