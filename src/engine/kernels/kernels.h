/* The inner loops of drawing: one table for each instruction set, all built from kernels.c. */
#ifndef ENGINE_KERNELS_KERNELS_H
#define ENGINE_KERNELS_KERNELS_H

#include <gyre/background.h>
#include <gyre/canvas.h>
#include <gyre/present.h>

enum { SPAN_PIXELS = 16 };

/* A sprite is a list of these, which covers its opaque pixels and never overlaps. */
struct span {
    _Alignas(SPAN_PIXELS) uint8_t pixels[SPAN_PIXELS];
};

enum blit { BLIT_COPY, BLIT_SILHOUETTE, BLIT_SHADOW, BLIT_GLOW, BLIT_KINDS };

/* Draws spans[i] at canvas->memory[base + offsets[i]]. `colour` is a silhouette's. */
typedef void blit_kernel(struct gyre_canvas *canvas, ptrdiff_t base, const int32_t *offsets,
                         const struct span *spans, size_t count, uint8_t colour);

/* Past its right and bottom edges a background repeats for this many pixels. */
enum { BACKGROUND_MARGIN = 8 };

struct gyre_background {
    uint32_t x_mask, y_mask;
    size_t pitch;
    uint8_t pixels[];
};

struct kernels {
    const char *name;
    blit_kernel *blit[BLIT_KINDS];
    /* `rect` lies within the canvas. */
    void (*shade_rect)(struct gyre_canvas *canvas, struct gyre_rect rect, int shades);
    void (*background)(struct gyre_canvas *canvas, const struct gyre_background *background,
                       struct gyre_view view);
    void (*present)(const struct gyre_canvas *canvas, const struct gyre_surface *surface,
                    struct gyre_rect area);
};

extern const struct kernels gyre_kernels_plain, gyre_kernels_sse4, gyre_kernels_avx2,
    gyre_kernels_neon;

/* The set in use. */
extern const struct kernels *gyre_kernels;

#endif
