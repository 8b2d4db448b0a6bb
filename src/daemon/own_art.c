#include "daemon/own_art.h"

#include "support/own_craft.h"

#include <gyre/bitmap.h>

#include <errno.h>
#include <string.h>

enum {
    COLUMNS = GYRE_SHEET_PER_ROW,
    ROWS = (GYRE_SHEET_HEADINGS + COLUMNS - 1) / COLUMNS,
    LAST_ROW_TILES = GYRE_SHEET_HEADINGS - (ROWS - 1) * COLUMNS,
};

/* Whatever is in the cells after the last heading must not use up colours. */
static void clear_spare_cells(struct gyre_bitmap *bitmap, int cell)
{
    for (int y = (ROWS - 1) * cell; y < bitmap->height; y++)
        memset(&bitmap->pixels[y * bitmap->width + LAST_ROW_TILES * cell], 0,
               sizeof *bitmap->pixels * (COLUMNS - LAST_ROW_TILES) * cell);
}

static bool is_empty(const struct gyre_image *image, int cell, int tile)
{
    for (int y = tile / COLUMNS * cell; y < (tile / COLUMNS + 1) * cell; y++)
        for (int x = tile % COLUMNS * cell; x < (tile % COLUMNS + 1) * cell; x++)
            if (image->pixels[y * image->width + x])
                return false;
    return true;
}

static int index_sheet(const char *path, struct gyre_bitmap *bitmap, struct gyre_image **sheet,
                       struct gyre_error *error)
{
    int cell = bitmap->width / COLUMNS;
    if (bitmap->width != COLUMNS * cell || bitmap->height != ROWS * cell)
        return gyre_fail(error, -EINVAL,
                         "%s: %dx%d pixels is the wrong shape: a sheet has square cells, %d to a "
                         "row in %d rows, such as 360x144",
                         path, bitmap->width, bitmap->height, COLUMNS, ROWS);
    clear_spare_cells(bitmap, cell);

    struct gyre_image *image;
    if (gyre_bitmap_index(bitmap, OWN_CRAFT_COLOURS, &image) < 0)
        return gyre_fail(error, -ENOMEM, "%s: out of memory", path);
    for (int tile = 0; tile < GYRE_SHEET_HEADINGS; tile++)
        if (is_empty(image, cell, tile)) {
            gyre_image_destroy(image);
            return gyre_fail(
                error, -EINVAL,
                "%s: tile %d is empty or under half alpha, but a sheet has %d headings", path, tile,
                GYRE_SHEET_HEADINGS);
        }
    *sheet = image;
    return 0;
}

static int load_sheet(const char *path, struct gyre_image **sheet, struct gyre_error *error)
{
    struct gyre_bitmap *bitmap;
    int result = gyre_bitmap_load(path, GYRE_IMAGE_MAX_SIDE, &bitmap, error);
    if (result < 0)
        return result;
    result = index_sheet(path, bitmap, sheet, error);
    gyre_bitmap_destroy(bitmap);
    return result;
}

void own_art_load(struct config *config, struct assets *assets)
{
    const struct settings *settings = config_settings(config);
    assets->own_craft_rotor = settings->values[SETTING_ART_ROTOR];
    for (int seat = 0; seat < GYRE_SEATS; seat++) {
        enum setting_id id = SETTING_ART_PLAYER1 + seat;
        const char *path = settings_text(settings, id);
        struct gyre_error error, cause;
        if (*path && load_sheet(path, &assets->own_craft[seat], &error) < 0) {
            gyre_error_set(&cause, "%s; the built-in craft stands in", error.message);
            config_blame(config, id, cause.message);
        }
    }
}

void own_art_release(struct assets *assets)
{
    for (int seat = 0; seat < GYRE_SEATS; seat++) {
        gyre_image_destroy(assets->own_craft[seat]);
        assets->own_craft[seat] = NULL;
    }
}
