/* The DRM back end: keeps a screen lit for as long as there is one, and looks for one otherwise. */
#include "platform/display/backend.h"
#include "platform/display/console.h"
#include "platform/display/mode.h"
#include "platform/display/screen.h"
#include "support/log.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xf86drm.h>

enum {
    SEARCH_PERIOD_US = 1000000, /* slow, because probing a connector can take several frames */
    CHECK_PERIOD_US = 500000,
    CHECK_ACCURACY_US = 10000,
    EVENT_CONTEXT_VERSION = 2,
};

enum flip {
    FLIP_DONE,
    FLIP_QUEUED,
    FLIP_OVERDUE, /* a check saw it queued; the next one takes it as lost */
    FLIP_REFUSED,
};

struct drm {
    struct display display;
    struct display_listener listener;
    sd_event *loop;
    sd_event_source *check;
    struct console *console;

    /* The rest belongs to the present screen. */
    struct screen *screen; /* NULL while there is none */
    sd_event_source *events;
    enum flip flip;
    int refusal;
    unsigned vblank_count;
    uint64_t vblank_us;
    bool flip_trouble_logged;
};

static void check_in(struct drm *drm, uint64_t microseconds)
{
    sd_event_source_set_time_relative(drm->check, microseconds);
    sd_event_source_set_enabled(drm->check, SD_EVENT_ONESHOT);
}

static void check_later(struct drm *drm)
{
    check_in(drm, drm->screen ? CHECK_PERIOD_US : SEARCH_PERIOD_US);
}

static void announce(struct drm *drm, bool showing, uint64_t vblank_us)
{
    drm->display.status.showing = showing;
    drm->listener.ready(drm->listener.context, vblank_us);
}

static void let_go(struct drm *drm)
{
    drm->events = sd_event_source_disable_unref(drm->events);
    screen_close(drm->screen);
    drm->screen = NULL;
    drm->flip = FLIP_DONE;
}

/* Logs the cause unless it is the one that the status already gives. */
static void go_dark(struct drm *drm, const char *why)
{
    let_go(drm);
    struct display_status dark = {.backend = "drm"};
    snprintf(dark.detail, sizeof dark.detail, "%.*s", (int)sizeof dark.detail - 1, why);
    if (strcmp(dark.detail, drm->display.status.detail) != 0)
        log_line(LOG_WARNING, "waiting for a screen: %s", why);
    drm->display.status = dark;
}

static void keep_looking(struct drm *drm, int cause, const struct gyre_error *error)
{
    go_dark(drm, error->message);
    drm->display.status.held = cause == -EBUSY;
}

static void on_flip(int fd, unsigned count, unsigned seconds, unsigned microseconds, void *context)
{
    (void)fd;
    struct drm *drm = context;
    /* A driver with no vblank completes flips at once, and its counter stands still. */
    drm->vblank_us = count != drm->vblank_count ? seconds * UINT64_C(1000000) + microseconds : 0;
    drm->vblank_count = count;
    drm->flip = FLIP_DONE;
}

/* Whether that completed the pending flip. */
static bool read_events(struct drm *drm)
{
    drmEventContext handlers = {.version = EVENT_CONTEXT_VERSION, .page_flip_handler = on_flip};
    bool pending = drm->flip != FLIP_DONE;
    drmHandleEvent(drm->screen->card.fd, &handlers);
    return pending && drm->flip == FLIP_DONE;
}

static int on_card_readable(sd_event_source *source, int fd, uint32_t events, void *context)
{
    (void)source, (void)fd;
    struct drm *drm = context;
    if (events & (EPOLLERR | EPOLLHUP))
        go_dark(drm, "the graphics card has gone");
    else if (read_events(drm))
        announce(drm, true, drm->vblank_us);
    return 0;
}

static int take_screen(struct drm *drm, bool yield_to_desktop, struct gyre_error *error)
{
    int result = screen_open(yield_to_desktop, &drm->screen, error);
    if (result < 0)
        return result;
    const struct screen *screen = drm->screen;
    result =
        sd_event_add_io(drm->loop, &drm->events, screen->card.fd, EPOLLIN, on_card_readable, drm);
    if (result < 0)
        return gyre_fail(error, result, "cannot watch %s: %s", screen->card.name,
                         strerror(-result));
    drm->vblank_count = 0;
    drm->flip_trouble_logged = false;

    struct display_status *status = &drm->display.status;
    *status = (struct display_status){.backend = "drm",
                                      .width = screen->mode.hdisplay,
                                      .height = screen->mode.vdisplay,
                                      .refresh_millihertz = mode_millihertz(&screen->mode)};
    snprintf(status->detail, sizeof status->detail, "%s, %s flips", screen->card.name,
             screen->committer.request ? "atomic" : "legacy");
    log_line(LOG_INFO, "screen: %dx%d at %.2f Hz on %s", status->width, status->height,
             status->refresh_millihertz / 1000.0, status->detail);
    return 0;
}

/* Setting the mode shows the frame that the flip should have shown. */
static void recover_flip(struct drm *drm)
{
    struct gyre_error error;
    if (screen_set_mode(drm->screen, &error) < 0) {
        go_dark(drm, error.message);
        return;
    }
    if (!drm->flip_trouble_logged)
        log_line(LOG_WARNING, "a page flip failed (%s), so the mode was set again",
                 drm->flip == FLIP_REFUSED ? strerror(-drm->refusal) : "its event never came");
    drm->flip_trouble_logged = true;

    /* An event that was only late must not be taken for the next flip's. */
    drm->flip = FLIP_DONE;
    read_events(drm);
    announce(drm, true, 0);
}

static void check_screen(struct drm *drm)
{
    if (!card_has_screen(&drm->screen->card))
        go_dark(drm, "no screen is connected");
    else if (read_events(drm)) /* we were the late one, as after SIGSTOP */
        announce(drm, true, drm->vblank_us);
    else if (drm->flip == FLIP_QUEUED)
        drm->flip = FLIP_OVERDUE;
    else if (drm->flip != FLIP_DONE)
        recover_flip(drm);
}

static int on_check(sd_event_source *source, uint64_t now_us, void *context)
{
    (void)source, (void)now_us;
    struct drm *drm = context;
    struct gyre_error error;
    int result;
    if (drm->screen)
        check_screen(drm);
    else if ((result = take_screen(drm, false, &error)) < 0)
        keep_looking(drm, result, &error);
    else
        announce(drm, false, 0);

    /* The listener's own frame may have been refused, which has asked for a check already. */
    if (drm->flip != FLIP_REFUSED)
        check_later(drm);
    return 0;
}

static const struct gyre_surface *begin_frame(struct display *display)
{
    struct drm *drm = (struct drm *)display;
    return drm->screen && drm->flip == FLIP_DONE ? screen_back_buffer(drm->screen) : NULL;
}

static void end_frame(struct display *display)
{
    struct drm *drm = (struct drm *)display;
    drm->refusal = screen_flip(drm->screen, drm);
    drm->flip = drm->refusal < 0 ? FLIP_REFUSED : FLIP_QUEUED;
    if (drm->flip == FLIP_REFUSED)
        check_in(drm, 0);
}

static bool flip_pending(const struct display *display)
{
    return ((const struct drm *)display)->flip != FLIP_DONE;
}

static void close_drm(struct display *display)
{
    struct drm *drm = (struct drm *)display;
    sd_event_source_disable_unref(drm->check);
    let_go(drm);
    console_give_back(drm->console);
    free(drm);
}

int drm_open(enum display_choice choice, sd_event *loop, struct display_listener listener,
             struct display **display, struct gyre_error *error)
{
    static const struct display_backend backend = {close_drm, begin_frame, end_frame, flip_pending};
    struct drm *drm = malloc(sizeof *drm);
    if (!drm)
        return gyre_fail(error, -ENOMEM, "no memory for the display");
    *drm = (struct drm){.display.backend = &backend, .listener = listener, .loop = loop};

    int result = sd_event_add_time(loop, &drm->check, CLOCK_MONOTONIC, UINT64_MAX,
                                   CHECK_ACCURACY_US, on_check, drm);
    if (result < 0) {
        gyre_error_set(error, "cannot make the display's timer: %s", strerror(-result));
    } else {
        result = take_screen(drm, choice == DISPLAY_AUTO, error);
        if (result < 0 && choice == DISPLAY_DRM) {
            keep_looking(drm, result, error);
            result = 0;
        }
    }
    if (result < 0) {
        close_drm(&drm->display);
        return result;
    }
    drm->console = console_take("/dev/input");
    check_later(drm);
    *display = &drm->display;
    return 0;
}
