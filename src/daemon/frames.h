/* The frame loop: controls, tick, sound, draw, present, flip. It ticks with or without a screen. */
#ifndef DAEMON_FRAMES_H
#define DAEMON_FRAMES_H

#include "cabinet/autoplay.h"
#include "cabinet/replay.h"
#include "cabinet/screens.h"
#include "daemon/cashier.h"
#include "daemon/pacer.h"
#include "daemon/remote.h"
#include "daemon/tick_log.h"
#include "platform/audio/audio.h"
#include "platform/display/display.h"
#include "platform/input/input.h"

struct frames {
    /* The caller sets these before frames_start, and owns them. */
    struct cabinet *cabinet;
    struct screens *screens;
    struct gyre_canvas *canvas;
    struct display *display;
    struct audio *audio;
    struct remote *remote;
    struct input *input;   /* may be NULL */
    struct replay *replay; /* may be NULL */
    struct tick_log *log;  /* may be NULL */
    struct cashier cashier;
    struct autoplay autoplay;
    int64_t tick_limit; /* the event loop ends after so many */
    struct sound_levels levels;
    bool fast, attract_sound;

    struct latch devices;

    /* The loop's own. */
    struct input_view wires;
    bool jammed[GYRE_SEATS]; /* as the cabinet was last told */
    struct pacer pacer;
    sd_event_source *timer;
    int64_t ticks;
    uint64_t presented;
    bool unshown; /* the canvas has yet to be presented */
    bool was_showing;
};

/* What the display must be opened with. */
struct display_listener frames_listener(struct frames *frames);

/* Draws and publishes the first frame; `loop` then runs the rest. */
int frames_start(struct frames *frames, sd_event *loop, struct gyre_error *error);
void frames_stop(struct frames *frames);

#endif
