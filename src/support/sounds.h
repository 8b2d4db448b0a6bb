/* What the pure layers ask of the mixer, tick by tick. */
#ifndef SUPPORT_SOUNDS_H
#define SUPPORT_SOUNDS_H

#include <gyre/fixed.h>

#include <stdbool.h>

struct sound_file {
    const char *name; /* a sample is sounds/NAME.wav, and a song is music/NAME.xm */
    bool loops;
};

/* All that may be asked for. Samples and songs go by their places in it. */
struct sound_list {
    const struct sound_file *samples, *songs;
    int sample_count, song_count;
};

enum { SOUND_MAX_EFFECTS = 32, SOUND_LOOPS = 5, SOUND_MAX_PITCH = 4 * GYRE_ONE, NO_SONG = -1 };

struct sound {
    int sample;
    gyre_fix pitch; /* 1 is as it was baked */
    gyre_fix gain;  /* from 0 to 1 */
    gyre_fix pan;   /* from -1, left, to 1 */
    int rank;       /* an effect never cuts off one of a higher rank */
};

/* The operator's say. */
struct sound_levels {
    int volume, music; /* from 0 to 100; half is a quarter of the amplitude */
    bool mono;         /* both channels carry the whole sound */
};

enum speakers { SPEAKERS_BOTH, SPEAKER_LEFT, SPEAKER_RIGHT };

/* Apart from its effects, a moment says how things stand, so a lost one does no lasting harm. */
struct sound_moment {
    struct sound_levels levels;
    enum speakers speakers; /* one alone carries the whole sound, and the other is silent */
    int song;
    struct sound loops[SOUND_LOOPS]; /* each glides on from the one that had its place before */
    int effect_count;
    struct sound effects[SOUND_MAX_EFFECTS]; /* that begin now */
};

#endif
