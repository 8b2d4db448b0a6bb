#include "draw/proof.h"

/* The real lettering, compiled here so that the linker takes this file in its place. */
#define draw_text real_draw_text
#include "support/lettering.c" /* NOLINT(bugprone-suspicious-include) */
#undef draw_text

struct proof proof;

void draw_text(struct gyre_canvas *canvas, const struct lettering *lettering, int x, int y,
               struct text_style style, const char *text);

void draw_text(struct gyre_canvas *canvas, const struct lettering *lettering, int x, int y,
               struct text_style style, const char *text)
{
    real_draw_text(canvas, lettering, x, y, style, text);
    int width = text_width(style.size, text);
    if (!width || proof.count == PROOF_MAX_LINES)
        return;
    struct proof_line *line = &proof.lines[proof.count++];
    x -= style.align == TEXT_RIGHT ? width : style.align == TEXT_CENTRE ? width / 2 : 0;
    line->box = (struct gyre_rect){x, y, width, text_height(style.size)};
    snprintf(line->text, sizeof line->text, "%s", text);
}
