/* Pixels, lines and rectangles. */
#include "engine/canvas_private.h"
#include "engine/kernels/kernels.h"
#include "engine/palette_private.h"
#include "engine/unroll.h"

#include <gyre/fixed.h>

#include <stdlib.h>
#include <string.h>

void gyre_clear(struct gyre_canvas *canvas, uint8_t colour)
{
    gyre_draw_rect(canvas, (struct gyre_rect){0, 0, canvas->width, canvas->height}, colour);
}

static inline bool holds(struct bounds clip, int x, int y)
{
    return x >= clip.left && y >= clip.top && x < clip.right && y < clip.bottom;
}

void gyre_draw_pixel(struct gyre_canvas *canvas, int x, int y, uint8_t colour)
{
    if (holds(canvas->state.clip, x, y))
        canvas->memory[canvas_index(x, y)] = colour;
}

/* Step i of a line has gone (i * asides + steps / 2) / steps aside. Within the canvas, this many
 * bits of fraction give that exactly, by adding alone. */
enum { SLOPE_BITS = 21 };

static void draw_whole_line(uint8_t *start, int steps, ptrdiff_t along, int asides, ptrdiff_t aside,
                            uint8_t colour)
{
    uint32_t divisor = gyre_max(steps, 1);
    uint32_t slope = ((uint32_t)asides << SLOPE_BITS) / divisor + 1;
    uint32_t drift = ((uint32_t)steps / 2 << SLOPE_BITS) / divisor + 1;
    for (int i = 0; i <= steps; i++, drift += slope)
        start[i * along + (ptrdiff_t)(drift >> SLOPE_BITS) * aside] = colour;
}

static void draw_cut_line(struct gyre_canvas *canvas, int x0, int y0, int x1, int y1,
                          uint8_t colour)
{
    const struct bounds clip = canvas->state.clip;
    int across = abs(x1 - x0), down = abs(y1 - y0), steps = gyre_max(across, down);
    int x_owed = steps / 2, y_owed = steps / 2;
    for (int i = 0, x = x0, y = y0; i <= steps; i++) {
        if (holds(clip, x, y))
            canvas->memory[canvas_index(x, y)] = colour;
        if ((x_owed += across) >= steps) {
            x_owed -= steps;
            x += x1 < x0 ? -1 : 1;
        }
        if ((y_owed += down) >= steps) {
            y_owed -= steps;
            y += y1 < y0 ? -1 : 1;
        }
    }
}

void gyre_draw_line(struct gyre_canvas *canvas, int x0, int y0, int x1, int y1, uint8_t colour)
{
    if (!holds(canvas->state.clip, x0, y0) || !holds(canvas->state.clip, x1, y1)) {
        draw_cut_line(canvas, x0, y0, x1, y1, colour);
        return;
    }
    uint8_t *start = &canvas->memory[canvas_index(x0, y0)];
    int across = abs(x1 - x0), down = abs(y1 - y0);
    ptrdiff_t column = x1 < x0 ? -1 : 1, row = y1 < y0 ? -CANVAS_PITCH : CANVAS_PITCH;
    if (across >= down)
        draw_whole_line(start, across, column, down, row, colour);
    else
        draw_whole_line(start, down, row, across, column, colour);
}

void gyre_draw_rect(struct gyre_canvas *canvas, struct gyre_rect rect, uint8_t colour)
{
    struct bounds area = canvas_clipped(canvas, rect);
    for (int y = area.top; y < area.bottom; y++)
        memset(&canvas->memory[canvas_index(area.left, y)], colour, area.right - area.left);
}

void gyre_blend_rect(struct gyre_canvas *canvas, struct gyre_rect rect, uint8_t colour,
                     gyre_fix alpha)
{
    int step = alpha_step(alpha);
    if (step == GYRE_ALPHA_STEPS)
        gyre_draw_rect(canvas, rect, colour);
    if (step == GYRE_ALPHA_STEPS || step == 0)
        return;

    const uint8_t *mixed = palette_mixed(canvas->palette, step, colour);
    struct bounds area = canvas_clipped(canvas, rect);
    for (int y = area.top; y < area.bottom; y++) {
        uint8_t *row = &canvas->memory[canvas_index(0, y)];
        for_unrolled (int x = area.left; x < area.right; x++)
            row[x] = mixed[row[x]];
    }
}

void gyre_shade_rect(struct gyre_canvas *canvas, struct gyre_rect rect, int shades)
{
    struct bounds area = canvas_clipped(canvas, rect);
    if (area.top < area.bottom && shades != 0)
        gyre_kernels->shade_rect(canvas, area, gyre_clamp(shades, -MAX_SHADE_STEP, MAX_SHADE_STEP));
}

void gyre_recolour(struct gyre_canvas *canvas, const uint8_t table[GYRE_COLOURS])
{
    gyre_kernels->recolour(canvas, canvas->state.clip, table);
}
