/* The present: each canvas row is widened once in the cache, then streamed to its output rows.
 * For a screen on its side, the canvas's columns are first made into rows, a few at a time. */
#ifndef ENGINE_KERNELS_SCALE_H
#define ENGINE_KERNELS_SCALE_H

#include "engine/canvas_private.h"
#include "engine/kernels/kernels.h"
#include "engine/kernels/vector.h"
#include "engine/palette_private.h"

enum { VECTOR_PIXELS = 4, LINE_PIXELS = 16 /* of a cache line */, TILE = sizeof(u8x16) };

/* The first of `outputs` pixels whose centre lies in or past source pixel `source`. */
INLINE int first_output(int source, int sources, int outputs)
{
    return (2 * source * outputs + sources - 1) / (2 * sources);
}

/* Each pixel is written too wide, and the next one overwrites the excess. */
INLINE void widen(uint32_t *line, const uint8_t *first, int step, int width, const u32x4 *colours,
                  const uint16_t *starts, int vectors)
{
    for_unrolled (int x = 0; x < width; x++) {
        u8x16 colour = (u8x16)colours[first[x * step]];
        uint32_t *to = line + starts[x];
        for (int i = 0; i < vectors; i++)
            store(to + i * VECTOR_PIXELS, colour);
    }
}

INLINE void stream_row(uint32_t *to, const uint32_t *line, int width)
{
    const uint32_t *end = to + width;
    while (to < end && (uintptr_t)to % sizeof(u8x16))
        *to++ = *line++;
    for (; end - to >= LINE_PIXELS; to += LINE_PIXELS, line += LINE_PIXELS) {
        u8x16 pixels[LINE_PIXELS / VECTOR_PIXELS];
        for_unrolled (int i = 0; i < LINE_PIXELS / VECTOR_PIXELS; i++)
            pixels[i] = load(line + i * VECTOR_PIXELS);
        for_unrolled (int i = 0; i < LINE_PIXELS / VECTOR_PIXELS; i++)
            stream(to + i * VECTOR_PIXELS, pixels[i]);
    }
    while (to < end)
        *to++ = *line++;
}

/* Sixteen of the canvas's columns, each laid out as a row. It stays in the nearest cache. */
struct band {
    int left; /* the first of them */
    _Alignas(u8x16) uint8_t columns[TILE][CANVAS_PITCH];
};

/* Interleaving the upper rows with the lower moves one bit of each pixel's row number into its
 * column number, and one back. Four times over, the two have changed places. */
INLINE void transpose(u8x16 tile[TILE])
{
    for_unrolled (int bit = 1; bit < TILE; bit *= 2) {
        u8x16 mixed[TILE];
        for_unrolled (int i = 0; i < TILE / 2; i++) {
            u8x16 upper = tile[i], lower = tile[i + TILE / 2];
            mixed[2 * i] = __builtin_shufflevector(upper, lower, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20,
                                                   5, 21, 6, 22, 7, 23);
            mixed[2 * i + 1] = __builtin_shufflevector(upper, lower, 8, 24, 9, 25, 10, 26, 11, 27,
                                                       12, 28, 13, 29, 14, 30, 15, 31);
        }
        for_unrolled (int i = 0; i < TILE; i++)
            tile[i] = mixed[i];
    }
}

/* A tile that overhangs the canvas takes in its guard columns, and repeats its last row. */
static void fill_band(struct band *band, const struct gyre_canvas *canvas, int left)
{
    band->left = left;
    for (int top = 0, last = canvas->height - 1; top <= last; top += TILE) {
        u8x16 tile[TILE];
        for_unrolled (int i = 0; i < TILE; i++)
            tile[i] = load(&canvas->memory[canvas_index(left, gyre_min(top + i, last))]);
        transpose(tile);
        for_unrolled (int i = 0; i < TILE; i++)
            store(&band->columns[i][top], tile[i]);
    }
}

INLINE const uint8_t *column_of(const struct gyre_canvas *canvas, struct band *band, int x)
{
    if (band->left != x - x % TILE)
        fill_band(band, canvas, x - x % TILE);
    return band->columns[x % TILE];
}

/* `vectors` is how many cover the widest pixel. The usual counts are constants, so that the inner
 * loop disappears. */
INLINE void widen_row(uint32_t *line, const uint8_t *first, int step, int width,
                      const u32x4 *colours, const uint16_t *starts, int vectors)
{
    if (vectors == 1)
        widen(line, first, step, width, colours, starts, 1);
    else if (vectors == 2)
        widen(line, first, step, width, colours, starts, 2);
    else
        widen(line, first, step, width, colours, starts, vectors);
}

static void present(const struct gyre_canvas *canvas, enum turn turn,
                    const struct gyre_surface *surface, struct gyre_rect area)
{
    u32x4 colours[GYRE_COLOURS];
    for (int i = 0; i < GYRE_COLOURS; i++)
        colours[i] = (u32x4){0} + canvas->palette->colours[i];

    int width = is_sideways(turn) ? canvas->height : canvas->width;
    int height = is_sideways(turn) ? canvas->width : canvas->height;
    uint16_t starts[GYRE_CANVAS_MAX_SIDE];
    for (int x = 0; x < width; x++)
        starts[x] = first_output(x, width, area.width);
    int vectors = (area.width + width * VECTOR_PIXELS - 1) / (width * VECTOR_PIXELS);

    struct band band;
    band.left = -1;
    _Alignas(64) uint32_t line[GYRE_SURFACE_MAX_SIDE + LINE_PIXELS];
    for (int y = 0, output = 0; y < height; y++) {
        int source = turn == TURN_OVER || turn == TURN_LEFT ? height - 1 - y : y;
        const uint8_t *row = is_sideways(turn) ? column_of(canvas, &band, source)
                                               : &canvas->memory[canvas_index(0, source)];
        if (turn == TURN_RIGHT || turn == TURN_OVER)
            widen_row(line, row + width - 1, -1, width, colours, starts, vectors);
        else
            widen_row(line, row, 1, width, colours, starts, vectors);

        for (int end = first_output(y + 1, height, area.height); output < end; output++) {
            size_t first = (area.y + output) * (surface->pitch / sizeof *line) + area.x;
            stream_row(surface->pixels + first, line, area.width);
        }
    }
    finish_streaming();
}

#endif
