/* Makes a patch into a recording: mixes its layers, adds its echo and room, and sets its peak. */
#ifndef BAKE_SOUND_SYNTH_H
#define BAKE_SOUND_SYNTH_H

#include "bake/sound/voice.h"

/* Mono, at SOUND_RATE. It ends in silence, or else its last `loop` samples join without a seam. */
struct recording {
    int16_t *samples;
    int length, loop;
};

/* Refuses a patch that is silent. The caller frees the samples, even after a failure. */
int synth_record(const char *file, const struct patch *patch, struct recording *recording,
                 struct gyre_error *error);

#endif
