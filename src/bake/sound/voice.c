#include "bake/sound/voice.h"

#include "bake/noise.h"
#include "support/array.h"

/* Curves and wobbles are read once to a block. */
enum { BLOCK = 16, MAX_OSCILLATORS = 6, CENTS = 1200 };

#define TURN (2 * PI)
#define DECAY_NEPERS 6.9f /* a decay ends 60 dB down */
#define PULSE_WIDTH 0.25f
#define FLAT_RESONANCE 0.707f
#define HIGHEST (VOICE_RATE / 4.0f)

/* Six square waves with no common pitch make a cymbal. */
static const float metal_ratios[MAX_OSCILLATORS] = {1, 1.342f, 1.2312f, 1.6532f, 1.9523f, 2.1523f};

struct oscillator {
    float ratio, level;
    double phase, step, fm_phase, fm_step; /* in turns */
};

/* A state-variable filter, which stays stable however fast it is swept. */
struct sweep {
    float slope, damping, scale;
    float band, low;
};

struct voice {
    const struct layer *layer;
    int loop, seed, count;
    float root, transpose, hertz, fm_depth;
    struct oscillator oscillators[MAX_OSCILLATORS];
    struct sweep sweeps[FILTER_COUNT];
};

/* A frequency moves by equal ratios, and anything else by equal steps. */
static float curve_at(const struct curve *curve, float time, bool frequency)
{
    const struct curve_point *from = curve->points, *last = from + curve->count - 1;
    while (from < last && from[1].time <= time)
        from++;
    if (from == last || time <= from->time)
        return from->value;
    float part = (time - from->time) / (from[1].time - from->time);
    return frequency ? from->value * powf(from[1].value / from->value, part)
                     : from->value + (from[1].value - from->value) * part;
}

/* Turns to a sample. In a loop, a whole number of them must fit. */
static double step_for(const struct voice *voice, float hertz)
{
    double step = lesser(hertz, HIGHEST) / VOICE_RATE;
    return voice->loop ? round(step * voice->loop) / voice->loop : step;
}

static float wobble_phase(const struct voice *voice, const struct wobble *wobble, int sample)
{
    return fmod(step_for(voice, wobble->hertz) * sample, 1);
}

static float wobble_at(const struct voice *voice, const struct wobble *wobble, int sample)
{
    return wobble->depth ? wobble->depth * sinf(TURN * wobble_phase(voice, wobble, sample)) : 0;
}

static float milliseconds(int sample)
{
    return sample * (1000.0f / VOICE_RATE);
}

static float amplitude_at(const struct voice *voice, int sample)
{
    const struct layer *layer = voice->layer;
    float time = milliseconds(sample), fallen = time - layer->attack - layer->hold;
    float amplitude = time < layer->attack ? time / layer->attack : 1;
    if (layer->decay && fallen > 0)
        amplitude *= expf(-DECAY_NEPERS * fallen / layer->decay);
    if (layer->gain.count > 1)
        amplitude *= curve_at(&layer->gain, time, false);
    if (layer->chop.depth) {
        const float rise = 0.04f;
        float phase = wobble_phase(voice, &layer->chop, sample);
        amplitude *= lesser(lesser(phase, 1 - phase) / rise, 1) * expf(-layer->chop.depth * phase);
    }
    return amplitude * (1 + wobble_at(voice, &layer->tremolo, sample));
}

static void steer(struct voice *voice, int sample)
{
    const struct layer *layer = voice->layer;
    float time = milliseconds(sample);
    float pitch = layer->pitch.count ? curve_at(&layer->pitch, time, true) : voice->root;
    /* Linear in frequency, so that a vibrato neither gains nor loses turns over a loop. */
    float bend = 1 + wobble_at(voice, &layer->vibrato, sample) * logf(2) / OCTAVE;
    voice->hertz = pitch * voice->transpose * layer->times;
    voice->fm_depth = layer->fm_depth.count ? curve_at(&layer->fm_depth, time, false) / TURN : 0;
    for (int i = 0; i < voice->count; i++) {
        struct oscillator *oscillator = &voice->oscillators[i];
        float hertz = voice->hertz * oscillator->ratio;
        oscillator->step = step_for(voice, hertz) * bend;
        oscillator->fm_step = step_for(voice, hertz * layer->fm_ratio) * bend;
    }
    float sway = exp2f(wobble_at(voice, &layer->sway, sample));
    for (int i = 0; i < FILTER_COUNT; i++) {
        if (!layer->cutoffs[i].count)
            continue;
        struct sweep *sweep = &voice->sweeps[i];
        float cutoff = lesser(curve_at(&layer->cutoffs[i], time, true) * sway, HIGHEST);
        sweep->slope = tanf(PI * cutoff / VOICE_RATE);
        sweep->damping = 1 / greater(layer->resonance, FLAT_RESONANCE);
        sweep->scale = 1 / (1 + sweep->slope * (sweep->slope + sweep->damping));
    }
}

static float filtered(struct sweep *sweep, enum filter filter, float input)
{
    float band = sweep->scale * (sweep->band + sweep->slope * (input - sweep->low));
    float low = sweep->low + sweep->slope * band;
    sweep->band = 2 * band - sweep->band;
    sweep->low = 2 * low - sweep->low;
    if (filter == FILTER_HIGH)
        return input - sweep->damping * band - low;
    return filter == FILTER_LOW ? low : band;
}

/* A falling ramp whose jump is spread over two samples, which removes most of its aliases. */
static float saw(float phase, float step)
{
    float value = 1 - 2 * phase;
    if (phase < step)
        return value - (1 - phase / step) * (1 - phase / step);
    if (phase > 1 - step)
        return value + (1 - (1 - phase) / step) * (1 - (1 - phase) / step);
    return value;
}

static float wave_at(enum wave wave, float phase, float step)
{
    switch (wave) {
    case WAVE_SINE:
        return sinf(TURN * phase);
    case WAVE_TRIANGLE:
        return 1 - 4 * fabsf(wrapf(phase + 0.25f, 1) - 0.5f);
    case WAVE_SAW:
        return saw(phase, step);
    default:
        return saw(phase, step) -
               saw(wrapf(phase + (wave == WAVE_PULSE ? PULSE_WIDTH : 0.5f), 1), step);
    }
}

static double advance(double phase, double step)
{
    return phase + step - (phase + step >= 1);
}

static float next_sample(struct voice *voice, int sample)
{
    enum wave wave = voice->layer->wave;
    if (wave >= WAVE_NOISE) {
        uint32_t place = gyre_scramble(voice->seed) + (voice->loop ? sample % voice->loop : sample);
        uint32_t bits = gyre_scramble(place);
        if (wave == WAVE_CRACKLE && gyre_scramble(bits) % VOICE_RATE >= voice->hertz)
            return 0;
        return bits / (UINT32_MAX / 2.0) - 1;
    }
    float sum = 0;
    for (int i = 0; i < voice->count; i++) {
        struct oscillator *oscillator = &voice->oscillators[i];
        float phase = oscillator->phase;
        if (voice->fm_depth)
            phase = wrapf(phase + voice->fm_depth * sinf(TURN * oscillator->fm_phase), 1);
        sum += oscillator->level * wave_at(wave, phase, oscillator->step);
        oscillator->phase = advance(oscillator->phase, oscillator->step);
        oscillator->fm_phase = advance(oscillator->fm_phase, oscillator->fm_step);
    }
    return sum;
}

static void add_oscillators(struct voice *voice)
{
    const struct layer *layer = voice->layer;
    voice->oscillators[voice->count++] = (struct oscillator){.ratio = 1, .level = 1};
    if (layer->wave == WAVE_METAL) {
        for (int i = 1; i < LENGTH(metal_ratios); i++)
            voice->oscillators[voice->count++] =
                (struct oscillator){.ratio = metal_ratios[i], .level = 1};
    } else if (layer->chorus) {
        /* A quarter turn ahead, the pair makes the pitch shimmer and never cancels the first. */
        for (int side = -1; side <= 1; side += 2)
            voice->oscillators[voice->count++] = (struct oscillator){
                .ratio = exp2f(side * layer->chorus / CENTS), .level = 0.45f, .phase = 0.25};
    }
}

static void strike(struct voice *voice, float *samples, int length)
{
    const struct layer *layer = voice->layer;
    if (layer->decay)
        length = gyre_min(length, tape_samples(layer->attack + layer->hold + layer->decay));
    float amplitude = amplitude_at(voice, 0), change = 0;
    for (int sample = 0; sample < length; sample++) {
        if (sample % BLOCK == 0) {
            steer(voice, sample);
            change = (amplitude_at(voice, sample + BLOCK) - amplitude) / BLOCK;
        }
        float value = next_sample(voice, sample);
        for (int i = 0; i < FILTER_COUNT; i++)
            if (layer->cutoffs[i].count)
                value = filtered(&voice->sweeps[i], i, value);
        samples[sample] += value * amplitude;
        amplitude += change;
    }
}

void voice_play(const struct patch *patch, int layer, const struct tape *tape)
{
    const struct curve *strikes = &patch->layers[layer].strikes;
    for (int i = 0; i < strikes->count; i++) {
        float root = note_hertz(patch->root), note = strikes->points[i].value;
        int start = tape_samples(strikes->points[i].time);
        struct voice voice = {.layer = &patch->layers[layer],
                              .loop = tape->loop,
                              .seed = (patch->length * MAX_LAYERS + layer) * MAX_POINTS + i,
                              .root = root,
                              .transpose = note ? note / root : 1};
        add_oscillators(&voice);
        if (start < tape->length)
            strike(&voice, tape->samples + start, tape->length - start);
    }
}
