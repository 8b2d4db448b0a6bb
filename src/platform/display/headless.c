/* A screen that nobody sees: one buffer in memory, always ready for the next frame. */
#include "platform/display/backend.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 640, HEIGHT = 360, REFRESH_MILLIHERTZ = 60000 };

struct headless {
    struct display display;
    struct gyre_surface surface;
    uint32_t pixels[WIDTH * HEIGHT];
};

static void close_headless(struct display *display)
{
    free(display);
}

static const struct gyre_surface *begin_frame(struct display *display)
{
    return &((struct headless *)display)->surface;
}

static void end_frame(struct display *display)
{
    (void)display;
}

static bool flip_pending(const struct display *display)
{
    (void)display;
    return false;
}

int headless_open(const char *why, struct display **display, struct gyre_error *error)
{
    static const struct display_backend backend = {close_headless, begin_frame, end_frame,
                                                   flip_pending};
    struct headless *headless = calloc(1, sizeof *headless);
    if (!headless)
        return gyre_fail(error, -ENOMEM, "no memory for the headless display");

    headless->surface =
        (struct gyre_surface){headless->pixels, WIDTH, HEIGHT, WIDTH * sizeof(uint32_t)};
    headless->display.backend = &backend;
    struct display_status *status = &headless->display.status;
    *status = (struct display_status){.backend = "headless",
                                      .width = WIDTH,
                                      .height = HEIGHT,
                                      .refresh_millihertz = REFRESH_MILLIHERTZ};
    snprintf(status->detail, sizeof status->detail, "%.*s", (int)sizeof status->detail - 1, why);
    *display = &headless->display;
    return 0;
}
