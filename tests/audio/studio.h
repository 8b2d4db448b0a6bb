/* Made-up sounds whose mix is easy to judge, and ways to listen to a mixer. */
#ifndef TESTS_AUDIO_STUDIO_H
#define TESTS_AUDIO_STUDIO_H

#include "harness/harness.h"
#include "platform/audio/mixer.h"

#include <gyre/random.h>

enum {
    LEVEL = 1000, /* of the steady samples, in which any step in gain shows */
    TONE_HZ = 200,
    TONE_PEAK = 8000,
    TICK_FRAMES = AUDIO_RATE / 60,
};

/* All last a second, but for BLIP and the loops. */
enum test_sample {
    BLIP,     /* LEVEL for 10 ms */
    NEGATIVE, /* -LEVEL */
    STEADY,   /* LEVEL, as are the seven after it */
    TONE = STEADY + 8,
    NOISE, /* at full scale */
    STEADY_LOOP,
    NEGATIVE_LOOP,
    TONE_LOOP,
    NOISE_LOOP,
    TEST_SAMPLES,
};

/* Each holds a steady level, mostly on one side, for SONG_TICKS. */
enum test_song { LEFT_LOOP, RIGHT_LOOP, LEFT_ONCE, TEST_SONGS };
enum { SONG_TICKS = 39 };

/* What moment_of and hear give a moment. Both are 100 at first. */
extern struct sound_levels studio_levels;

/* Writes the files. */
struct mixer_setup studio_setup(void);
struct mixer *studio_mixer(const struct mixer_setup *setup);

/* In the middle, as it was baked. */
struct sound plain(enum test_sample sample);
struct sound_moment moment_of(struct sound effect);

struct heard {
    struct stereo last;
    int peak;
    int steepest;  /* change from one frame to the next */
    int crossings; /* upward through 0, on the left */
};

/* Runs the mixer for some ticks of this moment, whose effects begin in the first. */
void hear(struct mixer *mixer, struct sound_moment moment, int ticks, struct heard *heard);

#endif
