/* A page as rows of text. It is listed afresh for each press, and for each picture. */
#ifndef CABINET_SERVICE_ROWS_H
#define CABINET_SERVICE_ROWS_H

#include "cabinet/service/layout.h"

#include <gyre/fixed.h>

#include <stdbool.h>

enum ink { INK_WHITE, INK_GOLD, INK_CYAN, INK_GREEN, INK_RED, INK_DIM, INKS };

enum { LINE_SIZE = MOST_COLUMNS + 1, ROWS_KEPT = 40, BANNER_LINES = 2, HELP_SIZE = 256 };

struct visit;

/* The value stands at the right, before the note if there is one. The label gives way to both. */
struct row {
    char label[LINE_SIZE], value[LINE_SIZE], note[LINE_SIZE];
    enum ink ink, value_ink, note_ink;
    bool heading, alarming;
    bool has_bar;
    gyre_fix bar; /* its length, from 0 to 1 */

    /* An item is a row that the cursor stops on. Any of its actions may be missing. */
    bool is_item;
    int subject;
    void (*choose)(const struct visit *visit, int subject);
    void (*adjust)(const struct visit *visit, int subject, int direction);
    void (*put_back)(const struct visit *visit, int subject);
    char help[HELP_SIZE];
    enum ink help_ink;
    char hint[LINE_SIZE]; /* on the last line, in place of the usual one */
};

/* Any number may be added. ROWS_KEPT of them are kept, from `first`. */
struct rows {
    int columns, sheet_lines;
    int first, count;
    char banner[BANNER_LINES][LINE_SIZE]; /* stays over the rows as they scroll */
    const char *warning;                  /* shown where an item's help would be */
    struct row kept[ROWS_KEPT], spare;
};

/* Makes any text one that the face can show, cut to `size` with its NUL. */
__attribute__((format(printf, 3, 4))) void spell(char *to, int size, const char *format, ...);
#define SPELL(array, ...) spell(array, sizeof(array), __VA_ARGS__)

/* Takes a line from a text, breaking at a space if there is one. Returns the rest. */
const char *take_line(const char *text, int columns, char line[LINE_SIZE]);

/* These return the new row, to be filled in before the next is added. */
struct row *rows_add(struct rows *rows, const char *label);
struct row *rows_heading(struct rows *rows, const char *label);
struct row *rows_item(struct rows *rows, const char *label, const char *help,
                      void (*choose)(const struct visit *visit, int subject), int subject);

void rows_paragraph(struct rows *rows, enum ink ink, const char *text);
/* On one row if they fit; otherwise the text follows its label, whole. */
void rows_fact(struct rows *rows, const char *label, enum ink ink, const char *text);
/* Leaves a blank row, or turns to a new sheet if the next `lines` would not fit on this one. */
void rows_make_room(struct rows *rows, int lines);

/* The cursor still stops on it, so that `why` can be read. */
void row_disable(struct row *row, const char *why);

int rows_item_count(const struct rows *rows);
/* Where in `kept` an item is, counting items from 0; or -1. */
int rows_find_item(const struct rows *rows, int item);
int rows_sheet_count(const struct rows *rows);

#endif
