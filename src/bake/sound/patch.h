/* A patch says how to make one sound: an effect, or an instrument. docs/composing.md gives the
 * format. Times are in milliseconds. */
#ifndef BAKE_SOUND_PATCH_H
#define BAKE_SOUND_PATCH_H

#include "bake/sound/notation.h"

enum { MAX_PATCHES = 64, MAX_LAYERS = 10, MAX_POINTS = 16, MAX_SOUND_MS = 5000, MIN_LOOP_MS = 10 };

enum wave {
    WAVE_SINE,
    WAVE_TRIANGLE,
    WAVE_SAW,
    WAVE_SQUARE,
    WAVE_PULSE,
    WAVE_METAL,
    WAVE_NOISE,
    WAVE_CRACKLE,
    WAVE_COUNT
};
enum filter { FILTER_LOW, FILTER_BAND, FILTER_HIGH, FILTER_COUNT };

/* Values at rising times. With no points, the setting is off. */
struct curve {
    int count;
    struct curve_point {
        float value, time;
    } points[MAX_POINTS];
};

struct wobble {
    float hertz, depth;
};

struct layer {
    enum wave wave;
    struct curve strikes; /* when it starts, each time, and with what in place of the root */
    struct curve pitch, gain, fm_depth, cutoffs[FILTER_COUNT];
    float times, chorus, fm_ratio, resonance, drive;
    float attack, hold, decay;
    struct wobble vibrato, tremolo, chop, sway;
};

struct patch {
    char name[NAME_SIZE];
    int line;
    int length, loop; /* the loop is the last so much of the length, or 0 */
    int root;         /* the note that it sounds */
    float peak;       /* dB */
    float squash;
    float echo_time, echo_level, room_time, room_level;
    int fade, release; /* for an instrument: while a note is held, and after */
    int layer_count;
    struct layer layers[MAX_LAYERS];
};

struct patches {
    const char *file;
    int count;
    struct patch each[MAX_PATCHES];
};

/* Reads a file of sounds. The caller frees *patches, even after a failure. */
int patches_load(const char *path, struct patches **patches, struct gyre_error *error);
/* Or NULL. */
const struct patch *patches_find(const struct patches *patches, const char *name);

#endif
