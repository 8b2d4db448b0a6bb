/* Pixels, lines and rectangles. */
#include "engine/canvas_private.h"
#include "engine/kernels/kernels.h"
#include "engine/palette_private.h"

#include <gyre/fixed.h>

#include <stdlib.h>
#include <string.h>

/* An empty result has no height. */
static struct gyre_rect clip(const struct gyre_canvas *canvas, struct gyre_rect rect)
{
    int left = gyre_max(rect.x, 0), right = gyre_min(rect.x + rect.width, canvas->width);
    int top = gyre_max(rect.y, 0), bottom = gyre_min(rect.y + rect.height, canvas->height);
    if (left >= right || top >= bottom)
        return (struct gyre_rect){0};
    return (struct gyre_rect){left, top, right - left, bottom - top};
}

void gyre_draw_pixel(struct gyre_canvas *canvas, int x, int y, uint8_t colour)
{
    if (x >= 0 && y >= 0 && x < canvas->width && y < canvas->height)
        canvas->memory[canvas_index(x, y)] = colour;
}

void gyre_draw_line(struct gyre_canvas *canvas, int x0, int y0, int x1, int y1, uint8_t colour)
{
    int across = abs(x1 - x0), down = abs(y1 - y0), steps = gyre_max(across, down);
    int x_owed = steps / 2, y_owed = steps / 2;
    for (int i = 0, x = x0, y = y0; i <= steps; i++) {
        gyre_draw_pixel(canvas, x, y, colour);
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

void gyre_draw_rect(struct gyre_canvas *canvas, struct gyre_rect rect, uint8_t colour)
{
    rect = clip(canvas, rect);
    for (int y = rect.y; y < rect.y + rect.height; y++)
        memset(&canvas->memory[canvas_index(rect.x, y)], colour, rect.width);
}

void gyre_shade_rect(struct gyre_canvas *canvas, struct gyre_rect rect, int shades)
{
    rect = clip(canvas, rect);
    if (rect.height > 0 && shades != 0)
        gyre_kernels->shade_rect(canvas, rect, gyre_clamp(shades, -MAX_SHADE_STEP, MAX_SHADE_STEP));
}
