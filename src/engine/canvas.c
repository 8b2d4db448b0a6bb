#include "engine/canvas_private.h"
#include "engine/palette_private.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

int gyre_canvas_create(int width, int height, const struct gyre_palette *palette,
                       struct gyre_canvas **canvas)
{
    if (width < 1 || height < 1 || width > GYRE_CANVAS_MAX_SIDE || height > GYRE_CANVAS_MAX_SIDE)
        return -EINVAL;
    size_t size = sizeof(struct gyre_canvas) + canvas_index(0, height + CANVAS_GUARD_ROWS);
    struct gyre_canvas *made = aligned_alloc(_Alignof(struct gyre_canvas), size);
    if (!made)
        return -ENOMEM;
    memset(made, 0, size);
    made->width = width;
    made->height = height;
    made->palette = palette;
    gyre_restore(made);
    *canvas = made;
    return 0;
}

void gyre_canvas_destroy(struct gyre_canvas *canvas)
{
    free(canvas);
}

int gyre_canvas_width(const struct gyre_canvas *canvas)
{
    return canvas->width;
}

int gyre_canvas_height(const struct gyre_canvas *canvas)
{
    return canvas->height;
}

const uint8_t *gyre_canvas_row(const struct gyre_canvas *canvas, int y)
{
    return &canvas->memory[canvas_index(0, y)];
}

void gyre_canvas_capture(const struct gyre_canvas *canvas, struct gyre_image *image)
{
    image->transparent = false;
    memcpy(image->colours, canvas->palette->colours, sizeof image->colours);
    for (int y = 0; y < canvas->height; y++)
        memcpy(&image->pixels[y * canvas->width], gyre_canvas_row(canvas, y), canvas->width);
}
