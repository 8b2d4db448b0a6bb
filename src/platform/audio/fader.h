/* The last stage of the mix: the volume, and which speaker gets what. Every change is a glide. */
#ifndef PLATFORM_AUDIO_FADER_H
#define PLATFORM_AUDIO_FADER_H

#include "platform/audio/block.h"
#include "support/sounds.h"

/* Zeroed, it is silent, and takes its first levels at once. */
struct fader {
    bool begun;
    struct fader_gains {
        gyre_fix music; /* for its owner to apply */
        struct feed {
            gyre_fix own, other; /* how much of each channel goes to one speaker */
        } left, right;
    } now, aim;
};

void fader_set(struct fader *fader, struct sound_levels levels, enum speakers speakers);
/* Nothing comes out louder than the louder channel went in. */
void fader_pass(struct fader *fader, struct stereo frames[BLOCK_FRAMES]);

#endif
