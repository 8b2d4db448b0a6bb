/* Writing in the menu's face. */
#include "cabinet/service/draw/pen.h"
#include "support/glyphs.h"

#include <string.h>

void pen_write(const struct pen *pen, int x, int y, enum ink ink, enum text_align align,
               const char *text)
{
    char line[LINE_SIZE];
    SPELL(line, "%s", text);
    int width = (int)strlen(line) * CELL_WIDTH;
    struct gyre_rect tile = gyre_sheet_area(pen->art->faces[ink], 0);
    x -= align == TEXT_RIGHT ? width : align == TEXT_CENTRE ? width / 2 : 0;
    /* A 240-line screen drops the second column of every three. Starting there, each letter loses
     * its edges and its middle and stays symmetrical; otherwise a W would look like an N. */
    x = (x + 1) / 3 * 3 + 1 + tile.width / 2;
    for (const char *letter = line; *letter; letter++, x += CELL_WIDTH)
        gyre_draw_sprite(pen->canvas, gyre_sheet_tile(pen->art->faces[ink], *letter - FIRST_GLYPH),
                         x, y + tile.height / 2);
}
