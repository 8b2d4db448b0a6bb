#include "cabinet/service/layout.h"

#include <gyre/fixed.h>

/* The margins allow for a tube whose overscan has not been set yet. */
enum { SIDE_MARGIN = 18, END_MARGIN = 11, TITLE_DEPTH = 36, GAP = 7 };

struct page_layout page_layout(struct shape_size canvas)
{
    int upright = canvas.height > canvas.width;
    struct page_layout at = {.title = END_MARGIN, .top = END_MARGIN + TITLE_DEPTH};
    at.columns = gyre_min((canvas.width - 2 * SIDE_MARGIN) / CELL_WIDTH, MOST_COLUMNS);
    at.width = at.columns * CELL_WIDTH;
    at.left = (canvas.width - at.width) / 2;
    at.hint = canvas.height - END_MARGIN - FACE_HEIGHT;
    at.help_lines = upright ? 5 : 3;
    at.help = at.hint - GAP - at.help_lines * HELP_PITCH;
    at.pitch = upright ? LOOSE_PITCH : TIGHT_PITCH;
    at.lines = (at.help - GAP - at.top) / at.pitch;
    at.sheet_lines = (at.hint - GAP - at.top) / at.pitch;
    return at;
}
