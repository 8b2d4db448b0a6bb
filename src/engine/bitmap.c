#include <gyre/bitmap.h>

#include <errno.h>
#include <stdlib.h>

int gyre_bitmap_create(int width, int height, struct gyre_bitmap **bitmap)
{
    if (width < 1 || height < 1 || width > GYRE_IMAGE_MAX_SIDE || height > GYRE_IMAGE_MAX_SIDE)
        return -EINVAL;
    struct gyre_bitmap *made = calloc(1, sizeof *made + sizeof(uint32_t) * width * height);
    if (!made)
        return -ENOMEM;
    *made = (struct gyre_bitmap){width, height};
    *bitmap = made;
    return 0;
}

void gyre_bitmap_destroy(struct gyre_bitmap *bitmap)
{
    free(bitmap);
}
