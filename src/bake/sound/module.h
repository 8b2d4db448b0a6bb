/* A song as a tracker has it: a pattern for each turn of the order, with a column for each
 * channel, and the recordings that they play. */
#ifndef BAKE_SOUND_MODULE_H
#define BAKE_SOUND_MODULE_H

#include "bake/sound/song.h"
#include "bake/sound/synth.h"

#include <stdio.h>

/* As XM numbers them. */
enum { XM_FIRST_NOTE = 1, XM_LAST_NOTE = 96, XM_KEY_OFF = 97, XM_SET_VOLUME = 0x10 };
enum { XM_SLIDE = 3, XM_VIBRATO = 4, XM_PAN = 8, XM_CENTRE = 128 };

/* 0 is nothing, in every field. */
struct cell {
    uint8_t note, instrument, volume, effect, parameter;
};

struct module {
    const struct song *song;
    struct cell patterns[MAX_ORDER][MAX_ROWS][MAX_CHANNELS];
    int instrument_count;
    struct instrument {
        const struct patch *patch;
        struct recording recording;
    } instruments[MAX_PATCHES];
};

/* Fills a cleared module's patterns from its song, and lists the patches that they use. */
int module_arrange(struct module *module, struct gyre_error *error);

/* Writes a module, whose instruments have been recorded, as a FastTracker 2 file. */
void module_write(const void *subject, FILE *file);

#endif
