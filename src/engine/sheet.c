#include <gyre/sheet.h>

#include "engine/cycle.h"

#include <errno.h>
#include <stdlib.h>

struct gyre_sheet {
    int count, per_row, tile_width, tile_height;
    enum gyre_winding winding;
    gyre_fix offset;
    struct gyre_sprite *tiles[];
};

int gyre_sheet_create(const struct gyre_image *image, int per_row, int count,
                      struct gyre_sheet **sheet)
{
    if (per_row < 1 || count < 1)
        return -EINVAL;
    int rows = (count - 1) / per_row + 1;
    if (image->width % per_row || image->height % rows)
        return -EINVAL;

    struct gyre_sheet *made = calloc(1, sizeof *made + count * sizeof(struct gyre_sprite *));
    if (!made)
        return -ENOMEM;
    made->count = count;
    made->per_row = per_row;
    made->winding = GYRE_CLOCKWISE;
    made->tile_width = image->width / per_row;
    made->tile_height = image->height / rows;
    for (int i = 0; i < count; i++) {
        int result = gyre_sprite_create(image, gyre_sheet_area(made, i), made->tile_width / 2,
                                        made->tile_height / 2, &made->tiles[i]);
        if (result < 0) {
            gyre_sheet_destroy(made);
            return result;
        }
    }
    *sheet = made;
    return 0;
}

void gyre_sheet_destroy(struct gyre_sheet *sheet)
{
    for (int i = 0; sheet && i < sheet->count; i++)
        gyre_sprite_destroy(sheet->tiles[i]);
    free(sheet);
}

int gyre_sheet_count(const struct gyre_sheet *sheet)
{
    return sheet->count;
}

struct gyre_rect gyre_sheet_area(const struct gyre_sheet *sheet, int index)
{
    index = cycle_index(index, sheet->count);
    return (struct gyre_rect){index % sheet->per_row * sheet->tile_width,
                              index / sheet->per_row * sheet->tile_height, sheet->tile_width,
                              sheet->tile_height};
}

const struct gyre_sprite *gyre_sheet_tile(const struct gyre_sheet *sheet, int index)
{
    return sheet->tiles[cycle_index(index, sheet->count)];
}

void gyre_sheet_orient(struct gyre_sheet *sheet, enum gyre_winding winding, gyre_fix offset)
{
    sheet->winding = winding;
    sheet->offset = gyre_angle_wrap(offset);
}

gyre_fix gyre_sheet_angle(const struct gyre_sheet *sheet, int index)
{
    gyre_fix turn =
        (gyre_fix)((int64_t)GYRE_FULL_TURN * cycle_index(index, sheet->count) / sheet->count);
    return gyre_angle_wrap(sheet->offset + sheet->winding * turn);
}

int gyre_sheet_heading(const struct gyre_sheet *sheet, gyre_fix angle)
{
    gyre_fix turn = gyre_angle_wrap(angle) - sheet->offset;
    return gyre_angle_heading(sheet->winding * turn, sheet->count);
}

const struct gyre_sprite *gyre_sheet_facing(const struct gyre_sheet *sheet, gyre_fix angle)
{
    return sheet->tiles[gyre_sheet_heading(sheet, angle)];
}
