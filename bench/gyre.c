/* Our side, through the public interface. */
#include "bench.h"

#include <stdlib.h>

struct ours {
    struct contender contender;
    struct gyre_palette *palette;
    struct gyre_canvas *canvas;
    struct gyre_sheet *sheet;
    const struct gyre_sprite *tiles[GYRE_SHEET_HEADINGS];
};

static void draw(struct contender *contender, const struct workload *workload)
{
    struct ours *ours = (struct ours *)contender;
    int half = workload->side / 2;
    for (int i = 0; i < PLACEMENTS; i++) {
        struct placement at = workload->placements[i];
        gyre_draw_sprite(ours->canvas, ours->tiles[at.tile], at.x + half, at.y + half);
    }
}

static uint32_t rgb_at(const struct contender *contender, int x, int y)
{
    const struct ours *ours = (const struct ours *)contender;
    return gyre_palette_colours(ours->palette)[gyre_canvas_row(ours->canvas, y)[x]];
}

static void destroy(struct contender *contender)
{
    struct ours *ours = (struct ours *)contender;
    gyre_sheet_destroy(ours->sheet);
    gyre_canvas_destroy(ours->canvas);
    gyre_palette_destroy(ours->palette);
    free(ours);
}

struct contender *gyre_contender(const struct workload *workload)
{
    struct ours *ours = calloc(1, sizeof *ours);
    const struct gyre_image *image = workload->sheet;
    if (!ours ||
        gyre_palette_create(image->colours, GYRE_COLOURS, GYRE_COLOURS / GYRE_SHADES,
                            &ours->palette) < 0 ||
        gyre_canvas_create(CANVAS_WIDTH, CANVAS_HEIGHT, ours->palette, &ours->canvas) < 0 ||
        gyre_sheet_create(image, GYRE_SHEET_PER_ROW, GYRE_SHEET_HEADINGS, &ours->sheet) < 0)
        die("cannot set up the engine");
    for (int i = 0; i < GYRE_SHEET_HEADINGS; i++)
        ours->tiles[i] = gyre_sheet_tile(ours->sheet, i);
    ours->contender = (struct contender){"gyre", draw, rgb_at, destroy};
    return &ours->contender;
}
