#include "support/own_craft.h"

#include <errno.h>
#include <string.h>

int own_craft_cut(const struct gyre_image *image, uint32_t colours[GYRE_COLOURS], int *count,
                  struct gyre_sheet **sheet)
{
    struct gyre_image *moved;
    int result = gyre_image_create(image->width, image->height, &moved);
    if (result < 0)
        return result;

    int used = 0;
    for (int i = 0; i < image->width * image->height; i++) {
        used = gyre_max(used, image->pixels[i]);
        moved->pixels[i] = image->pixels[i] ? *count + image->pixels[i] - 1 : 0;
    }
    result = *count < 1 || *count + used > GYRE_COLOURS
                 ? -EINVAL
                 : gyre_sheet_create(moved, GYRE_SHEET_PER_ROW, GYRE_SHEET_HEADINGS, sheet);
    gyre_image_destroy(moved);
    if (result == 0) {
        memcpy(&colours[*count], &image->colours[1], used * sizeof *colours);
        *count += used;
    }
    return result;
}
