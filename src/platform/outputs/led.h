/* One of the kernel's LEDs, which may come, go and be given its permissions at any time. */
#ifndef PLATFORM_OUTPUTS_LED_H
#define PLATFORM_OUTPUTS_LED_H

#include "platform/outputs/outputs.h"

#include <limits.h>
#include <sys/types.h>

/* A new LED belongs to root alone until udev gets to it, which is no cause for complaint. */
enum { LED_GRACE_US = 5000000 };

struct led {
    char path[PATH_MAX]; /* of its brightness; empty for none */
    char note[PATH_MAX]; /* a link to that while it is driven; empty for none */
    ino_t inode;         /* tells it from a successor of the same name */
    bool driven, lit;
    uint64_t complain_us; /* 0 unless it is there and cannot be driven */
    struct output_status status;
};

/* `note` may be NULL. It is for whoever has to put the LED out after a crash. */
void led_init(struct led *led, const char *note);
/* Puts out any other that it was driving. */
void led_choose(struct led *led, const char *path);
/* Finds out whether it has come or gone. It starts dark. */
void led_look(struct led *led, uint64_t now_us);
/* Returns whether it is being driven. */
bool led_set(struct led *led, bool lit);

#endif
