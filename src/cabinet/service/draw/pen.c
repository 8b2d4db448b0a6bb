#include "cabinet/service/draw/pen.h"

void pen_outline(const struct pen *pen, struct gyre_rect rect, int thickness, uint8_t colour)
{
    for (int far = 0; far < 2; far++) {
        int x = rect.x + far * (rect.width - thickness),
            y = rect.y + far * (rect.height - thickness);
        gyre_draw_rect(pen->canvas, (struct gyre_rect){x, rect.y, thickness, rect.height}, colour);
        gyre_draw_rect(pen->canvas, (struct gyre_rect){rect.x, y, rect.width, thickness}, colour);
    }
}

void pen_slab(const struct pen *pen, struct gyre_rect rect, uint8_t colour)
{
    struct gyre_rect edge = {rect.x, rect.y, rect.width, 1};
    gyre_draw_rect(pen->canvas, rect, colour);
    gyre_draw_rect(pen->canvas, edge, colour_shifted(colour, 1));
    edge.y += rect.height - 1;
    gyre_draw_rect(pen->canvas, edge, colour_shifted(colour, -1));
}

void pen_key(const struct pen *pen, struct gyre_rect rect, uint8_t colour, enum ink ink,
             const char *word)
{
    pen_slab(pen, rect, colour);
    pen_write(pen, rect.x + rect.width / 2, rect.y + (rect.height - FACE_HEIGHT) / 2, ink,
              TEXT_CENTRE, word);
}

void pen_bar(const struct pen *pen, struct gyre_rect rect, gyre_fix share)
{
    enum { SHORTEST = 2 };
    gyre_draw_rect(pen->canvas, rect, COLOUR(RAMP_SEA, 1));
    rect.width = share ? gyre_max(gyre_round(rect.width * share), SHORTEST) : 0;
    pen_slab(pen, rect, COLOUR(RAMP_GOLD, 4));
}

void pen_arrow(const struct pen *pen, int x, int y, int right, int down, int length, uint8_t colour)
{
    for (int i = 0; i < length; i++, x -= right, y -= down)
        gyre_draw_line(pen->canvas, x - i * down, y - i * right, x + i * down, y + i * right,
                       colour);
}
