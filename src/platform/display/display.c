#include "platform/display/backend.h"

#include <errno.h>

int display_open(enum display_choice choice, sd_event *loop, struct display_listener listener,
                 struct display **display, struct gyre_error *error)
{
    (void)loop;
    (void)listener;
    if (choice == DISPLAY_DRM)
        return gyre_fail(error, -ENOSYS, "this build has no DRM back end");
    return headless_open("no screen was asked for", display, error);
}

void display_close(struct display *display)
{
    if (display)
        display->backend->close(display);
}

const struct gyre_surface *display_begin_frame(struct display *display)
{
    return display->backend->begin_frame(display);
}

void display_end_frame(struct display *display)
{
    display->backend->end_frame(display);
}

bool display_flip_pending(const struct display *display)
{
    return display->backend->flip_pending(display);
}

const struct display_status *display_status(const struct display *display)
{
    return &display->status;
}
