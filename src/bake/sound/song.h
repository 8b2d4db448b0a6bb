/* A song as it is written: who plays, what they play in each section, and the sections' order.
 * docs/composing.md gives the format. */
#ifndef BAKE_SOUND_SONG_H
#define BAKE_SOUND_SONG_H

#include "bake/sound/patch.h"
#include "bake/sound/track.h"

#include <limits.h>

enum { MAX_CHANNELS = 16, MAX_SECTIONS = 16, MAX_ORDER = 64, FULL_VOLUME = 64, PAN_RIGHT = 100 };
enum { TICKS_PER_BEAT = 24 };

/* An instrument, as a part or a drum plays it. */
struct player {
    const struct patch *patch;
    int volume, pan, transpose;
};

struct part {
    char name[NAME_SIZE];
    struct player player; /* for drums there is no patch */
    int voices, spread;
    int low; /* notes taken from a chord start here */
    int vibrato;
    int echo_rows, echo_percent;
};

struct section {
    char name[NAME_SIZE];
    const char *file;
    int line, rows;
    struct track chords, tracks[MAX_CHANNELS]; /* for each part; a short one repeats */
    const struct patch *patches[MAX_CHANNELS]; /* where a part changes its instrument */
};

struct song {
    const struct patches *band;
    int tempo, beat_rows, bar_rows;
    int part_count, section_count, order_count;
    bool loops;
    int loop;                           /* the turn that follows the last */
    struct player drums[UCHAR_MAX + 1]; /* by letter */
    struct part parts[MAX_CHANNELS];
    struct phrases phrases;
    struct section sections[MAX_SECTIONS];
    struct turn {
        const struct section *section;
        int transpose;
    } order[MAX_ORDER];
};

/* Reads the files as one song. The caller frees *song, even after a failure. */
int song_load(const struct patches *band, char *const *paths, int count, struct song **song,
              struct gyre_error *error);

static inline int part_channels(const struct part *part)
{
    return part->voices + (part->echo_rows > 0);
}

int song_channels(const struct song *song);

#endif
