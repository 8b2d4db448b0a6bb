/* What a back end provides. Its own state is a struct that begins with a struct display. */
#ifndef PLATFORM_DISPLAY_BACKEND_H
#define PLATFORM_DISPLAY_BACKEND_H

#include "platform/display/display.h"

/* The most that a back end has. They take strict turns. */
enum { DISPLAY_BUFFERS = 2 };

/* Each keeps the contract of its namesake in display.h. */
struct display_backend {
    void (*close)(struct display *display);
    const struct gyre_surface *(*begin_frame)(struct display *display);
    void (*end_frame)(struct display *display);
    bool (*flip_pending)(const struct display *display);
};

struct display {
    const struct display_backend *backend;
    struct display_status status;
    struct gyre_rect area; /* of the last picture */
    int stale_buffers;     /* the coming frames whose buffers may hold a picture outside that */
};

/* With DISPLAY_AUTO, fails unless a screen is free now. */
int drm_open(enum display_choice choice, sd_event *loop, struct display_listener listener,
             struct display **display, struct gyre_error *error);
/* `why` becomes the status's detail. */
int headless_open(const char *why, struct display **display, struct gyre_error *error);

#endif
