/* Plays one layer of a patch, at several times the final rate so that little aliases. */
#ifndef BAKE_SOUND_VOICE_H
#define BAKE_SOUND_VOICE_H

#include "bake/sound/patch.h"

enum { SOUND_RATE = 24000, OVERSAMPLING = 4, VOICE_RATE = SOUND_RATE * OVERSAMPLING };

/* Samples at VOICE_RATE. */
struct tape {
    float *samples;
    int length;
    int loop; /* if not 0, whatever is steady must repeat after so many */
};

static inline int tape_samples(float milliseconds)
{
    return (int)(milliseconds * (VOICE_RATE / 1000.0f));
}

/* Adds each of the layer's strikes to the tape. */
void voice_play(const struct patch *patch, int layer, const struct tape *tape);

#endif
