#include "support/sheets.h"

#include <errno.h>

int sheet_load(const struct assets *assets, const char *name, int count, struct gyre_sheet **sheet,
               struct gyre_error *error)
{
    struct gyre_image *image;
    int result = assets->image(assets, name, &image, error);
    if (result < 0)
        return result;
    result = gyre_sheet_create(image, gyre_min(count, GYRE_SHEET_PER_ROW), count, sheet);
    if (result == -EINVAL)
        gyre_error_set(error, "%s: %dx%d pixels do not divide into %d tiles, %d to a row", name,
                       image->width, image->height, count, GYRE_SHEET_PER_ROW);
    else if (result < 0)
        gyre_error_set(error, "%s: out of memory", name);
    gyre_image_destroy(image);
    return result;
}
