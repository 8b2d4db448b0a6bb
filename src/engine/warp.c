#include "engine/warp.h"

#include "engine/palette_private.h"

#include <math.h>
#include <string.h>

/* Spans across that are sampled in one go. Starting afresh after so few keeps the rounding of
 * fixed-point steps out of sight at any magnification. */
enum { TILE_COLUMNS = 8, TILE_WIDTH = TILE_COLUMNS * SPAN_PIXELS };

/* A rectangle as the canvas sees it. */
struct warp {
    struct gyre_canvas *canvas;
    struct real_vec size;
    struct matrix source; /* from a canvas pixel to the point of the rectangle under its centre */
    int top, bottom;      /* the rows that it may touch */
    blit_kernel *blit;
    uint8_t alpha_step;
};

struct run {
    int left, right;
};

/* False if there is nothing to draw. */
static bool begin_warp(struct warp *warp, struct gyre_canvas *canvas, const struct matrix *place,
                       struct real_vec size, gyre_fix alpha)
{
    int step = alpha_step(alpha);
    double across = size.x * place->right.y, down = size.y * place->down.y;
    double middle = place->shift.y + (across + down) / 2, half = (fabs(across) + fabs(down)) / 2;
    struct bounds clip = canvas->state.clip;
    *warp = (struct warp){
        .canvas = canvas,
        .size = size,
        .source = matrix_inverse(place),
        .top = floor_within(middle - half, clip.top, clip.bottom),
        .bottom = ceil_within(middle + half, clip.top, clip.bottom),
        .blit = gyre_kernels->blit[step == GYRE_ALPHA_STEPS ? BLIT_COPY : BLIT_TRANSLUCENT],
        .alpha_step = step};
    matrix_translate(&warp->source, 0.5, 0.5);
    return step > 0 && isfinite(warp->source.shift.x + warp->source.shift.y);
}

/* Keeps the columns x at which low <= start + x * step < high. */
static void narrow(struct run *run, double start, double step, double low, double high)
{
    int left = run->left, right = run->right;
    if (step > 0) {
        run->left = ceil_within((low - start) / step, left, right);
        run->right = ceil_within((high - start) / step, left, right);
    } else if (step < 0) {
        run->left = floor_within((high - start) / step + 1, left, right);
        run->right = floor_within((low - start) / step + 1, left, right);
    } else if (start < low || start >= high) {
        run->right = left;
    }
}

/* The columns that the rectangle covers in any of `rows` rows from `y`. */
static struct run run_of(const struct warp *warp, int y, int rows)
{
    const struct matrix *source = &warp->source;
    double half = (rows - 1) / 2.0;
    struct real_vec start = matrix_apply(source, 0, y + half);
    struct real_vec slack = {half * fabs(source->down.x), half * fabs(source->down.y)};
    struct run run = {warp->canvas->state.clip.left, warp->canvas->state.clip.right};
    narrow(&run, start.x, source->right.x, -slack.x, warp->size.x + slack.x);
    narrow(&run, start.y, source->right.y, -slack.y, warp->size.y + slack.y);
    return run;
}

void gyre_warp_block(struct gyre_canvas *canvas, const struct matrix *place, struct real_vec size,
                     uint8_t colour, gyre_fix alpha)
{
    struct warp warp;
    if (!begin_warp(&warp, canvas, place, size, alpha))
        return;
    for (int y = warp.top; y < warp.bottom; y++) {
        struct run run = run_of(&warp, y, 1);
        gyre_blend_rect(canvas, (struct gyre_rect){run.left, y, run.right - run.left, 1}, colour,
                        alpha);
    }
}

static struct point texture_place(const struct warp *warp, int x, int y)
{
    struct real_vec at = matrix_apply(&warp->source, x, y);
    return (struct point){fix_of(at.x + PICTURE_MARGIN), fix_of(at.y + PICTURE_MARGIN)};
}

#define COLUMN_OFFSETS(x) (x), (x) + CANVAS_PITCH, (x) + 2 * CANVAS_PITCH, (x) + 3 * CANVAS_PITCH

static void draw_tile(const struct warp *warp, const struct sampler *sampler, int x, int y,
                      int width)
{
    static const int32_t offsets[TILE_COLUMNS * BLOCK] = {
        COLUMN_OFFSETS(0),  COLUMN_OFFSETS(16), COLUMN_OFFSETS(32), COLUMN_OFFSETS(48),
        COLUMN_OFFSETS(64), COLUMN_OFFSETS(80), COLUMN_OFFSETS(96), COLUMN_OFFSETS(112)};
    struct span spans[TILE_COLUMNS * BLOCK];
    int columns = (width + SPAN_PIXELS - 1) / SPAN_PIXELS, count = columns * BLOCK;
    gyre_kernels->sample(spans, columns, sampler, texture_place(warp, x, y));

    /* What overhangs the clip is made transparent. */
    const struct canvas_state *state = &warp->canvas->state;
    int excess = x + columns * SPAN_PIXELS - state->free_right;
    for (int i = count - BLOCK; excess > 0 && i < count; i++)
        memset(spans[i].pixels + SPAN_PIXELS - excess, 0, excess);
    for (int row = state->clip.bottom - y; row < BLOCK; row++)
        for (int i = row; i < count; i += BLOCK)
            spans[i] = (struct span){0};

    warp->blit(warp->canvas, canvas_index(x, y), offsets, spans, count, warp->alpha_step);
}

/* For a picture too shrunk for blocks. Every place lies within the run, so none can overflow. */
static void draw_row(const struct warp *warp, const struct sampler *sampler, int x, int y,
                     int width)
{
    static const int32_t offsets[TILE_COLUMNS] = {0, 16, 32, 48, 64, 80, 96, 112};
    struct span spans[TILE_COLUMNS] = {0};
    sample_row(EDGES_CLEAR, (uint8_t *)spans, width, sampler, texture_place(warp, x, y));
    warp->blit(warp->canvas, canvas_index(x, y), offsets, spans,
               (width + SPAN_PIXELS - 1) / SPAN_PIXELS, warp->alpha_step);
}

void gyre_warp_picture(struct gyre_canvas *canvas, const struct matrix *place,
                       const struct gyre_picture *picture, gyre_fix alpha)
{
    const struct gyre_sprite *opaque = picture->sprite;
    struct matrix place_of_opaque = *place;
    matrix_translate(&place_of_opaque, opaque->left, opaque->top);
    struct warp warp;
    if (!begin_warp(&warp, canvas, &place_of_opaque,
                    (struct real_vec){opaque->width, opaque->height}, alpha))
        return;

    struct sampler sampler;
    sampler_prepare(&sampler, picture->texture,
                    (struct gyre_vec){fix_of(warp.source.right.x), fix_of(warp.source.right.y)},
                    (struct gyre_vec){fix_of(warp.source.down.x), fix_of(warp.source.down.y)});
    int rows = sampler.by_block ? BLOCK : 1;
    for (int y = warp.top; y < warp.bottom; y += rows) {
        struct run run = run_of(&warp, y, rows);
        for (int x = run.left; x < run.right; x += TILE_WIDTH) {
            int width = gyre_min(TILE_WIDTH, run.right - x);
            if (sampler.by_block)
                draw_tile(&warp, &sampler, x, y, width);
            else
                draw_row(&warp, &sampler, x, y, width);
        }
    }
}
