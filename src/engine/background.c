#include <gyre/background.h>

#include "engine/kernels/kernels.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Rows that are a power of two apart would all fall in the same sets of the cache. */
enum { ROW_PADDING = 64 };

int gyre_background_create(const struct gyre_image *image, struct gyre_background **background)
{
    int width = image->width, height = image->height;
    if (width & (width - 1) || height & (height - 1))
        return -EINVAL;
    size_t pitch = width + ROW_PADDING;
    struct gyre_background *made = calloc(1, sizeof *made + pitch * (height + BACKGROUND_MARGIN));
    if (!made)
        return -ENOMEM;

    made->x_mask = width - 1;
    made->y_mask = height - 1;
    made->pitch = pitch;
    for (int y = 0; y < height + BACKGROUND_MARGIN; y++) {
        uint8_t *row = memcpy(&made->pixels[y * pitch], &image->pixels[y % height * width], width);
        for (int x = 0; x < BACKGROUND_MARGIN; x++)
            row[width + x] = row[x];
    }
    *background = made;
    return 0;
}

void gyre_background_destroy(struct gyre_background *background)
{
    free(background);
}

void gyre_draw_background(struct gyre_canvas *canvas, const struct gyre_background *background,
                          struct gyre_view view)
{
    gyre_kernels->background(canvas, background, view);
}
