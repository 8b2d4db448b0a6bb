/* One screen in one mode, with the two buffers that take turns on it. */
#ifndef PLATFORM_DISPLAY_SCREEN_H
#define PLATFORM_DISPLAY_SCREEN_H

#include "platform/display/backend.h"
#include "platform/display/buffer.h"
#include "platform/display/commit.h"

struct screen {
    struct card card;
    struct route route;
    struct committer committer;
    drmModeModeInfo mode;
    struct buffer buffers[DISPLAY_BUFFERS];
    int front; /* the buffer last committed; the other is drawn into */
};

/* Finds a screen as card_find does, and shows black in the best mode that its card accepts. */
int screen_open(bool yield_to_desktop, struct screen **opened, struct gyre_error *error);
/* Puts back what it showed before. */
void screen_close(struct screen *screen);

const struct gyre_surface *screen_back_buffer(const struct screen *screen);
/* Swaps the buffers and queues a flip, as `commit` does. They are swapped even if that fails. */
int screen_flip(struct screen *screen, void *event_data);
/* Sets the mode again, to show the front buffer. */
int screen_set_mode(struct screen *screen, struct gyre_error *error);

#endif
