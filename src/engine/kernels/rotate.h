/* Backgrounds and pictures, turned and scaled. sampler.h gives the method. */
#ifndef ENGINE_KERNELS_ROTATE_H
#define ENGINE_KERNELS_ROTATE_H

#include "engine/kernels/kernels.h"
#include "engine/kernels/vector.h"

/* Canvas columns drawn from top to bottom at a time, so that their source stays in the cache. */
enum { STRIP = 128 };

#ifdef VECTOR_SHUFFLES
/* One axis of a band of blocks, in registers. */
struct axis {
    i16x8 carry_over[2];
    u16x8 fraction, step;
};

INLINE struct axis axis_of(const struct spread *spread, uint32_t corner, gyre_fix step)
{
    return (struct axis){{(i16x8)load(spread->carry_over), (i16x8)load(spread->carry_over + 8)},
                         (u16x8){0} + (uint16_t)(corner ^ FRACTION_SIGN),
                         (u16x8){0} + (uint16_t)(BLOCK * step)};
}

/* All bits set in this block's lanes that lie one texel further on. Moves to the next block. */
INLINE u8x16 next_carries(struct axis *axis)
{
    i16x8 fraction = (i16x8)axis->fraction;
    axis->fraction += axis->step;
    return narrow_masks(fraction > axis->carry_over[0], fraction > axis->carry_over[1]);
}

INLINE u8x16 pick_from_window(const uint8_t *window, size_t pitch, u8x16 index)
{
    return pick_from_three(load_halves(window, window + pitch),
                           load_halves(window + 2 * pitch, window + 3 * pitch),
                           load_halves(window + 4 * pitch, window + 5 * pitch), index);
}

/* Four blocks side by side are four rows of 16 pixels, transposed. */
INLINE void store_blocks(uint8_t *to, ptrdiff_t pitch, const u32x4 blocks[4])
{
    for_unrolled (int pair = 0; pair < 2; pair++, to += 2 * pitch) {
        u64x2 half[2];
        for_unrolled (int side = 0; side < 2; side++) {
            u32x4 a = blocks[2 * side], b = blocks[2 * side + 1];
            half[side] = (u64x2)(pair ? __builtin_shufflevector(a, b, 2, 6, 3, 7)
                                      : __builtin_shufflevector(a, b, 0, 4, 1, 5));
        }
        store(to, (u8x16)__builtin_shufflevector(half[0], half[1], 0, 2));
        store(to + pitch, (u8x16)__builtin_shufflevector(half[0], half[1], 1, 3));
    }
}

/* Writes `columns` spans across and BLOCK rows down, with these distances between them. */
INLINE void sample_band(enum edges edges, uint8_t *to, ptrdiff_t per_column, ptrdiff_t per_row,
                        int columns, const struct sampler *sampler, struct point corner)
{
    const struct texture texture = sampler->texture;
    const struct gyre_vec step = sampler->right;
    const u8x16 whole = load(sampler->y.whole) * WINDOW_WIDTH + load(sampler->x.whole);
    struct point at = {corner.x + sampler->x.least, corner.y + sampler->y.least};
    struct axis x = axis_of(&sampler->x, at.x, step.x), y = axis_of(&sampler->y, at.y, step.y);

    for (; columns > 0; columns--, to += per_column) {
        u32x4 blocks[4];
        for_unrolled (int i = 0; i < 4; i++, at = point_moved(at, step, BLOCK)) {
            u8x16 index = whole - next_carries(&x) + (next_carries(&y) & WINDOW_WIDTH);
            blocks[i] = (u32x4)pick_from_window(texel(edges, texture, at), texture.pitch, index);
        }
        store_blocks(to, per_row, blocks);
    }
}
#else
INLINE void sample_band(enum edges edges, uint8_t *to, ptrdiff_t per_column, ptrdiff_t per_row,
                        int columns, const struct sampler *sampler, struct point corner)
{
    for (int column = 0; column < columns; column++)
        for (int row = 0; row < BLOCK; row++)
            sample_row(edges, to + column * per_column + row * per_row, SPAN_PIXELS, sampler,
                       sampler_place(sampler, corner, column * SPAN_PIXELS, row));
}
#endif

static void sample_background(struct gyre_canvas *canvas, struct bounds area,
                              const struct sampler *sampler, struct point corner)
{
    for (int left = area.left; left < area.right; left += STRIP) {
        int width = gyre_min(STRIP, area.right - left);
        for (int y = area.top; y < area.bottom; y += sampler->by_block ? BLOCK : 1) {
            uint8_t *to = &canvas->memory[canvas_index(left, y)];
            struct point at = sampler_place(sampler, corner, left - area.left, y - area.top);
            if (sampler->by_block)
                sample_band(EDGES_WRAP, to, SPAN_PIXELS, CANVAS_PITCH,
                            (width + SPAN_PIXELS - 1) / SPAN_PIXELS, sampler, at);
            else
                sample_row(EDGES_WRAP, to, width, sampler, at);
        }
    }
}

static void sample_picture(struct span *to, int columns, const struct sampler *sampler,
                           struct point corner)
{
    sample_band(EDGES_CLEAR, (uint8_t *)to, BLOCK * SPAN_PIXELS, SPAN_PIXELS, columns, sampler,
                corner);
}

#endif
