/* Turns moments into stereo sound at AUDIO_RATE, with no click and nothing clipped. It knows no
 * clock: the same calls give the same sound. */
#ifndef PLATFORM_AUDIO_MIXER_H
#define PLATFORM_AUDIO_MIXER_H

#include "platform/audio/block.h"
#include "support/sounds.h"

#include <gyre/error.h>

#include <limits.h>

enum {
    MIXER_VOICES = 20, /* for effects */
    MIXER_COPIES = 3,  /* of one sample at once */
};

struct mixer_setup {
    char folder[PATH_MAX];         /* that holds sounds/ and music/ */
    const struct sound_list *list; /* borrowed */
};

struct mixer;

int mixer_create(const struct mixer_setup *setup, struct mixer **mixer, struct gyre_error *error);
void mixer_destroy(struct mixer *mixer);

/* If no other follows within a third of a second, play has paused, so the loops and music do. */
void mixer_take(struct mixer *mixer, const struct sound_moment *moment);
/* `count` is a multiple of BLOCK_FRAMES. */
void mixer_render(struct mixer *mixer, struct stereo *frames, int count);

/* The name of the song that is under way, or NULL. */
const char *mixer_song(const struct mixer *mixer);

#endif
