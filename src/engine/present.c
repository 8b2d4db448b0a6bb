#include <gyre/present.h>

#include "engine/canvas_private.h"
#include "engine/kernels/kernels.h"

enum { WHOLE_FACTOR_PERCENT = 90 };

struct gyre_rect gyre_present_area(const struct gyre_canvas *canvas,
                                   const struct gyre_surface *surface)
{
    int room_across = gyre_min(surface->width, GYRE_SURFACE_MAX_SIDE);
    int room_down = gyre_min(surface->height, GYRE_SURFACE_MAX_SIDE);
    int factor = gyre_min(room_across / canvas->width, room_down / canvas->height);
    int width = factor * canvas->width, height = factor * canvas->height;

    if (width * 100 < room_across * WHOLE_FACTOR_PERCENT &&
        height * 100 < room_down * WHOLE_FACTOR_PERCENT) {
        width = gyre_clamp(room_down * canvas->width / canvas->height, 1, room_across);
        height = gyre_clamp(room_across * canvas->height / canvas->width, 1, room_down);
    }
    return (struct gyre_rect){(surface->width - width) / 2, (surface->height - height) / 2, width,
                              height};
}

void gyre_present(const struct gyre_canvas *canvas, const struct gyre_surface *surface)
{
    gyre_kernels->present(canvas, surface, gyre_present_area(canvas, surface));
}
