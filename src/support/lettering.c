#include "support/lettering.h"

#include "support/glyphs.h"
#include "support/sheets.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct lettering {
    struct gyre_sheet *fonts[TEXT_SIZES][TEXT_COLOURS];
};

int lettering_load(const struct assets *assets, struct lettering **lettering,
                   struct gyre_error *error)
{
    static const char *const sizes[TEXT_SIZES] = {"small", "big", "huge"};
    static const char *const ramps[TEXT_COLOURS] = {"steel", "gold", "red", "blue", "cyan"};
    struct lettering *loaded = calloc(1, sizeof *loaded);
    if (!loaded)
        return gyre_fail(error, -ENOMEM, "no memory for the fonts");
    for (int size = 0; size < TEXT_SIZES; size++)
        for (int colour = 0; colour < TEXT_COLOURS; colour++) {
            char name[64];
            snprintf(name, sizeof name, "fonts/%s-%s.png", sizes[size], ramps[colour]);
            int result = sheet_load(assets, name, GLYPH_COUNT, &loaded->fonts[size][colour], error);
            if (result < 0) {
                lettering_destroy(loaded);
                return result;
            }
        }
    *lettering = loaded;
    return 0;
}

void lettering_destroy(struct lettering *lettering)
{
    for (int size = 0; lettering && size < TEXT_SIZES; size++)
        for (int colour = 0; colour < TEXT_COLOURS; colour++)
            gyre_sheet_destroy(lettering->fonts[size][colour]);
    free(lettering);
}

static int scale_of(enum text_size size)
{
    return (int)size + 1;
}

int text_width(enum text_size size, const char *text)
{
    return (int)strlen(text) * LETTER_WIDTH * scale_of(size);
}

int text_height(enum text_size size)
{
    return LETTER_HEIGHT * scale_of(size);
}

static int glyph_of(unsigned char character)
{
    if (character >= 'a' && character <= 'z')
        character -= 'a' - 'A';
    bool known = character >= FIRST_GLYPH && character < FIRST_GLYPH + GLYPH_COUNT;
    return (known ? character : '?') - FIRST_GLYPH;
}

void draw_text(struct gyre_canvas *canvas, const struct lettering *lettering, int x, int y,
               struct text_style style, const char *text)
{
    const struct gyre_sheet *font = lettering->fonts[style.size][style.colour];
    int width = text_width(style.size, text), scale = scale_of(style.size);
    x -= style.align == TEXT_RIGHT ? width : style.align == TEXT_CENTRE ? width / 2 : 0;
    x += glyph_tile_width(scale) / 2 - 1;
    y += glyph_tile_height(scale) / 2 - 1;
    for (; *text; text++, x += LETTER_WIDTH * scale)
        gyre_draw_sprite(canvas, gyre_sheet_tile(font, glyph_of(*text)), x, y);
}
