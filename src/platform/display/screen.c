#include "platform/display/screen.h"

#include "platform/display/mode.h"
#include "support/array.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* A card can list a mode that it has too little memory or bandwidth for. */
enum { MOST_MODES_TRIED = 8 };

static int refused(const struct screen *screen, const char *what, int code,
                   struct gyre_error *error)
{
    return gyre_fail(error, code, "%s refuses %s %dx%d: %s", screen->card.name, what,
                     screen->mode.hdisplay, screen->mode.vdisplay, strerror(-code));
}

int screen_set_mode(struct screen *screen, struct gyre_error *error)
{
    int result =
        commit(&screen->committer, screen->buffers[screen->front].framebuffer, &screen->mode, NULL);
    return result < 0 ? refused(screen, "the mode", result, error) : 0;
}

static void destroy_buffers(struct screen *screen)
{
    for (int i = 0; i < LENGTH(screen->buffers); i++)
        buffer_destroy(screen->card.fd, &screen->buffers[i]);
}

static int try_mode(struct screen *screen, const drmModeModeInfo *mode, struct gyre_error *error)
{
    destroy_buffers(screen);
    screen->mode = *mode;
    for (int i = 0; i < LENGTH(screen->buffers); i++) {
        int result =
            buffer_create(screen->card.fd, mode->hdisplay, mode->vdisplay, &screen->buffers[i]);
        if (result < 0)
            return refused(screen, "a buffer of", result, error);
    }
    return screen_set_mode(screen, error);
}

/* If every mode fails, the error is the best one's. */
static int light_up(struct screen *screen, struct gyre_error *error)
{
    drmModeConnector *connector = screen->card.connector;
    modes_sort(connector->modes, connector->count_modes);
    committer_open(screen->card.fd, &screen->route, &screen->committer);

    int result = try_mode(screen, &connector->modes[0], error);
    for (int i = 1; result < 0 && i < connector->count_modes && i < MOST_MODES_TRIED; i++)
        if (try_mode(screen, &connector->modes[i], &(struct gyre_error){0}) == 0)
            result = 0;
    return result;
}

static void release(struct screen *screen)
{
    destroy_buffers(screen);
    committer_close(&screen->committer);
    card_close(&screen->card);
    free(screen);
}

int screen_open(bool yield_to_desktop, struct screen **opened, struct gyre_error *error)
{
    struct screen *screen = calloc(1, sizeof *screen);
    if (!screen)
        return gyre_fail(error, -ENOMEM, "no memory for a screen");

    int result = card_find(yield_to_desktop, &screen->card, error);
    if (result == 0)
        result = route_find(&screen->card, &screen->route, error);
    if (result == 0)
        result = light_up(screen, error);
    if (result < 0)
        release(screen);
    else
        *opened = screen;
    return result;
}

void screen_close(struct screen *screen)
{
    if (!screen)
        return;
    route_restore(screen->card.fd, &screen->route);
    release(screen);
}

const struct gyre_surface *screen_back_buffer(const struct screen *screen)
{
    return &screen->buffers[!screen->front].surface;
}

int screen_flip(struct screen *screen, void *event_data)
{
    screen->front = !screen->front;
    return commit(&screen->committer, screen->buffers[screen->front].framebuffer, NULL, event_data);
}
