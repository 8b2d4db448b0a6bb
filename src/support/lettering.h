/* Text in the game's face, with its gradient, outline and drop shadow. */
#ifndef SUPPORT_LETTERING_H
#define SUPPORT_LETTERING_H

#include "support/assets.h"

#include <gyre/canvas.h>

enum text_size { TEXT_SMALL, TEXT_BIG, TEXT_HUGE, TEXT_SIZES };
enum text_colour { TEXT_WHITE, TEXT_GOLD, TEXT_RED, TEXT_BLUE, TEXT_CYAN, TEXT_COLOURS };
enum text_align { TEXT_LEFT, TEXT_CENTRE, TEXT_RIGHT };

/* A small letter's advance and height; a big one's are twice these, a huge one's three times. */
enum { LETTER_WIDTH = 8, LETTER_HEIGHT = 7 };

struct text_style {
    enum text_size size;
    enum text_colour colour;
    enum text_align align;
};

struct lettering;

int lettering_load(const struct assets *assets, struct lettering **lettering,
                   struct gyre_error *error);
void lettering_destroy(struct lettering *lettering);

int text_width(enum text_size size, const char *text);
int text_height(enum text_size size);

/* `y` is the top of the letters. The face has ASCII's capitals, digits and punctuation. Lower case
 * is drawn as capitals, '*' as a times sign, and anything else as '?'. */
void draw_text(struct gyre_canvas *canvas, const struct lettering *lettering, int x, int y,
               struct text_style style, const char *text);

#endif
