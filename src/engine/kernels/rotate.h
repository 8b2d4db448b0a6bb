/* The background, turned and scaled. Source positions are 16.16 and wrap as unsigned numbers do. */
#ifndef ENGINE_KERNELS_ROTATE_H
#define ENGINE_KERNELS_ROTATE_H

#include "engine/canvas_private.h"
#include "engine/kernels/kernels.h"
#include "engine/kernels/vector.h"

#include <stdlib.h>

/* A background's fields, copied so that stores to the canvas cannot seem to change them. */
struct texture {
    const uint8_t *pixels;
    uint32_t x_mask, y_mask;
    size_t pitch;
};

struct point {
    uint32_t x, y;
};

INLINE const uint8_t *texel(struct texture texture, struct point at)
{
    return &texture.pixels[(at.y >> 16 & texture.y_mask) * texture.pitch +
                           (at.x >> 16 & texture.x_mask)];
}

/* `from`, moved by so many canvas pixels. */
INLINE struct point advance(struct point from, struct gyre_vec step, int right, int down)
{
    return (struct point){from.x + (uint32_t)step.x * right - (uint32_t)step.y * down,
                          from.y + (uint32_t)step.y * right + (uint32_t)step.x * down};
}

static void rotate_by_pixel(struct gyre_canvas *canvas, struct texture texture, struct point corner,
                            struct gyre_vec step)
{
    for (int y = 0, width = canvas->width; y < canvas->height; y++) {
        uint8_t *row = &canvas->memory[canvas_index(0, y)];
        struct point at = advance(corner, step, 0, y);
        for (int x = 0; x < width; x++, at = advance(at, step, 1, 0))
            row[x] = *texel(texture, at);
    }
}

#ifdef VECTOR_SHUFFLES
/* A block of 4x4 canvas pixels comes from a window of 8x6 source pixels, by one byte shuffle. */
enum { BLOCK = CANVAS_ROW_GROUP, WINDOW_WIDTH = 8, WINDOW_HEIGHT = 6 };

/* Canvas columns drawn from top to bottom at a time, so that their source stays in the cache. */
enum { STRIP = 128 };

/* Signed comparisons order 16-bit fractions once this is flipped in both. */
enum { SIGN_BIT = 0x8000 };

/* Where a block's pixels lie, along one axis, from the one nearest to the window's corner. */
struct spread {
    int32_t least;       /* that pixel's offset from the block's first */
    u8x16 whole;         /* whole source pixels */
    i16x8 carry_over[2]; /* one more where the window's own fraction is above this */
};

static struct spread spread_of(int32_t per_column, int32_t per_row)
{
    struct spread spread = {.least =
                                (BLOCK - 1) * (gyre_min(per_column, 0) + gyre_min(per_row, 0))};
    for (int i = 0; i < BLOCK * BLOCK; i++) {
        int32_t offset = i % BLOCK * per_column + i / BLOCK * per_row - spread.least;
        spread.whole[i] = offset >> 16;
        spread.carry_over[i / 8][i % 8] = (int16_t)(~offset ^ SIGN_BIT);
    }
    return spread;
}

INLINE u16x8 fraction_of(uint32_t position)
{
    return (u16x8){0} + (uint16_t)position;
}

/* All bits set in the lanes that lie one source pixel further on. */
INLINE u8x16 carries(const struct spread *spread, u16x8 fraction)
{
    return narrow_masks((i16x8)fraction > spread->carry_over[0],
                        (i16x8)fraction > spread->carry_over[1]);
}

INLINE u8x16 pick_from_window(const uint8_t *window, size_t pitch, u8x16 index)
{
    return pick_from_three(load_halves(window, window + pitch),
                           load_halves(window + 2 * pitch, window + 3 * pitch),
                           load_halves(window + 4 * pitch, window + 5 * pitch), index);
}

/* Four blocks side by side are four rows of 16 pixels, transposed. */
INLINE void store_blocks(uint8_t *to, const u32x4 blocks[4])
{
    for_unrolled (int pair = 0; pair < 2; pair++) {
        u64x2 half[2];
        for_unrolled (int side = 0; side < 2; side++) {
            u32x4 a = blocks[2 * side], b = blocks[2 * side + 1];
            half[side] = (u64x2)(pair ? __builtin_shufflevector(a, b, 2, 6, 3, 7)
                                      : __builtin_shufflevector(a, b, 0, 4, 1, 5));
        }
        store(to + 2 * pair * CANVAS_PITCH, (u8x16)__builtin_shufflevector(half[0], half[1], 0, 2));
        store(to + (2 * pair + 1) * CANVAS_PITCH,
              (u8x16)__builtin_shufflevector(half[0], half[1], 1, 3));
    }
}

static void rotate_by_block(struct gyre_canvas *canvas, struct texture texture, struct point corner,
                            struct gyre_vec step)
{
    const struct spread across = spread_of(step.x, -step.y), down = spread_of(step.y, step.x);
    const u8x16 whole = down.whole * WINDOW_WIDTH + across.whole;
    const u16x8 x_step = fraction_of(BLOCK * step.x), y_step = fraction_of(BLOCK * step.y);
    corner = (struct point){corner.x + across.least, corner.y + down.least};

    for (int left = 0; left < canvas->width; left += STRIP)
        for (int top = 0; top < canvas->height; top += BLOCK) {
            struct point at = advance(corner, step, left, top);
            u16x8 x_fraction = fraction_of(at.x ^ SIGN_BIT),
                  y_fraction = fraction_of(at.y ^ SIGN_BIT);
            uint8_t *to = &canvas->memory[canvas_index(left, top)];
            const uint8_t *end = to + gyre_min(STRIP, canvas->width - left);

            for (; to < end; to += 4 * BLOCK) {
                u32x4 blocks[4];
                for_unrolled (int i = 0; i < 4; i++) {
                    u8x16 index = whole - carries(&across, x_fraction) +
                                  (carries(&down, y_fraction) & WINDOW_WIDTH);
                    blocks[i] = (u32x4)pick_from_window(texel(texture, at), texture.pitch, index);
                    at = advance(at, step, BLOCK, 0);
                    x_fraction += x_step;
                    y_fraction += y_step;
                }
                store_blocks(to, blocks);
            }
        }
}
#endif

static void rotate_background(struct gyre_canvas *canvas, const struct gyre_background *background,
                              struct gyre_view view)
{
    struct texture texture = {background->pixels, background->x_mask, background->y_mask,
                              background->pitch};
    struct point corner = {view.corner.x, view.corner.y};
#ifdef VECTOR_SHUFFLES
    if ((BLOCK - 1) * (llabs(view.step.x) + llabs(view.step.y)) < (WINDOW_HEIGHT - 1) * GYRE_ONE) {
        rotate_by_block(canvas, texture, corner, view.step);
        return;
    }
#endif
    rotate_by_pixel(canvas, texture, corner, view.step);
}

#endif
