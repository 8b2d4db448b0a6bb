/* Where the parts of a page go on a canvas. */
#ifndef CABINET_SERVICE_LAYOUT_H
#define CABINET_SERVICE_LAYOUT_H

#include "cabinet/shape.h"

enum {
    CELL_WIDTH = 9, /* a letter's advance */
    FACE_HEIGHT = 14,
    MOST_COLUMNS = 56,
    NOTE_COLUMNS = 9, /* at a row's right end, with the space before them */
    TIGHT_PITCH = 17, /* from row to row */
    LOOSE_PITCH = 22,
    HELP_PITCH = FACE_HEIGHT + 2,
};

struct page_layout {
    int left, width, columns;
    int title;                  /* the top of its plate */
    int top, pitch, lines;      /* of a list, which has help under it */
    int sheet_lines;            /* of a page that is only read */
    int help, help_lines, hint; /* the top of the help's first line, and of the last line of all */
};

struct page_layout page_layout(struct shape_size canvas);

#endif
