#include "engine/picture_private.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

int gyre_picture_create(const struct gyre_image *image, struct gyre_rect area,
                        struct gyre_picture **picture)
{
    struct gyre_sprite *sprite;
    int result = gyre_sprite_create(image, area, 0, 0, &sprite);
    if (result < 0)
        return result;

    size_t pitch = sprite->width + 2 * PICTURE_MARGIN;
    struct gyre_picture *made =
        calloc(1, sizeof *made + pitch * (sprite->height + 2 * PICTURE_MARGIN));
    if (!made) {
        gyre_sprite_destroy(sprite);
        return -ENOMEM;
    }
    made->width = area.width;
    made->height = area.height;
    made->sprite = sprite;
    made->texture = (struct texture){made->pixels, PICTURE_MARGIN + sprite->width,
                                     PICTURE_MARGIN + sprite->height, pitch};
    for (int y = 0; y < sprite->height; y++)
        memcpy(&made->pixels[(PICTURE_MARGIN + y) * pitch + PICTURE_MARGIN],
               &image->pixels[(area.y + sprite->top + y) * image->width + area.x + sprite->left],
               sprite->width);
    *picture = made;
    return 0;
}

void gyre_picture_destroy(struct gyre_picture *picture)
{
    if (picture)
        gyre_sprite_destroy(picture->sprite);
    free(picture);
}

int gyre_picture_width(const struct gyre_picture *picture)
{
    return picture->width;
}

int gyre_picture_height(const struct gyre_picture *picture)
{
    return picture->height;
}
