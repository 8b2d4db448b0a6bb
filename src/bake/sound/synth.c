#include "bake/sound/synth.h"

#include "bake/noise.h"
#include "support/array.h"

#include <stdlib.h>
#include <string.h>

enum {
    LOWEST_HERTZ = 22,
    HIGHEST_HERTZ = 10800,
    FILTER_REACH = 64,           /* taps on each side of the last filter's middle */
    FADE_IN = SOUND_RATE / 2000, /* samples */
    FADE_OUT_SHARE = 6,          /* the last sixth */
    SEAM = SOUND_RATE * MIN_LOOP_MS / 2000,
};

#define SILENCE 1e-9f
#define MAX_FEEDBACK 0.9f

static float peak_of(const struct tape *tape)
{
    float peak = 0;
    for (int i = 0; i < tape->length; i++)
        peak = greater(peak, fabsf(tape->samples[i]));
    return peak;
}

/* Brings the peak to 1, bending the loudest parts over if there is any drive. */
static void saturate(const struct tape *tape, float drive)
{
    float scale = 1 / greater(peak_of(tape), SILENCE), most = tanhf(drive);
    for (int i = 0; i < tape->length; i++) {
        float value = tape->samples[i] * scale;
        tape->samples[i] = drive ? tanhf(value * drive) / most : value;
    }
}

static void erase(const struct tape *tape)
{
    memset(tape->samples, 0, tape->length * sizeof *tape->samples);
}

static void mix_in(const struct tape *mix, const struct tape *part, float gain)
{
    for (int i = 0; i < mix->length; i++)
        mix->samples[i] += part->samples[i] * gain;
}

/* The layers are each brought to one peak first, so a gain means the same whatever the filter. */
static void mix_layers(const struct patch *patch, const struct tape *mix, const struct tape *spare)
{
    for (int i = 0; i < patch->layer_count; i++) {
        const struct layer *layer = &patch->layers[i];
        float gain = layer->gain.count ? 0 : 1;
        for (int point = 0; point < layer->gain.count; point++)
            gain = greater(gain, layer->gain.points[point].value);
        erase(spare);
        voice_play(patch, i, spare);
        saturate(spare, layer->drive);
        mix_in(mix, spare, gain);
    }
}

/* Each repeat is duller than the last, as in a real place. */
static void add_repeats(const struct tape *tape, int delay, float feedback)
{
    const float brightness = 0.3f;
    float dulled = 0;
    for (int i = delay; i < tape->length; i++) {
        dulled += (tape->samples[i - delay] - dulled) * brightness;
        tape->samples[i] += dulled * lesser(feedback, MAX_FEEDBACK);
    }
}

/* Many echoes at unrelated times, which all die away together. */
static void add_room(const struct patch *patch, const struct tape *mix, const struct tape *dry,
                     const struct tape *spare)
{
    static const float walls[] = {19.1f, 23.9f, 29.7f, 37.1f, 41.1f, 43.7f, 53.3f, 61.3f};
    erase(dry);
    mix_in(dry, mix, 1);
    for (int i = 0; i < LENGTH(walls); i++) {
        float level = patch->room_level / sqrtf(LENGTH(walls)) * (i % 2 ? -1 : 1);
        erase(spare);
        mix_in(spare, dry, 1);
        add_repeats(spare, tape_samples(walls[i]), powf(0.001f, walls[i] / patch->room_time));
        mix_in(mix, spare, level);
        mix_in(mix, dry, -level);
    }
}

static void remove_offset(const struct tape *tape)
{
    float offset = 0;
    for (int i = 0; i < tape->length; i++) {
        offset += (tape->samples[i] - offset) * (2 * PI * LOWEST_HERTZ / VOICE_RATE);
        tape->samples[i] -= offset;
    }
}

/* Filters out what SOUND_RATE cannot hold, with a Blackman-windowed sinc. */
static void decimate(const struct tape *from, const struct tape *to)
{
    float taps[2 * FILTER_REACH + 1];
    for (int i = -FILTER_REACH; i <= FILTER_REACH; i++) {
        float turn = 2 * PI * HIGHEST_HERTZ / VOICE_RATE * i, across = PI * i / FILTER_REACH;
        taps[i + FILTER_REACH] =
            (i ? sinf(turn) / turn : 1) * (0.42f + 0.5f * cosf(across) + 0.08f * cosf(2 * across));
    }
    for (int i = 0; i < to->length; i++) {
        int first = i * OVERSAMPLING - FILTER_REACH;
        float sum = 0;
        for (int tap = gyre_max(0, -first); tap < LENGTH(taps); tap++)
            sum += taps[tap] * from->samples[first + tap];
        to->samples[i] = sum;
    }
}

/* A loop's end turns into what led up to its start. Any other sound fades to nothing. */
static void smooth_ends(const struct tape *tape)
{
    float *samples = tape->samples;
    int span =
        tape->loop ? gyre_min(SEAM, tape->length - tape->loop) : tape->length / FADE_OUT_SHARE;
    for (int i = 0; i < FADE_IN; i++)
        samples[i] *= (float)i / FADE_IN;
    for (int i = 0; i < span; i++) {
        int at = tape->length - 1 - i;
        float goal = tape->loop ? samples[at - tape->loop] : 0;
        samples[at] = goal + (samples[at] - goal) * i / span;
    }
}

/* A loop holds whole cycles of the root, or an instrument would be out of tune. */
static int loop_length(const struct patch *patch)
{
    float hertz = note_hertz(patch->root);
    float cycles = greater(roundf(patch->loop * hertz / 1000), 1);
    return patch->loop ? (int)roundf(cycles * SOUND_RATE / hertz) : 0;
}

int synth_record(const char *file, const struct patch *patch, struct recording *recording,
                 struct gyre_error *error)
{
    int loop = loop_length(patch);
    int length = (patch->length - patch->loop) * (SOUND_RATE / 1000) + loop;
    int span = length * OVERSAMPLING + FILTER_REACH;
    *recording = (struct recording){calloc(length, sizeof(int16_t)), length, loop};
    float *reel = calloc(3 * span, sizeof *reel);
    if (!reel || !recording->samples) {
        free(reel);
        return gyre_fail(error, -ENOMEM, "%s: out of memory", file);
    }
    struct tape mix = {reel, span, 0}, spare = {reel + span, span, loop * OVERSAMPLING},
                dry = {reel + 2 * span, span, 0}, master = {spare.samples, length, loop};
    mix_layers(patch, &mix, &spare);
    if (patch->echo_level)
        add_repeats(&mix, tape_samples(patch->echo_time), patch->echo_level);
    if (patch->room_level)
        add_room(patch, &mix, &dry, &spare);
    saturate(&mix, patch->squash);
    remove_offset(&mix);
    decimate(&mix, &master);
    smooth_ends(&master);

    float peak = peak_of(&master);
    float scale = INT16_MAX * powf(10, patch->peak / 20) / greater(peak, SILENCE);
    for (int i = 0; i < length; i++)
        recording->samples[i] = (int16_t)lrintf(master.samples[i] * scale);
    free(reel);
    if (peak < SILENCE)
        return gyre_fail(error, -EINVAL, "%s:%d: \"%s\" is silent", file, patch->line, patch->name);
    return 0;
}
