/* A track is what one part plays, or a run of chords, with an event for each row of time.
 * docs/composing.md gives the notation. */
#ifndef BAKE_SOUND_TRACK_H
#define BAKE_SOUND_TRACK_H

#include "bake/sound/notation.h"

enum { MAX_ROWS = 256, MAX_VOICES = 4, MAX_PHRASES = 96, MAX_TRANSPOSE = 2 * OCTAVE };

enum track_kind { TRACK_NOTES, TRACK_DRUMS, TRACK_CHORDS };

enum event_kind {
    EVENT_HOLD, /* whatever sounds goes on */
    EVENT_REST,
    EVENT_NOTES,
    EVENT_VOICING,  /* the whole chord */
    EVENT_ARPEGGIO, /* the chord's values[0]th note, counting up from 0 */
    EVENT_BASS,     /* the chord's bass note, or that degree (3, 5, 7 or 8) above it */
    EVENT_DRUM,     /* values[0] is its letter */
    EVENT_CHORD,    /* the values are its root, third, fifth and any seventh, from 0 to 11 */
};

struct event {
    enum event_kind kind;
    int count, values[MAX_VOICES];
    int bass;      /* of a chord */
    int transpose; /* semitones */
    int stress;    /* 1 for an accent, -1 for a soft note */
    bool slides;
};

struct track {
    enum track_kind kind;
    int line, rows;
    struct event events[MAX_ROWS];
};

struct phrases {
    int count;
    struct phrase {
        char name[NAME_SIZE];
        struct track track;
    } each[MAX_PHRASES];
};

/* Adds the rest of the line to the track. */
int track_parse(struct text *text, const struct phrases *phrases, int bar_rows,
                struct track *track);
/* A phrase's index, or -1. */
int phrases_find(const struct phrases *phrases, const char *name, size_t length);

#endif
