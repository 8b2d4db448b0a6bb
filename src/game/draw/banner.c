#include "game/draw/banner.h"

enum { SLIDE_TICKS = 16 };

void write_at(const struct scene *scene, int x, int y, struct text_style style, const char *text)
{
    draw_text(scene->canvas, art_lettering(scene->art), x, y, style, text);
}

int banner_slide(const struct scene *scene, int age, int lifetime)
{
    gyre_fix offset = ease_out(lifetime - age, SLIDE_TICKS) - ease_out(age, SLIDE_TICKS);
    return gyre_round(scene->game->camera.width * offset);
}

/* A smoked band across the canvas, which opens and shuts about row `middle`. */
static void draw_band(const struct scene *scene, int middle, int height, enum ramp ramp, int age,
                      int lifetime)
{
    int width = scene->game->camera.width;
    int half = gyre_round(height / 2 * ease_out(gyre_min(age, lifetime - age), SLIDE_TICKS / 2));
    if (!half)
        return;
    gyre_shade_rect(scene->canvas, (struct gyre_rect){0, middle - half, width, 2 * half}, -2);
    for (int y = middle - half; y <= middle + half; y += 2 * half)
        gyre_draw_rect(scene->canvas, (struct gyre_rect){0, y, width, 1}, colour_of(ramp, 4));
}

void draw_banner(const struct scene *scene, int middle, enum text_colour colour, const char *over,
                 const char *line, int age, int lifetime)
{
    int width = scene->game->camera.width, offset = banner_slide(scene, age, lifetime);
    enum text_size size = text_width(TEXT_HUGE, line) < width  ? TEXT_HUGE
                          : text_width(TEXT_BIG, line) < width ? TEXT_BIG
                                                               : TEXT_SMALL;
    int above = *over ? LETTER_HEIGHT + 5 : 0, height = above + text_height(size);
    int top = middle - height / 2;
    draw_band(scene, middle, height + 14, colour == TEXT_RED ? RAMP_RED : RAMP_GOLD, age, lifetime);
    write_at(scene, width / 2 - offset, top, (struct text_style){.align = TEXT_CENTRE}, over);
    write_at(scene, width / 2 + offset, top + above, (struct text_style){size, colour, TEXT_CENTRE},
             line);
}
