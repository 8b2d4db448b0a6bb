/* Reading a texture along turned and scaled axes. A block of 4x4 canvas pixels can come from a
 * window of 8x6 texels by one byte shuffle, as long as the texture is not shrunk much. */
#ifndef ENGINE_KERNELS_SAMPLER_H
#define ENGINE_KERNELS_SAMPLER_H

#include <gyre/fixed.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>

enum { BLOCK = 4, WINDOW_WIDTH = 8, WINDOW_HEIGHT = 6 };

/* A whole window can be read at any column and row up to the last ones. If the texture wraps,
 * those serve as masks. If not, any place beyond them reads there instead, where all is clear. */
struct texture {
    const uint8_t *pixels;
    uint32_t last_x, last_y;
    size_t pitch;
};

/* A place in a texture: 16.16, wrapping as unsigned numbers do. */
struct point {
    uint32_t x, y;
};

/* Signed comparisons order 16-bit fractions once this is flipped in both. */
enum { FRACTION_SIGN = 0x8000 };

/* Where a block's pixels lie along one of the texture's axes, from the window's corner. */
struct spread {
    int32_t least;                     /* that corner, from the block's first pixel */
    uint8_t whole[BLOCK * BLOCK];      /* whole texels */
    int16_t carry_over[BLOCK * BLOCK]; /* one more where the corner's own fraction is above this */
};

struct sampler {
    struct texture texture;
    struct gyre_vec right, down; /* the steps for one canvas pixel */
    bool by_block;
    struct spread x, y; /* if so */
};

static inline bool spread_fits(gyre_fix right, gyre_fix down, int window)
{
    return (BLOCK - 1) * (llabs(right) + llabs(down)) < (window - 1) * GYRE_ONE;
}

static inline void spread_out(struct spread *spread, gyre_fix right, gyre_fix down)
{
    spread->least = (BLOCK - 1) * (gyre_min(right, 0) + gyre_min(down, 0));
    for (int i = 0; i < BLOCK * BLOCK; i++) {
        int32_t offset = i % BLOCK * right + i / BLOCK * down - spread->least;
        spread->whole[i] = (uint8_t)(offset >> 16);
        spread->carry_over[i] = (int16_t)(~offset ^ FRACTION_SIGN);
    }
}

static inline void sampler_prepare(struct sampler *sampler, struct texture texture,
                                   struct gyre_vec right, struct gyre_vec down)
{
    sampler->texture = texture;
    sampler->right = right;
    sampler->down = down;
    sampler->by_block =
        spread_fits(right.x, down.x, WINDOW_WIDTH) && spread_fits(right.y, down.y, WINDOW_HEIGHT);
    if (sampler->by_block) {
        spread_out(&sampler->x, right.x, down.x);
        spread_out(&sampler->y, right.y, down.y);
    }
}

static inline struct point point_moved(struct point from, struct gyre_vec step, int times)
{
    return (struct point){from.x + (uint32_t)step.x * times, from.y + (uint32_t)step.y * times};
}

/* Where the canvas pixel so far right of and below `corner`'s lies. */
static inline struct point sampler_place(const struct sampler *sampler, struct point corner,
                                         int right, int down)
{
    return point_moved(point_moved(corner, sampler->right, right), sampler->down, down);
}

enum edges { EDGES_WRAP, EDGES_CLEAR };

/* Textures go by value here, so that stores to the canvas cannot seem to change them. */
static inline const uint8_t *texel(enum edges edges, struct texture texture, struct point at)
{
    uint32_t x = at.x >> 16, y = at.y >> 16;
    if (edges == EDGES_WRAP)
        return &texture.pixels[(y & texture.last_y) * texture.pitch + (x & texture.last_x)];
    return &texture.pixels[(y < texture.last_y ? y : texture.last_y) * texture.pitch +
                           (x < texture.last_x ? x : texture.last_x)];
}

static inline void sample_row(enum edges edges, uint8_t *to, int width,
                              const struct sampler *sampler, struct point at)
{
    const struct texture texture = sampler->texture;
    const struct gyre_vec step = sampler->right;
    for (int x = 0; x < width; x++, at = point_moved(at, step, 1))
        to[x] = *texel(edges, texture, at);
}

#endif
