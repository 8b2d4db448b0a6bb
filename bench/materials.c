#include "materials.h"

#include "platform/asset_folder.h"
#include "support/colours.h"
#include "support/waves.h"

#include <gyre/random.h>

#include <stdlib.h>
#include <string.h>

static struct gyre_image *load(const char *name)
{
    struct gyre_error error;
    struct asset_folder folder;
    struct gyre_image *image;
    if (asset_folder_find(&folder, &error) < 0 ||
        folder.assets.image(&folder.assets, name, &image, &error) < 0)
        die(error.message);
    return image;
}

/* With its waves held still, so that every pixel is a colour of the palette. */
static struct gyre_image *load_terrain(void)
{
    struct gyre_image *terrain = load("maps/atoll.png");
    for (int i = 0; i < terrain->width * terrain->height; i++)
        terrain->pixels[i] = wave_colour(terrain->pixels[i], 0);
    return terrain;
}

static struct gyre_image *blank(int width, int height, const struct gyre_image *coloured_as)
{
    struct gyre_image *image;
    if (gyre_image_create(width, height, &image) < 0)
        die("out of memory");
    memcpy(image->colours, coloured_as->colours, sizeof image->colours);
    return image;
}

/* The player's helicopter at the workload's size; its mask, for a shadow or a glow. */
static struct gyre_image *make_sheet(const struct workload *workload)
{
    struct gyre_image *from = load("sprites/player-1.png");
    int side = workload->side, from_side = from->width / GYRE_SHEET_PER_ROW;
    struct gyre_image *to = blank(GYRE_SHEET_PER_ROW * side, from->height / from_side * side, from);
    bool mask = workload->operation == OPERATION_SHADOW || workload->operation == OPERATION_GLOW;
    for (int y = 0; y < to->height; y++)
        for (int x = 0; x < to->width; x++) {
            uint8_t colour =
                from->pixels[y * from_side / side * from->width + x * from_side / side];
            to->pixels[y * to->width + x] = colour && mask ? SHADOW_SHADES : colour;
        }
    gyre_image_destroy(from);
    return to;
}

/* Caches the first tile's turns, and lays them over the sheet so that the peers have them too. */
static void make_poses(struct materials *materials)
{
    struct gyre_image *sheet = materials->sheet;
    int side = materials->workload->side;
    struct gyre_frame frame = gyre_frame_centred(sheet, (struct gyre_rect){0, 0, side, side});
    struct gyre_poses turns = {.angle_count = GYRE_SHEET_HEADINGS};
    struct gyre_canvas *canvas;
    if (gyre_clip_create(&frame, 1, &turns, &materials->poses) < 0 ||
        gyre_canvas_create(sheet->width, sheet->height, materials->palette, &canvas) < 0)
        die("out of memory");
    for (int i = 0; i < GYRE_SHEET_HEADINGS; i++)
        gyre_draw_sprite(
            canvas,
            gyre_clip_pose(materials->poses, 0, GYRE_FULL_TURN / GYRE_SHEET_HEADINGS * i, GYRE_ONE),
            i % GYRE_SHEET_PER_ROW * side + side / 2, i / GYRE_SHEET_PER_ROW * side + side / 2);
    gyre_canvas_capture(canvas, sheet);
    gyre_canvas_destroy(canvas);
}

/* Nested frames, which look the same whether they are repeated or stretched. */
static struct gyre_image *make_panel(const struct gyre_image *coloured_as)
{
    struct gyre_image *panel = blank(PANEL_SIDE, PANEL_SIDE, coloured_as);
    for (int y = 0; y < PANEL_SIDE; y++)
        for (int x = 0; x < PANEL_SIDE; x++) {
            int depth = gyre_min(gyre_min(x, y), PANEL_SIDE - 1 - gyre_max(x, y));
            panel->pixels[y * PANEL_SIDE + x] = colour_of(RAMP_GOLD, gyre_min(depth, PANEL_BORDER));
        }
    return panel;
}

struct materials *materials_create(const struct workload *workload)
{
    struct materials *materials = calloc(1, sizeof *materials);
    if (!materials)
        die("out of memory");
    materials->workload = workload;
    materials->terrain = load_terrain();
    materials->sheet = make_sheet(workload);
    materials->panel = make_panel(materials->terrain);
    if (gyre_palette_create(materials->terrain->colours, COLOUR_COUNT, RAMP_COUNT,
                            &materials->palette) < 0)
        die("out of memory");
    if (workload->operation == OPERATION_POSE)
        make_poses(materials);
    int inset = workload->clipped ? CANVAS_HEIGHT / 4 : 0;
    materials->clip =
        (struct gyre_rect){inset, inset, CANVAS_WIDTH - 2 * inset, CANVAS_HEIGHT - 2 * inset};

    struct gyre_random random = {workload->side};
    bool terrain = workload->operation == OPERATION_ROTOZOOM;
    for (int i = 0; i < workload->count; i++) {
        struct placement *at = &materials->placements[i];
        at->x = gyre_random_between(&random, inset, CANVAS_WIDTH - inset - 1);
        at->y = gyre_random_between(&random, inset, CANVAS_HEIGHT - inset - 1);
        at->tile = gyre_random_between(&random, 0, GYRE_SHEET_HEADINGS - 1);
        at->angle = gyre_random_between(&random, 0, GYRE_FULL_TURN);
        if (materials->poses)
            at->tile = gyre_angle_heading(at->angle, GYRE_SHEET_HEADINGS);
        at->end_x = at->x + gyre_round(workload->side * gyre_cos(at->angle));
        at->end_y = at->y + gyre_round(workload->side * gyre_sin(at->angle));
        at->scale = terrain ? gyre_random_between(&random, GYRE_FIX(0.9), GYRE_FIX(1.3))
                            : gyre_random_between(&random, GYRE_FIX(0.75), GYRE_FIX(1.5));
    }
    return materials;
}

void materials_destroy(struct materials *materials)
{
    gyre_image_destroy(materials->sheet);
    gyre_image_destroy(materials->terrain);
    gyre_image_destroy(materials->panel);
    gyre_clip_destroy(materials->poses);
    gyre_palette_destroy(materials->palette);
    free(materials);
}
