#include "audio/studio.h"

#include "platform/audio/sample.h"
#include "support/wav.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

static const struct sound_file samples[TEST_SAMPLES] = {
    {"blip", false},   {"negative", false}, {"steady", false}, {"steady", false},
    {"steady", false}, {"steady", false},   {"steady", false}, {"steady", false},
    {"steady", false}, {"steady", false},   {"tone", false},   {"noise", false},
    {"steady", true},  {"negative", true},  {"cycle", true},   {"noise", true},
};
static const struct sound_file songs[TEST_SONGS] = {
    {"left", true}, {"right", true}, {"left", false}};
static const struct sound_list list = {samples, songs, TEST_SAMPLES, TEST_SONGS};

struct sound_levels studio_levels = {.volume = 100, .music = 100};

static struct {
    struct wav_header header;
    int16_t values[SAMPLE_RATE];
} wav;

static void write_sample(const char *name, int length)
{
    wav.header = wav_header(1, SAMPLE_RATE, length);
    harness_write(name, &wav, sizeof wav.header + length * sizeof *wav.values);
}

static void write_samples(void)
{
    struct gyre_random random = {1};
    for (int i = 0; i < SAMPLE_RATE; i++)
        wav.values[i] = LEVEL;
    write_sample("sounds/blip.wav", SAMPLE_RATE / 100);
    write_sample("sounds/steady.wav", SAMPLE_RATE);
    for (int i = 0; i < SAMPLE_RATE; i++)
        wav.values[i] = -LEVEL;
    write_sample("sounds/negative.wav", SAMPLE_RATE);
    enum { CYCLE = SAMPLE_RATE / TONE_HZ };
    for (int i = 0; i < SAMPLE_RATE; i++)
        wav.values[i] = gyre_mul(TONE_PEAK, gyre_sin(i % CYCLE * (GYRE_FULL_TURN / CYCLE)));
    write_sample("sounds/tone.wav", SAMPLE_RATE);
    write_sample("sounds/cycle.wav", CYCLE);
    for (int i = 0; i < SAMPLE_RATE; i++)
        wav.values[i] = gyre_random_between(&random, 0, 1) ? INT16_MAX : INT16_MIN;
    write_sample("sounds/noise.wav", SAMPLE_RATE);
}

/* A ProTracker module of 64 rows at 100 a second, with one note that is held throughout. */
static void write_song(const char *name, int channel)
{
    enum { WORDS = 32, MIDDLE_C = 428, SET_SPEED = 0xf };
    struct {
        char title[20];
        struct {
            char name[22];
            uint8_t words[2], tuning, volume, loop_start[2], loop_words[2];
        } instruments[31];
        uint8_t length, restart, order[128];
        char mark[4];
        uint8_t rows[64][4][4];
        int8_t values[2 * WORDS];
    } song = {.instruments = {{.words = {0, WORDS}, .volume = 64, .loop_words = {0, WORDS}}},
              .length = 1,
              .restart = 127,
              .mark = {'M', '.', 'K', '.'}};
    memcpy(song.rows[0][channel], (uint8_t[]){MIDDLE_C >> 8, MIDDLE_C & 255, 1 << 4, 0}, 4);
    memcpy(song.rows[0][2], (uint8_t[]){0, 0, SET_SPEED, 1}, 4);
    memcpy(song.rows[0][3], (uint8_t[]){0, 0, SET_SPEED, 250}, 4);
    memset(song.values, 100, sizeof song.values);
    harness_write(name, &song, sizeof song);
}

struct mixer_setup studio_setup(void)
{
    mkdir(harness_scratch("sounds"), 0700);
    mkdir(harness_scratch("music"), 0700);
    write_samples();
    write_song("music/left.xm", 0);
    write_song("music/right.xm", 1);
    struct mixer_setup setup = {.list = &list};
    snprintf(setup.folder, sizeof setup.folder, "%s", harness_scratch("."));
    return setup;
}

struct mixer *studio_mixer(const struct mixer_setup *setup)
{
    struct mixer *mixer;
    struct gyre_error error;
    ck_assert_msg(mixer_create(setup, &mixer, &error) == 0, "%s", error.message);
    return mixer;
}

struct sound plain(enum test_sample sample)
{
    return (struct sound){.sample = sample, .pitch = GYRE_ONE, .gain = GYRE_ONE};
}

struct sound_moment moment_of(struct sound effect)
{
    return (struct sound_moment){
        .levels = studio_levels, .song = NO_SONG, .effect_count = 1, .effects = {effect}};
}

void hear(struct mixer *mixer, struct sound_moment moment, int ticks, struct heard *heard)
{
    moment.levels = studio_levels;
    for (int tick = 0; tick < ticks; tick++, moment.effect_count = 0) {
        struct stereo frames[TICK_FRAMES];
        mixer_take(mixer, &moment);
        mixer_render(mixer, frames, TICK_FRAMES);
        for (const struct stereo *now = frames; now < frames + TICK_FRAMES; heard->last = *now++) {
            struct stereo last = heard->last;
            int step = gyre_max(abs(now->left - last.left), abs(now->right - last.right));
            heard->steepest = gyre_max(heard->steepest, step);
            heard->peak = gyre_max(heard->peak, gyre_max(abs(now->left), abs(now->right)));
            heard->crossings += last.left < 0 && now->left >= 0;
        }
    }
}
