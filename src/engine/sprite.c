#include <gyre/sprite.h>

#include "engine/canvas_private.h"
#include "engine/kernels/kernels.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Only the box round the opaque pixels is kept. Offsets count from its corner. */
struct gyre_sprite {
    int left, top;     /* that corner, from the origin */
    int width, height; /* the width reaches to the end of the furthest span */
    int32_t *offsets;
    int32_t *row_starts; /* the index of each row's first span, and then the count of all */
    struct span spans[];
};

static struct gyre_rect opaque_box(const struct gyre_image *image, struct gyre_rect area)
{
    int left = image->width, top = image->height, right = 0, bottom = 0;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            if (image->pixels[y * image->width + x]) {
                left = gyre_min(left, x);
                right = gyre_max(right, x + 1);
                top = gyre_min(top, y);
                bottom = y + 1;
            }
    if (!right)
        return (struct gyre_rect){area.x, area.y, 0, 0};
    return (struct gyre_rect){left, top, right - left, bottom - top};
}

/* Starts a span at each opaque pixel not yet covered. With no sprite to fill, it only counts. */
static int cut_spans(const struct gyre_image *image, struct gyre_rect box,
                     struct gyre_sprite *sprite)
{
    int count = 0;
    for (int y = 0; y < box.height; y++) {
        const uint8_t *row = &image->pixels[(box.y + y) * image->width + box.x];
        for (int x = 0; x < box.width; x++) {
            if (!row[x])
                continue;
            if (sprite) {
                memcpy(sprite->spans[count].pixels, row + x, gyre_min(SPAN_PIXELS, box.width - x));
                sprite->offsets[count] = y * CANVAS_PITCH + x;
                sprite->width = gyre_max(sprite->width, x + SPAN_PIXELS);
            }
            count++;
            x += SPAN_PIXELS - 1;
        }
        if (sprite)
            sprite->row_starts[y + 1] = count;
    }
    return count;
}

int gyre_sprite_create(const struct gyre_image *image, struct gyre_rect area, int origin_x,
                       int origin_y, struct gyre_sprite **sprite)
{
    if (area.width < 1 || area.width > GYRE_CANVAS_MAX_SIDE || area.height < 1 ||
        area.height > GYRE_CANVAS_MAX_SIDE || area.x < 0 || area.x > image->width - area.width ||
        area.y < 0 || area.y > image->height - area.height)
        return -EINVAL;

    struct gyre_rect box = opaque_box(image, area);
    int count = cut_spans(image, box, NULL);
    size_t size = sizeof(struct gyre_sprite) + count * sizeof(struct span) +
                  (count + box.height + 1) * sizeof(int32_t);
    void *memory;
    if (posix_memalign(&memory, _Alignof(struct gyre_sprite), size) != 0)
        return -ENOMEM;

    struct gyre_sprite *made = memset(memory, 0, size);
    made->left = box.x - area.x - origin_x;
    made->top = box.y - area.y - origin_y;
    made->height = box.height;
    made->offsets = (int32_t *)&made->spans[count];
    made->row_starts = made->offsets + count;
    cut_spans(image, box, made);
    *sprite = made;
    return 0;
}

void gyre_sprite_destroy(struct gyre_sprite *sprite)
{
    free(sprite);
}

/* For a sprite that reaches past the guard columns: draws each run of spans that can be seen. */
__attribute__((noinline)) static void draw_seen_spans(struct gyre_canvas *canvas,
                                                      const struct gyre_sprite *sprite, int x,
                                                      int y, int first, int end,
                                                      blit_kernel *kernel, uint8_t colour)
{
    for (int i = first; i <= end; i++) {
        if (i < end) {
            int left = x + (int)((unsigned)sprite->offsets[i] % CANVAS_PITCH);
            if (left >= -CANVAS_GUARD && left + SPAN_PIXELS <= canvas->width + CANVAS_GUARD)
                continue;
        }
        if (first < i)
            kernel(canvas, canvas_index(x, y), &sprite->offsets[first], &sprite->spans[first],
                   i - first, colour);
        first = i + 1;
    }
}

static inline void draw(struct gyre_canvas *canvas, const struct gyre_sprite *sprite, int x, int y,
                        enum blit kind, uint8_t colour)
{
    x += sprite->left;
    y += sprite->top;
    int top = gyre_max(-y, 0), bottom = gyre_min(sprite->height, canvas->height - y);
    if (top >= bottom || x >= canvas->width || x + sprite->width <= 0)
        return;

    int first = sprite->row_starts[top], end = sprite->row_starts[bottom];
    blit_kernel *kernel = gyre_kernels->blit[kind];
    if (x >= -CANVAS_GUARD && x + sprite->width <= canvas->width + CANVAS_GUARD)
        kernel(canvas, canvas_index(x, y), &sprite->offsets[first], &sprite->spans[first],
               end - first, colour);
    else
        draw_seen_spans(canvas, sprite, x, y, first, end, kernel, colour);
}

void gyre_draw_sprite(struct gyre_canvas *canvas, const struct gyre_sprite *sprite, int x, int y)
{
    draw(canvas, sprite, x, y, BLIT_COPY, 0);
}

void gyre_draw_silhouette(struct gyre_canvas *canvas, const struct gyre_sprite *sprite, int x,
                          int y, uint8_t colour)
{
    draw(canvas, sprite, x, y, BLIT_SILHOUETTE, colour);
}

void gyre_draw_shadow(struct gyre_canvas *canvas, const struct gyre_sprite *mask, int x, int y)
{
    draw(canvas, mask, x, y, BLIT_SHADOW, 0);
}

void gyre_draw_glow(struct gyre_canvas *canvas, const struct gyre_sprite *mask, int x, int y)
{
    draw(canvas, mask, x, y, BLIT_GLOW, 0);
}
