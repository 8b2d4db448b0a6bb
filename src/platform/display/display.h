/* A screen, or the lack of one. All of it runs on the thread of the event loop it is given. */
#ifndef PLATFORM_DISPLAY_DISPLAY_H
#define PLATFORM_DISPLAY_DISPLAY_H

#include <gyre/error.h>
#include <gyre/present.h>

#include <stdbool.h>
#include <stdint.h>
#include <systemd/sd-event.h>

enum display_choice {
    DISPLAY_AUTO,     /* DRM if a screen is free now, otherwise headless */
    DISPLAY_DRM,      /* waits for a screen if there is none yet */
    DISPLAY_HEADLESS, /* draws into memory; opens no device */
};

struct display_status {
    const char *backend; /* "drm" or "headless" */
    int width, height;   /* 0 while DRM has no screen */
    int refresh_millihertz;
    bool showing;     /* frames are reaching a screen */
    bool held;        /* another program has the screen */
    char detail[160]; /* which card and connector, or why nothing is showing */
};

struct display_listener {
    /* The last frame is on screen, or a screen has arrived: display_begin_frame will succeed.
     * On an arrival the status is not yet `showing`, and the screen is black.
     * `vblank_us` is on CLOCK_MONOTONIC, or 0 if no real vblank paced this. Never called from
     * within a display function. */
    void (*ready)(void *context, uint64_t vblank_us);
    void *context;
};

struct display;

int display_open(enum display_choice choice, sd_event *loop, struct display_listener listener,
                 struct display **display, struct gyre_error *error);
/* Gives the screen and the console back. */
void display_close(struct display *display);

/* The buffer for the next frame, black wherever it has never been written. NULL while a flip is
 * pending or there is no screen. Neither of these two waits. */
const struct gyre_surface *display_begin_frame(struct display *display);
void display_end_frame(struct display *display);

/* Presents the canvas between those two, with black round it whatever was there before. Returns
 * false, having done nothing, if no frame can begin. */
bool display_show(struct display *display, const struct gyre_canvas *canvas,
                  struct gyre_mounting mounting);

/* Whether a frame that was ended has yet to reach the screen. */
bool display_flip_pending(const struct display *display);
const struct display_status *display_status(const struct display *display);

#endif
