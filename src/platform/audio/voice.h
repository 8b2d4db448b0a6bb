/* Plays one sample at a time, at a pitch and a place. Zeroed, a voice is idle. */
#ifndef PLATFORM_AUDIO_VOICE_H
#define PLATFORM_AUDIO_VOICE_H

#include "platform/audio/block.h"
#include "platform/audio/sample.h"
#include "support/sounds.h"

struct voice {
    /* What it was last told to play; NULL once that is over. Its owner may read this. */
    const struct sample *wanted;

    const struct sample *playing;
    bool leaving; /* it is fading out, to make way */
    int index;
    gyre_fix fraction;
    struct voicing {
        gyre_fix step; /* through the sample, for each frame */
        gyre_fix left, right;
    } now, aim;
};

/* From the beginning, after 5 ms at most in which any other fades out. */
void voice_start(struct voice *voice, const struct sample *sample, struct sound sound);
/* For a loop: glides to that pitch, gain and pan, starting it if need be. A gain of 0 ends it. */
void voice_steer(struct voice *voice, const struct sample *sample, struct sound sound);
/* Ends a loop, by a glide. */
void voice_hush(struct voice *voice);

void voice_mix(struct voice *voice, struct block *block);

#endif
