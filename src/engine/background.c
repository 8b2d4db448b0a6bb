#include <gyre/background.h>

#include "engine/kernels/kernels.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Rows that are a power of two apart would all fall in the same sets of the cache. */
enum { ROW_PADDING = 64 };

/* The picture repeats past its right and bottom edges, so that no window needs to wrap. */
struct gyre_background {
    struct texture texture;
    uint8_t pixels[];
};

int gyre_background_create(const struct gyre_image *image, struct gyre_background **background)
{
    int width = image->width, height = image->height;
    if (width & (width - 1) || height & (height - 1))
        return -EINVAL;
    size_t pitch = width + ROW_PADDING;
    struct gyre_background *made = calloc(1, sizeof *made + pitch * (height + WINDOW_HEIGHT));
    if (!made)
        return -ENOMEM;

    made->texture = (struct texture){made->pixels, width - 1, height - 1, pitch};
    for (int y = 0; y < height + WINDOW_HEIGHT; y++) {
        uint8_t *row = memcpy(&made->pixels[y * pitch], &image->pixels[y % height * width], width);
        for (int x = 0; x < WINDOW_WIDTH; x++)
            row[width + x] = row[x];
    }
    *background = made;
    return 0;
}

void gyre_background_destroy(struct gyre_background *background)
{
    free(background);
}

static void fill(struct gyre_canvas *canvas, struct bounds area, const struct sampler *sampler,
                 struct gyre_view view)
{
    struct point corner = {view.corner.x, view.corner.y};
    gyre_kernels->background(canvas, area, sampler,
                             sampler_place(sampler, corner, area.left, area.top));
}

void gyre_draw_background(struct gyre_canvas *canvas, const struct gyre_background *background,
                          struct gyre_view view)
{
    struct sampler sampler;
    sampler_prepare(&sampler, background->texture, view.step,
                    (struct gyre_vec){(gyre_fix)(0U - view.step.y), view.step.x});

    /* Blocks may overrun the canvas's edges, but not the clip's. */
    struct bounds clip = canvas->state.clip, blocks = clip;
    if (clip.right < canvas->width)
        blocks.right -= (clip.right - clip.left) % SPAN_PIXELS;
    if (clip.bottom < canvas->height)
        blocks.bottom -= (clip.bottom - clip.top) % BLOCK;
    fill(canvas, blocks, &sampler, view);

    sampler.by_block = false;
    fill(canvas, (struct bounds){blocks.right, clip.top, clip.right, blocks.bottom}, &sampler,
         view);
    fill(canvas, (struct bounds){clip.left, blocks.bottom, clip.right, clip.bottom}, &sampler,
         view);
}
