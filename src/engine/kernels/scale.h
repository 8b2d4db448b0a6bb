/* The present: each canvas row is widened once in the cache, then streamed to its output rows. */
#ifndef ENGINE_KERNELS_SCALE_H
#define ENGINE_KERNELS_SCALE_H

#include "engine/canvas_private.h"
#include "engine/kernels/kernels.h"
#include "engine/kernels/vector.h"
#include "engine/palette_private.h"

enum { VECTOR_PIXELS = 4, LINE_PIXELS = 16 /* of a cache line */ };

/* The first of `outputs` pixels whose centre lies in or past source pixel `source`. */
INLINE int first_output(int source, int sources, int outputs)
{
    return (2 * source * outputs + sources - 1) / (2 * sources);
}

/* Each pixel is written too wide, and the next one overwrites the excess. */
INLINE void widen(uint32_t *line, const uint8_t *row, int width, const u32x4 *colours,
                  const uint16_t *starts, int vectors)
{
    for_unrolled (int x = 0; x < width; x++) {
        u8x16 colour = (u8x16)colours[row[x]];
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

static void present(const struct gyre_canvas *canvas, const struct gyre_surface *surface,
                    struct gyre_rect area)
{
    u32x4 colours[GYRE_COLOURS];
    for (int i = 0; i < GYRE_COLOURS; i++)
        colours[i] = (u32x4){0} + canvas->palette->colours[i];

    int width = canvas->width, height = canvas->height;
    uint16_t starts[GYRE_CANVAS_MAX_SIDE];
    for (int x = 0; x < width; x++)
        starts[x] = first_output(x, width, area.width);
    int vectors = (area.width + width * VECTOR_PIXELS - 1) / (width * VECTOR_PIXELS);

    _Alignas(64) uint32_t line[GYRE_SURFACE_MAX_SIDE + LINE_PIXELS];
    for (int y = 0, output = 0; y < height; y++) {
        int end = first_output(y + 1, height, area.height);
        const uint8_t *row = &canvas->memory[canvas_index(0, y)];
        /* The usual counts are constants, so that the inner loop disappears. */
        if (vectors == 1)
            widen(line, row, width, colours, starts, 1);
        else if (vectors == 2)
            widen(line, row, width, colours, starts, 2);
        else
            widen(line, row, width, colours, starts, vectors);

        for (; output < end; output++) {
            size_t first = (area.y + output) * (surface->pitch / sizeof *line) + area.x;
            stream_row(surface->pixels + first, line, area.width);
        }
    }
    finish_streaming();
}

#endif
