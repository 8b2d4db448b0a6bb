#include <gyre/image.h>

#include <errno.h>
#include <stdlib.h>

int gyre_image_create(int width, int height, struct gyre_image **image)
{
    if (width < 1 || height < 1 || width > GYRE_IMAGE_MAX_SIDE || height > GYRE_IMAGE_MAX_SIDE)
        return -EINVAL;
    struct gyre_image *made = calloc(1, sizeof *made + (size_t)width * height);
    if (!made)
        return -ENOMEM;
    made->width = width;
    made->height = height;
    *image = made;
    return 0;
}

void gyre_image_destroy(struct gyre_image *image)
{
    free(image);
}

struct gyre_rect gyre_image_area(const struct gyre_image *image)
{
    return (struct gyre_rect){0, 0, image->width, image->height};
}

struct gyre_rect gyre_image_slice(const struct gyre_image *image, int index, int count)
{
    int width = count > 0 ? image->width / count : 0;
    return (struct gyre_rect){index * width, 0, width, image->height};
}
