#include "cabinet/service/rows.h"

#include "cabinet/service/facts.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static bool continues_letter(unsigned char before, unsigned char byte)
{
    return before >= 0x80 && (byte & 0xc0) == 0x80;
}

static char in_face(unsigned char byte)
{
    if (byte >= 'a' && byte <= 'z')
        return (char)(byte - 'a' + 'A');
    if (byte == '\t' || byte == '\n')
        return ' ';
    return (char)(byte >= ' ' && byte <= '_' ? byte : '?');
}

void spell(char *to, int size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(to, (size_t)size, format, arguments);
    va_end(arguments);
    unsigned char before = 0;
    for (const char *from = to; *from; from++) {
        unsigned char byte = (unsigned char)*from;
        if (!continues_letter(before, byte))
            *to++ = in_face(byte);
        before = byte;
    }
    *to = '\0';
}

const char *take_line(const char *text, int columns, char line[LINE_SIZE])
{
    int length = 0, space = 0;
    for (; text[length] && length < columns; length++)
        if (text[length + 1] == ' ')
            space = length + 1;
    if (text[length] && space)
        length = space;
    memcpy(line, text, (size_t)length);
    line[length] = '\0';
    return text + length + strspn(text + length, " ");
}

static int kept_count(const struct rows *rows)
{
    return gyre_clamp(rows->count - rows->first, 0, ROWS_KEPT);
}

struct row *rows_add(struct rows *rows, const char *label)
{
    int place = rows->count++ - rows->first;
    struct row *row = place >= 0 && place < ROWS_KEPT ? &rows->kept[place] : &rows->spare;
    *row = (struct row){.value_ink = INK_CYAN, .note_ink = INK_CYAN};
    SPELL(row->label, "%s", label);
    return row;
}

struct row *rows_heading(struct rows *rows, const char *label)
{
    struct row *row = rows_add(rows, label);
    row->heading = true;
    row->ink = row->value_ink = row->note_ink = INK_GOLD;
    return row;
}

struct row *rows_item(struct rows *rows, const char *label, const char *help,
                      void (*choose)(const struct visit *visit, int subject), int subject)
{
    struct row *row = rows_add(rows, label);
    row->is_item = true;
    row->choose = choose;
    row->subject = subject;
    SPELL(row->help, "%s", help);
    return row;
}

void rows_paragraph(struct rows *rows, enum ink ink, const char *text)
{
    char spelt[FACT_SENTENCE_SIZE], line[LINE_SIZE];
    SPELL(spelt, "%s", text);
    for (const char *rest = spelt; *rest;) {
        rest = take_line(rest, rows->columns, line);
        rows_add(rows, line)->ink = ink;
    }
}

void rows_fact(struct rows *rows, const char *label, enum ink ink, const char *text)
{
    struct row *row = rows_add(rows, label);
    row->value_ink = *text ? ink : INK_DIM;
    text = *text ? text : "not known";
    if ((int)(strlen(label) + strlen(text)) < rows->columns)
        SPELL(row->value, "%s", text);
    else
        rows_paragraph(rows, ink, text);
}

void rows_make_room(struct rows *rows, int lines)
{
    int used = rows->count % rows->sheet_lines, left = rows->sheet_lines - used;
    for (int blanks = !used ? 0 : lines < left ? 1 : left; blanks > 0; blanks--)
        rows_add(rows, "");
}

int rows_item_count(const struct rows *rows)
{
    int items = 0;
    for (int i = 0; i < kept_count(rows); i++)
        items += rows->kept[i].is_item;
    return items;
}

int rows_find_item(const struct rows *rows, int item)
{
    for (int i = 0; i < kept_count(rows); i++)
        if (rows->kept[i].is_item && item-- == 0)
            return i;
    return -1;
}

int rows_sheet_count(const struct rows *rows)
{
    return gyre_max(1, (rows->count + rows->sheet_lines - 1) / rows->sheet_lines);
}

void row_disable(struct row *row, const char *why)
{
    row->choose = row->put_back = NULL;
    row->adjust = NULL;
    row->ink = row->value_ink = INK_DIM;
    SPELL(row->help, "%s", why);
}
