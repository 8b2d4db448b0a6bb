/* Sprites, shadows and glows. Every operation leaves the canvas alone under a source pixel of 0. */
#ifndef ENGINE_KERNELS_BLIT_H
#define ENGINE_KERNELS_BLIT_H

#include "engine/canvas_private.h"
#include "engine/kernels/kernels.h"
#include "engine/kernels/vector.h"
#include "engine/palette_private.h"

/* Loading a batch before storing any of it keeps an in-order core from stalling. */
enum { BATCH = 4 };

/* Shadow and glow here are right for ramp colours only. */
INLINE u8x16 combine(enum blit kind, u8x16 under, u8x16 source, u8x16 colour)
{
    u8x16 clear = (u8x16)(source == 0);
    switch (kind) {
    case BLIT_SILHOUETTE:
        return (under & clear) | (colour & ~clear);
    case BLIT_SHADOW:
        return under - minimum(under & MAX_SHADE_STEP, source);
    case BLIT_GLOW:
        return under + minimum(~under & MAX_SHADE_STEP, source);
    default:
        return (under & clear) | source;
    }
}

/* Shadow or glow on any colours: by table if a loose one is among them. */
INLINE void shade_span(enum blit kind, const struct gyre_palette *palette, uint8_t *to,
                       u8x16 source)
{
    u8x16 under = load(to);
    if (!any((u8x16)(under > repeat(palette->first_loose - 1))) && palette->first_loose > 0) {
        store(to, combine(kind, under, source, source));
        return;
    }
    source = minimum(source, repeat(MAX_SHADE_STEP));
    for (int i = 0; i < SPAN_PIXELS; i++)
        to[i] = palette_shaded(palette, kind == BLIT_GLOW ? source[i] : -source[i])[to[i]];
}

INLINE void blit(enum blit kind, struct gyre_canvas *canvas, ptrdiff_t base, const int32_t *offsets,
                 const struct span *spans, size_t count, uint8_t colour)
{
    uint8_t *corner = canvas->memory + base;
    const int32_t *end = offsets + count;
    const u8x16 *source = (const u8x16 *)spans, colours = repeat(colour);

    if ((kind == BLIT_SHADOW || kind == BLIT_GLOW) && canvas->palette->first_loose < GYRE_COLOURS) {
        while (offsets < end)
            shade_span(kind, canvas->palette, corner + *offsets++, *source++);
        return;
    }

    for (size_t batches = count / BATCH; batches; batches--, offsets += BATCH, source += BATCH) {
        ptrdiff_t at[BATCH];
        u8x16 result[BATCH];
        for_unrolled (int i = 0; i < BATCH; i++) {
            at[i] = offsets[i];
            result[i] = combine(kind, load(corner + at[i]), in_register(source[i]), colours);
        }
        for_unrolled (int i = 0; i < BATCH; i++)
            store(corner + at[i], result[i]);
    }
    for (; offsets < end; offsets++, source++)
        store(corner + *offsets, combine(kind, load(corner + *offsets), *source, colours));
}

#define DEFINE_BLIT(name, kind)                                                                    \
    static void name(struct gyre_canvas *canvas, ptrdiff_t base, const int32_t *offsets,           \
                     const struct span *spans, size_t count, uint8_t colour)                       \
    {                                                                                              \
        blit(kind, canvas, base, offsets, spans, count, colour);                                   \
    }

DEFINE_BLIT(blit_copy, BLIT_COPY)
DEFINE_BLIT(blit_silhouette, BLIT_SILHOUETTE)
DEFINE_BLIT(blit_shadow, BLIT_SHADOW)
DEFINE_BLIT(blit_glow, BLIT_GLOW)

static void blit_translucent(struct gyre_canvas *canvas, ptrdiff_t base, const int32_t *offsets,
                             const struct span *spans, size_t count, uint8_t step)
{
    const colour_map *mixed = canvas->palette->mixed[step - 1];
    for (size_t span = 0; span < count; span++) {
        uint8_t *to = canvas->memory + base + offsets[span];
        const uint8_t *source = spans[span].pixels;
        for_unrolled (int i = 0; i < SPAN_PIXELS; i++)
            to[i] = mixed[source[i]][to[i]];
    }
}

static void shade_rect(struct gyre_canvas *canvas, struct bounds area, int shades)
{
    /* One row of the rectangle, as a mask. */
    struct span spans[GYRE_CANVAS_MAX_SIDE / SPAN_PIXELS] = {0};
    int32_t offsets[GYRE_CANVAS_MAX_SIDE / SPAN_PIXELS];
    int width = area.right - area.left, count = (width + SPAN_PIXELS - 1) / SPAN_PIXELS;
    memset(spans, shades < 0 ? -shades : shades, width);
    for (int i = 0; i < count; i++)
        offsets[i] = i * SPAN_PIXELS;

    blit_kernel *shade = shades < 0 ? blit_shadow : blit_glow;
    for (int y = area.top; y < area.bottom; y++)
        shade(canvas, canvas_index(area.left, y), offsets, spans, count, 0);
}

#endif
