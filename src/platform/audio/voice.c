#include "platform/audio/voice.h"

#include <stddef.h>

enum {
    LEAVING_MS = 5,
    /* A glide covers this share of what is left in each block. */
    GAIN_GLIDE = BLOCKS_PER_SECOND / 25,
    PITCH_GLIDE = BLOCKS_PER_SECOND / 10,
    OUTPUT_FRAMES_PER_VALUE = AUDIO_RATE / SAMPLE_RATE,
    MIN_PITCH = GYRE_ONE / 16,
};

_Static_assert(SOUND_MAX_PITCH / GYRE_ONE * BLOCK_FRAMES / OUTPUT_FRAMES_PER_VALUE + 2 <=
                   SAMPLE_OVERRUN,
               "a block is read with no look for the sample's end");

/* The two gains are a cosine and a sine, so the power is the same at every place. */
static struct voicing voicing_of(struct sound sound)
{
    gyre_fix across = (gyre_clamp(sound.pan, -GYRE_ONE, GYRE_ONE) + GYRE_ONE) / 2;
    struct gyre_vec gains =
        gyre_vec_polar(gyre_mul(across, GYRE_QUARTER_TURN), gyre_clamp(sound.gain, 0, GYRE_ONE));
    gyre_fix pitch = gyre_clamp(sound.pitch, MIN_PITCH, SOUND_MAX_PITCH);
    return (struct voicing){pitch / OUTPUT_FRAMES_PER_VALUE, gains.x, gains.y};
}

void voice_start(struct voice *voice, const struct sample *sample, struct sound sound)
{
    voice->wanted = sample;
    voice->aim = voicing_of(sound);
    voice->leaving = voice->playing != NULL;
}

void voice_hush(struct voice *voice)
{
    voice->aim.left = voice->aim.right = 0;
}

void voice_steer(struct voice *voice, const struct sample *sample, struct sound sound)
{
    if (sound.gain <= 0)
        voice_hush(voice);
    else if (sample == voice->wanted)
        voice->aim = voicing_of(sound);
    else
        voice_start(voice, sample, sound);
}

/* Rounded away from 0, so that it arrives. */
static gyre_fix glide(gyre_fix from, gyre_fix to, int share)
{
    return from + (to - from + (to > from ? share - 1 : 1 - share)) / share;
}

static struct voicing next_voicing(const struct voice *voice)
{
    struct voicing now = voice->now, aim = voice->aim;
    if (voice->leaving)
        return (struct voicing){now.step, gain_toward(now.left, 0, LEAVING_MS),
                                gain_toward(now.right, 0, LEAVING_MS)};
    if (!voice->playing->loops)
        return aim;
    return (struct voicing){glide(now.step, aim.step, PITCH_GLIDE),
                            glide(now.left, aim.left, GAIN_GLIDE),
                            glide(now.right, aim.right, GAIN_GLIDE)};
}

static void resample(struct voice *voice, struct voicing next, struct block *block)
{
    const int16_t *values = voice->playing->values + voice->index;
    struct voicing now = voice->now;
    gyre_fix place = voice->fraction;
    gyre_fix left_slope = (next.left - now.left) / BLOCK_FRAMES;
    gyre_fix right_slope = (next.right - now.right) / BLOCK_FRAMES;
    for (int i = 0; i < BLOCK_FRAMES; i++, place += now.step) {
        const int16_t *pair = values + gyre_floor(place);
        /* Halved, since the difference has 17 bits. */
        int32_t value = pair[0] + ((pair[1] - pair[0]) * ((uint16_t)place >> 1) >> 15);
        block->frames[i].left += at_gain(value, now.left + left_slope * i);
        block->frames[i].right += at_gain(value, now.right + right_slope * i);
    }
    voice->index += gyre_floor(place);
    voice->fraction = (uint16_t)place;
    voice->now = next;
}

void voice_mix(struct voice *voice, struct block *block)
{
    if (!voice->wanted)
        return;
    if (!voice->playing) {
        voice->playing = voice->wanted;
        voice->leaving = false;
        voice->index = voice->fraction = 0;
        voice->now = (struct voicing){.step = voice->aim.step};
    }
    resample(voice, next_voicing(voice), block);

    const struct sample *sample = voice->playing;
    if (sample->loops && voice->index >= sample->length)
        voice->index %= sample->length;
    if (voice->index >= sample->length || !(voice->now.left || voice->now.right)) {
        voice->playing = NULL;
        if (!voice->leaving)
            voice->wanted = NULL;
    }
}
