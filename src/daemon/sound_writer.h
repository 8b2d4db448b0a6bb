/* Writes a run's sound as a WAV, a tick at a time, so that it comes out the same at any pace.
 * Write errors are left for the caller to find on the stream. */
#ifndef DAEMON_SOUND_WRITER_H
#define DAEMON_SOUND_WRITER_H

#include "platform/audio/mixer.h"

#include <stdio.h>

struct sound_writer {
    FILE *file;
    struct mixer *mixer;
    uint64_t frames;
};

int sound_writer_begin(struct sound_writer *writer, FILE *file, const struct mixer_setup *setup,
                       struct gyre_error *error);
void sound_writer_add(struct sound_writer *writer, const struct sound_moment *moment);
/* Does nothing for a writer that is zeroed, or that failed to begin. */
void sound_writer_end(struct sound_writer *writer);

#endif
