/* Our side, through the public interface. */
#include "bench.h"

#include "support/colours.h"

#include <gyre/background.h>
#include <gyre/fade.h>
#include <gyre/object.h>
#include <gyre/panel.h>
#include <gyre/present.h>
#include <gyre/transform.h>

#include <stdlib.h>

enum { SCREEN_WIDTH = SCREEN_FACTOR * CANVAS_WIDTH, SCREEN_HEIGHT = SCREEN_FACTOR * CANVAS_HEIGHT };

struct ours {
    struct contender contender;
    const struct materials *materials;
    struct gyre_palette *palette;
    struct gyre_canvas *canvas;
    struct gyre_sheet *sheet;
    const struct gyre_sprite *tiles[GYRE_SHEET_HEADINGS];
    struct gyre_picture *pictures[GYRE_SHEET_HEADINGS];
    struct gyre_background *background;
    struct gyre_panel *panel;
    struct gyre_fade *fade;
    uint32_t screen[SCREEN_HEIGHT][SCREEN_WIDTH];
};

static void draw_object(struct ours *ours, struct gyre_object object, struct placement at,
                        bool turned)
{
    object.box.position = (struct gyre_vec){gyre_from_int(at.x), gyre_from_int(at.y)};
    if (turned) {
        object.box.angle = at.angle;
        object.box.scale = (struct gyre_vec){at.scale, at.scale};
    }
    gyre_draw_object(ours->canvas, &object);
}

static void draw_terrain(struct ours *ours, struct placement at)
{
    const struct gyre_image *terrain = ours->materials->terrain;
    struct gyre_vec step = gyre_vec_polar(-at.angle, gyre_div(GYRE_ONE, at.scale));
    struct gyre_vec corner = {gyre_from_int(terrain->width / 2),
                              gyre_from_int(terrain->height / 2)};
    corner.x += ((1 - CANVAS_WIDTH) * step.x - (1 - CANVAS_HEIGHT) * step.y) / 2;
    corner.y += ((1 - CANVAS_WIDTH) * step.y + (1 - CANVAS_HEIGHT) * step.x) / 2;
    gyre_draw_background(ours->canvas, ours->background, (struct gyre_view){corner, step});
}

static void draw(struct contender *contender, int count)
{
    struct ours *ours = (struct ours *)contender;
    enum operation operation = ours->materials->workload->operation;
    int side = ours->materials->workload->side;
    for (int i = 0; i < count; i++) {
        struct placement at = ours->materials->placements[i];
        struct gyre_rect square = {at.x - side / 2, at.y - side / 2, side, side};
        if (operation == OPERATION_KEY)
            gyre_draw_sprite(ours->canvas, ours->tiles[at.tile], at.x, at.y);
        else if (operation == OPERATION_SHADOW)
            gyre_draw_shadow(ours->canvas, ours->tiles[at.tile], at.x, at.y);
        else if (operation == OPERATION_ALPHA)
            gyre_draw_translucent(ours->canvas, ours->tiles[at.tile], at.x, at.y, HALF_ALPHA);
        else if (operation == OPERATION_OBJECT)
            draw_object(ours, gyre_object_of(ours->pictures[at.tile]), at, false);
        else if (operation == OPERATION_AFFINE)
            draw_object(ours, gyre_object_of(ours->pictures[0]), at, true);
        else if (operation == OPERATION_BLOCK)
            draw_object(ours, gyre_object_block(side, side), at, true);
        else if (operation == OPERATION_TINT)
            gyre_blend_rect(ours->canvas, square, 0, HALF_ALPHA);
        else if (operation == OPERATION_PANEL)
            gyre_draw_panel(ours->canvas, ours->panel, square);
        else if (operation == OPERATION_ROTOZOOM)
            draw_terrain(ours, at);
        else if (operation == OPERATION_FADE)
            gyre_draw_fade(ours->canvas, ours->fade, i);
        else
            gyre_present(ours->canvas,
                         &(struct gyre_surface){ours->screen[0], SCREEN_WIDTH, SCREEN_HEIGHT,
                                                sizeof ours->screen[0]});
    }
}

static void reset(struct contender *contender)
{
    struct ours *ours = (struct ours *)contender;
    gyre_restore(ours->canvas);
    draw_terrain(ours, (struct placement){.scale = GYRE_ONE});
    gyre_clip_to(ours->canvas, ours->materials->clip);
}

static uint32_t rgb_at(const struct contender *contender, int x, int y)
{
    const struct ours *ours = (const struct ours *)contender;
    if (ours->materials->workload->operation == OPERATION_PRESENT)
        return ours->screen[SCREEN_FACTOR * y + 1][SCREEN_FACTOR * x + 1];
    return gyre_palette_colours(ours->palette)[gyre_canvas_row(ours->canvas, y)[x]];
}

static void destroy(struct contender *contender)
{
    struct ours *ours = (struct ours *)contender;
    for (int i = 0; i < GYRE_SHEET_HEADINGS; i++)
        gyre_picture_destroy(ours->pictures[i]);
    gyre_fade_destroy(ours->fade);
    gyre_panel_destroy(ours->panel);
    gyre_background_destroy(ours->background);
    gyre_sheet_destroy(ours->sheet);
    gyre_canvas_destroy(ours->canvas);
    gyre_palette_destroy(ours->palette);
    free(ours);
}

struct contender *gyre_contender(const struct materials *materials)
{
    static const struct gyre_borders borders = {PANEL_BORDER, PANEL_BORDER, PANEL_BORDER,
                                                PANEL_BORDER};
    struct ours *ours = calloc(1, sizeof *ours);
    if (!ours ||
        gyre_palette_create(materials->terrain->colours, RAMP_COUNT * GYRE_SHADES, RAMP_COUNT,
                            &ours->palette) < 0 ||
        gyre_canvas_create(CANVAS_WIDTH, CANVAS_HEIGHT, ours->palette, &ours->canvas) < 0 ||
        gyre_sheet_create(materials->sheet, GYRE_SHEET_PER_ROW, GYRE_SHEET_HEADINGS, &ours->sheet) <
            0 ||
        gyre_background_create(materials->terrain, &ours->background) < 0 ||
        gyre_panel_create(materials->panel, (struct gyre_rect){0, 0, PANEL_SIDE, PANEL_SIDE},
                          borders, &ours->panel) < 0 ||
        gyre_fade_create(ours->palette, 0, FADE_STRENGTH, &ours->fade) < 0)
        die("cannot set up the engine");
    for (int i = 0; i < GYRE_SHEET_HEADINGS; i++) {
        ours->tiles[i] = gyre_sheet_tile(ours->sheet, i);
        if (gyre_picture_create(materials->sheet, gyre_sheet_area(ours->sheet, i),
                                &ours->pictures[i]) < 0)
            die("out of memory");
    }
    ours->materials = materials;
    ours->contender = (struct contender){"gyre", reset, draw, rgb_at, destroy};
    return &ours->contender;
}
