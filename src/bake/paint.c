#include "bake/paint.h"

#include <gyre/sheet.h>

#include <string.h>

static bool inside(const struct gyre_image *image, int x, int y)
{
    return x >= 0 && y >= 0 && x < image->width && y < image->height;
}

uint8_t paint_peek(const struct gyre_image *image, int x, int y)
{
    return inside(image, x, y) ? image->pixels[y * image->width + x] : COLOUR_CLEAR;
}

void paint_pixel(struct gyre_image *image, int x, int y, uint8_t colour)
{
    if (inside(image, x, y))
        image->pixels[y * image->width + x] = colour;
}

void paint_clear(struct gyre_image *image)
{
    memset(image->pixels, COLOUR_CLEAR, (size_t)image->width * image->height);
}

void paint_shift(struct gyre_image *image, int x, int y, int shades)
{
    uint8_t under = paint_peek(image, x, y);
    if (under != COLOUR_CLEAR)
        paint_pixel(image, x, y, colour_shifted(under, shades));
}

void paint_sprite(struct gyre_image *image, const struct gyre_image *sprite, int x, int y)
{
    FOR_EACH_PIXEL (sprite, i, j) {
        uint8_t colour = paint_peek(sprite, i, j);
        if (colour != COLOUR_CLEAR)
            paint_pixel(image, x + i - sprite->width / 2, y + j - sprite->height / 2, colour);
    }
}

void paint_tile(struct gyre_image *sheet, const struct gyre_image *tile, int index)
{
    paint_sprite(sheet, tile, index % GYRE_SHEET_PER_ROW * tile->width + tile->width / 2,
                 index / GYRE_SHEET_PER_ROW * tile->height + tile->height / 2);
}

void paint_outline(struct gyre_image *image, uint8_t colour)
{
    /* No colour has this index, so the outline cannot grow from itself. */
    enum { PENDING = GYRE_COLOURS - 1 };
    static const int sides[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    FOR_EACH_PIXEL (image, x, y) {
        for (int side = 0; side < 4 && paint_peek(image, x, y) == COLOUR_CLEAR; side++) {
            uint8_t beside = paint_peek(image, x + sides[side][0], y + sides[side][1]);
            if (beside != COLOUR_CLEAR && beside != PENDING)
                paint_pixel(image, x, y, PENDING);
        }
    }
    FOR_EACH_PIXEL (image, x, y) {
        if (paint_peek(image, x, y) == PENDING)
            paint_pixel(image, x, y, colour);
    }
}
