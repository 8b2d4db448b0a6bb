/* A baked sound, in memory. */
#ifndef PLATFORM_AUDIO_SAMPLE_H
#define PLATFORM_AUDIO_SAMPLE_H

#include <gyre/error.h>

#include <stdbool.h>
#include <stdint.h>

enum {
    SAMPLE_RATE = 24000,
    SAMPLE_MAX_SECONDS = 30,
    SAMPLE_OVERRUN = 80, /* how far past its end it may be read */
};

struct sample {
    int16_t *values; /* followed by silence or, if it loops, by its start */
    int length;
    bool loops;
};

/* The file is a mono 16-bit WAV at SAMPLE_RATE, with a plain header. */
int sample_load(const char *path, bool loops, struct sample *sample, struct gyre_error *error);
void sample_release(struct sample *sample);

#endif
