/* One picture, turned into a sheet of headings. */
#include "bake/commands.h"

#include "bake/png_writer.h"
#include "support/log.h"

#include <gyre/sheet.h>
#include <gyre/turn.h>

#include <errno.h>
#include <math.h>
#include <string.h>

enum { MAX_SHEET_PIXELS = 100 * 1000 * 1000, CELL_MARGIN = 1, HALF_ALPHA = 0x80 };

struct layout {
    struct gyre_vec pivot;
    int cell, rows;
};

/* Right angles are exact only about a pixel's centre or its corner. So a picture with one odd side
 * and one even is taken to have one more clear row, along its right-hand side as it faces. */
static struct layout lay_out(const struct job *job, const struct gyre_bitmap *picture)
{
    struct gyre_vec pivot = {gyre_from_int(picture->width) / 2, gyre_from_int(picture->height) / 2};
    int width = picture->width, height = picture->height;
    if ((width + height) % 2) {
        struct gyre_vec extra = gyre_vec_polar(job->facing + GYRE_FIX(90), GYRE_ONE / 2);
        pivot = gyre_vec_add(pivot, extra);
        width += extra.x != 0;
        height += extra.y != 0;
    }
    int cell = (int)ceil(sqrt(width * width + height * height)) + 2 * CELL_MARGIN;
    return (struct layout){pivot, cell + (cell + width) % 2,
                           (job->headings - 1) / GYRE_SHEET_PER_ROW + 1};
}

/* Only one row of cells is held at a time. */
struct sheet {
    const struct job *job;
    struct layout layout;
    struct gyre_turner *turner;
    struct gyre_bitmap *cells[GYRE_SHEET_PER_ROW];
};

static void paint_cell(const struct sheet *sheet, int index, struct gyre_bitmap *cell)
{
    const struct job *job = sheet->job;
    if (index >= job->headings) {
        memset(cell->pixels, 0, sizeof *cell->pixels * cell->width * cell->height);
        return;
    }
    gyre_fix heading = (gyre_fix)((int64_t)GYRE_FIX(360) * index / job->headings);
    gyre_fix middle = gyre_from_int(cell->width) / 2;
    struct gyre_turn turn = {.pivot = sheet->layout.pivot,
                             .to = {middle, middle},
                             .angle = (job->ccw ? -heading : heading) - job->facing,
                             .scale = GYRE_ONE};
    gyre_turner_paint(sheet->turner, turn, cell);
}

static void fill_row(const void *context, int y, uint32_t *pixels)
{
    const struct sheet *sheet = context;
    int side = sheet->layout.cell;
    for (int column = 0; column < GYRE_SHEET_PER_ROW; column++) {
        struct gyre_bitmap *cell = sheet->cells[column];
        if (y % side == 0)
            paint_cell(sheet, y / side * GYRE_SHEET_PER_ROW + column, cell);
        memcpy(&pixels[column * side], &cell->pixels[y % side * side], side * sizeof *pixels);
    }
}

static int write_sheet(const struct job *job, const struct gyre_bitmap *picture,
                       struct gyre_error *error)
{
    struct sheet sheet = {.job = job, .layout = lay_out(job, picture)};
    int cell = sheet.layout.cell;
    struct png_rows rows = {cell * GYRE_SHEET_PER_ROW, cell * sheet.layout.rows, fill_row, &sheet};
    if ((int64_t)rows.width * rows.height > MAX_SHEET_PIXELS)
        return gyre_fail(
            error, -EFBIG,
            "%s: at %d angles the sheet would be %dx%d pixels; the limit is %d million",
            job->inputs[0], job->headings, rows.width, rows.height, MAX_SHEET_PIXELS / 1000 / 1000);

    int result = gyre_turner_create(picture, &sheet.turner);
    for (int i = 0; result == 0 && i < GYRE_SHEET_PER_ROW; i++)
        result = gyre_bitmap_create(cell, cell, &sheet.cells[i]);
    result = result < 0 ? gyre_fail(error, result, "%s: out of memory", job->inputs[0])
                        : png_write_whole(job->output, &rows, error);
    for (int i = 0; i < GYRE_SHEET_PER_ROW; i++)
        gyre_bitmap_destroy(sheet.cells[i]);
    gyre_turner_destroy(sheet.turner);

    if (result == 0 && job->headings == GYRE_SHEET_HEADINGS && rows.width > GYRE_IMAGE_MAX_SIDE)
        log_line(LOG_WARNING, "%s is %d pixels wide; the game takes sheets of up to %d",
                 job->output, rows.width, GYRE_IMAGE_MAX_SIDE);
    return result;
}

/* Slips of export that a viewer hides, and that would show only in the game. */
static void warn_of_transparency(const char *path, const struct gyre_bitmap *picture)
{
    const uint32_t opaque_magenta = 0xffff00ff;
    int count = picture->width * picture->height, solid = 0;
    for (int i = 0; i < count; i++)
        solid += picture->pixels[i] >> 24 >= HALF_ALPHA;
    if (solid == 0)
        log_line(LOG_WARNING, "%s has no pixel of half alpha or more, so the game would show none",
                 path);
    else if (solid == count && picture->pixels[0] == opaque_magenta)
        log_line(LOG_WARNING,
                 "%s has alpha or tRNS, so its magenta stays solid; save it with neither to make "
                 "magenta clear",
                 path);
}

int bake_rotate(const struct job *job, struct gyre_error *error)
{
    struct gyre_bitmap *picture;
    int result = gyre_bitmap_load(job->inputs[0], GYRE_TURN_MAX_SIDE, &picture, error);
    if (result < 0)
        return result;
    result = write_sheet(job, picture, error);
    if (result == 0)
        warn_of_transparency(job->inputs[0], picture);
    gyre_bitmap_destroy(picture);
    return result;
}
