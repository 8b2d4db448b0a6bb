#include "bake/listening.h"

#include "bake/commands.h"
#include "platform/asset_folder.h"
#include "support/wav.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

const char *baked_path(const char *folder, const char *name, const char *type)
{
    static char path[2 * PATH_MAX];
    struct asset_folder art;
    struct gyre_error error;
    require(asset_folder_find(&art, &error) == 0, "%s", error.message);
    snprintf(path, sizeof path, "%s/%s/%s.%s", art.path, folder, name, type);
    return path;
}

static int bake_with(int (*bake)(const struct job *job, struct gyre_error *error),
                     const char *sounds, const char *second, struct gyre_error *error)
{
    char first_copy[PATH_MAX], second_copy[PATH_MAX];
    snprintf(second_copy, sizeof second_copy, "%s", second);
    snprintf(first_copy, sizeof first_copy, "%s", harness_write("s.txt", sounds, strlen(sounds)));
    char *inputs[] = {first_copy, second_copy};
    return bake(&(struct job){.inputs = inputs, .input_count = 2, .output = harness_scratch("out")},
                error);
}

int bake_sound_text(const char *sounds, const char *name, struct gyre_error *error)
{
    return bake_with(bake_sound, sounds, name, error);
}

int bake_song_text(const char *sounds, const char *song, struct gyre_error *error)
{
    return bake_with(bake_music, sounds, harness_write("song.txt", song, strlen(song)), error);
}

void assert_scratch_refused(const struct mistake *mistake, int result, struct gyre_error *error)
{
    ck_assert_msg(result < 0, "\"%s\" was accepted", mistake->source);
    const char *name = error->message + strlen(harness_scratch(""));
    memmove(error->message, name, strlen(name) + 1);
    assert_refused(mistake, result, error);
}

struct recording read_wav(const char *path)
{
    struct wav_header header;
    FILE *file = fopen(path, "rb");
    require(file && fread(&header, sizeof header, 1, file) == 1, "cannot read %s", path);
    struct recording sound = {malloc(header.data_bytes), header.data_bytes / sizeof(int16_t), 0};
    struct wav_header plain = wav_header(1, SOUND_RATE, sound.length);
    require(memcmp(&header, &plain, sizeof plain) == 0, "%s has the wrong header", path);
    require(fread(sound.samples, header.data_bytes, 1, file) == 1 && fgetc(file) == EOF,
            "%s is the wrong length", path);
    fclose(file);
    return sound;
}

xmp_context load_module(const char *path)
{
    xmp_context player = xmp_create_context();
    require(xmp_load_module(player, path) == 0, "libxmp cannot load %s", path);
    ck_assert_int_eq(xmp_start_player(player, SOUND_RATE, XMP_FORMAT_MONO), 0);
    return player;
}

void free_module(xmp_context player)
{
    xmp_release_module(player);
    xmp_free_context(player);
}

struct recording play_module(xmp_context player, int milliseconds)
{
    int length = milliseconds * (SOUND_RATE / 1000);
    struct recording sound = {calloc(length, sizeof(int16_t)), length, 0};
    xmp_restart_module(player);
    xmp_play_buffer(player, NULL, 0, 0);
    ck_assert_int_eq(xmp_play_buffer(player, sound.samples, length * sizeof(int16_t), 0), 0);
    return sound;
}

struct recording excerpt(struct recording whole, int from_ms, int to_ms)
{
    int from = from_ms * (SOUND_RATE / 1000), to = to_ms * (SOUND_RATE / 1000);
    require(to <= whole.length, "the sound is shorter than %d ms", to_ms);
    return (struct recording){whole.samples + from, to - from, 0};
}

static double decibels(double amplitude)
{
    return 20 * log10(fmax(amplitude, 0.01) / INT16_MAX);
}

double peak_level(struct recording sound)
{
    int peak = 0;
    for (int i = 0; i < sound.length; i++)
        peak = gyre_max(peak, abs(sound.samples[i]));
    return decibels(peak);
}

double mean_level(struct recording sound)
{
    double sum = 0;
    for (int i = 0; i < sound.length; i++)
        sum += sound.samples[i] * sound.samples[i];
    return decibels(sqrt(sum / sound.length));
}

/* Goertzel's filter, under a window that is a parabola squared. */
double level_at(struct recording sound, double hertz)
{
    const double window_mean = 8.0 / 15, step = 2.0 / sound.length;
    double turn = 2 * cos(2 * M_PI * hertz / SOUND_RATE), last = 0, before = 0;
    for (int i = 0; i < sound.length; i++) {
        double window = i * step * (2 - i * step);
        double next = sound.samples[i] * window * window - before + turn * last;
        before = last;
        last = next;
    }
    return decibels(sqrt(fabs(last * last + before * before - turn * last * before)) * step /
                    window_mean);
}

int cents_from(struct recording sound, int note)
{
    enum { SEMITONE = 100, COARSE = 10 };
    double hertz = 440 * exp2((note - MIDDLE_C - 9) / 12.0), most = -INFINITY;
    int best = 0;
    for (int step = COARSE, reach = SEMITONE; step > 0; reach = step, step /= COARSE)
        for (int cents = best - reach, end = best + reach; cents <= end; cents += step) {
            double level = level_at(sound, hertz * exp2(cents / 1200.0));
            if (level > most) {
                most = level;
                best = cents;
            }
        }
    return best;
}

bool loop_joins(const int16_t *samples, int length)
{
    int sharpest = 0;
    for (int i = 2; i < length; i++)
        sharpest = gyre_max(sharpest, abs(samples[i] - 2 * samples[i - 1] + samples[i - 2]));
    /* The sharpest bend of a wave may be the one that falls on the join. */
    return abs(samples[0] - 2 * samples[length - 1] + samples[length - 2]) <= sharpest * 5 / 4;
}
