/* Keyboards and gamepads, read on a thread of their own and plugged in at any time. */
#ifndef PLATFORM_INPUT_INPUT_H
#define PLATFORM_INPUT_INPUT_H

#include "platform/input/latch.h"

#include <gyre/error.h>

#include <stdbool.h>

enum { INPUT_MAX_DEVICES = 64 };

struct input_options {
    bool free_play; /* only then may a guessed gamepad layout have a coin button */
    /* Keyboards no longer reach the terminal, so Ctrl-C, once let go, sends the process SIGINT. */
    bool interrupt_on_ctrl_c;
    bool stand_aside; /* from the start; see input_stand_aside */
};

struct input_device_info {
    char name[128]; /* printable UTF-8 */
    char node[32];
    const char *layout;
    unsigned seats; /* bit i for seat i */
};

struct input;

/* Opens the controllers that are there, grabs them as grab.h says, and from then on writes to
 * `latch`, which must outlive the input. The thread inherits the caller's signal mask. */
int input_start(struct input_options options, struct latch *latch, struct input **input,
                struct gyre_error *error);
void input_stop(struct input *input);

/* Lets go of every controller, for another program's sake, or takes them again. Never waits. */
void input_stand_aside(struct input *input, bool aside);

/* The controllers in use, and their count. May wait briefly, so not for the frame thread. */
int input_list(struct input *input, struct input_device_info devices[INPUT_MAX_DEVICES]);

#endif
