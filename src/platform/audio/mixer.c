#include "platform/audio/mixer.h"

#include "platform/audio/fader.h"
#include "platform/audio/limiter.h"
#include "platform/audio/music.h"
#include "platform/audio/voice.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

enum { PAUSED_AFTER_BLOCKS = BLOCKS_PER_SECOND / 3 };

struct effect {
    struct voice voice;
    int rank;
    uint64_t serial; /* the lower, the older */
};

struct mixer {
    struct effect effects[MIXER_VOICES];
    struct voice loops[SOUND_LOOPS];
    struct music *music;
    struct limiter limiter;
    struct fader fader;
    uint64_t effects_begun;
    int blocks_to_pause;
    int sample_count;
    struct sample samples[];
};

int mixer_create(const struct mixer_setup *setup, struct mixer **mixer, struct gyre_error *error)
{
    const struct sound_list *list = setup->list;
    struct mixer *made = calloc(1, sizeof *made + list->sample_count * sizeof *made->samples);
    if (!made)
        return gyre_fail(error, -ENOMEM, "out of memory");
    made->sample_count = list->sample_count;

    int result = music_create(setup->folder, list, &made->music, error);
    for (int i = 0; i < list->sample_count && result == 0; i++) {
        char path[2 * PATH_MAX];
        snprintf(path, sizeof path, "%s/sounds/%s.wav", setup->folder, list->samples[i].name);
        result = sample_load(path, list->samples[i].loops, &made->samples[i], error);
    }
    if (result < 0)
        mixer_destroy(made);
    else
        *mixer = made;
    return result;
}

void mixer_destroy(struct mixer *mixer)
{
    if (!mixer)
        return;
    for (int i = 0; i < mixer->sample_count; i++)
        sample_release(&mixer->samples[i]);
    music_destroy(mixer->music);
    free(mixer);
}

static struct effect *less_missed(struct effect *a, struct effect *b)
{
    if (!a)
        return b;
    if (a->rank != b->rank)
        return a->rank < b->rank ? a : b;
    return a->serial < b->serial ? a : b;
}

/* A sample that has all its copies takes one of theirs, so that gunfire cannot crowd the rest. */
static struct effect *find_room(struct mixer *mixer, const struct sample *sample)
{
    struct effect *idle = NULL, *least = NULL, *least_copy = NULL;
    int copies = 0;
    for (struct effect *each = mixer->effects; each < mixer->effects + MIXER_VOICES; each++) {
        if (!each->voice.wanted)
            idle = each;
        else
            least = less_missed(least, each);
        if (each->voice.wanted == sample) {
            least_copy = less_missed(least_copy, each);
            copies++;
        }
    }
    if (copies >= MIXER_COPIES)
        return least_copy;
    return idle ? idle : least;
}

static void begin_effect(struct mixer *mixer, struct sound sound)
{
    const struct sample *sample = &mixer->samples[sound.sample];
    struct effect *effect = find_room(mixer, sample);
    if (effect->voice.wanted && effect->rank > sound.rank)
        return;
    effect->rank = sound.rank;
    effect->serial = mixer->effects_begun++;
    voice_start(&effect->voice, sample, sound);
}

void mixer_take(struct mixer *mixer, const struct sound_moment *moment)
{
    mixer->blocks_to_pause = PAUSED_AFTER_BLOCKS;
    fader_set(&mixer->fader, moment->levels, moment->speakers);
    music_choose(mixer->music, moment->song);
    for (int i = 0; i < SOUND_LOOPS; i++)
        voice_steer(&mixer->loops[i], &mixer->samples[moment->loops[i].sample], moment->loops[i]);
    for (int i = 0; i < moment->effect_count; i++)
        begin_effect(mixer, moment->effects[i]);
}

static void render_block(struct mixer *mixer, struct stereo frames[BLOCK_FRAMES])
{
    bool paused = !mixer->blocks_to_pause;
    mixer->blocks_to_pause -= !paused;

    struct block block = {0};
    for (int i = 0; i < MIXER_VOICES; i++)
        voice_mix(&mixer->effects[i].voice, &block);
    for (int i = 0; i < SOUND_LOOPS; i++) {
        if (paused)
            voice_hush(&mixer->loops[i]);
        voice_mix(&mixer->loops[i], &block);
    }
    music_mix(mixer->music, mixer->fader.now.music, paused, &block);
    limiter_pass(&mixer->limiter, &block, frames);
    fader_pass(&mixer->fader, frames);
}

void mixer_render(struct mixer *mixer, struct stereo *frames, int count)
{
    for (int done = 0; done < count; done += BLOCK_FRAMES)
        render_block(mixer, frames + done);
}

const char *mixer_song(const struct mixer *mixer)
{
    return music_name(mixer->music);
}
