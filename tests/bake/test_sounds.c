/* The game's own effects, as this build baked them. */
#include "bake/listening.h"

#include "support/array.h"

#include <glob.h>
#include <math.h>
#include <stdlib.h>

enum { LOOPS = 4, BANDS = 16, SLICES = 10 };

static const char *const names[] = {
    "rotor",
    "engine",
    "ring",
    "wind",
#define CUE(id, name) name,
#include "game/cues.def"
#undef CUE
};

static struct recording effect(const char *name)
{
    return read_wav(baked_path("sounds", name, "wav"));
}

TEST(every_sound_is_a_cue_or_a_loop)
{
    glob_t files;
    int count = 0;
    ck_assert_int_eq(glob("assets/sounds/*.txt", 0, NULL, &files), 0);
    for (size_t file = 0; file < files.gl_pathc; file++) {
        struct patches *patches;
        struct gyre_error error;
        require(patches_load(files.gl_pathv[file], &patches, &error) == 0, "%s", error.message);
        for (int i = 0; i < LENGTH(names); i++) {
            const struct patch *patch = patches_find(patches, names[i]);
            require(!patch || (patch->loop > 0) == (i < LOOPS), "should %s loop?", names[i]);
        }
        count += patches->count;
        free(patches);
    }
    globfree(&files);
    ck_assert_int_eq(count, LENGTH(names));
}

TEST(every_cue_has_a_sound_that_neither_clips_nor_clicks)
{
    for (int i = 0; i < LENGTH(names); i++) {
        struct recording sound = effect(names[i]);
        double peak = peak_level(sound), sum = 0;
        for (int at = 0; at < sound.length; at++)
            sum += sound.samples[at];
        require(peak < -0.99 && peak > -30, "%s peaks at %.1f dB", names[i], peak);
        require(fabs(sum / sound.length) < INT16_MAX / 1000.0, "%s is off centre", names[i]);
        if (i < LOOPS)
            require(loop_joins(sound.samples, sound.length), "%s has a seam", names[i]);
        else
            require(!sound.samples[0] && !sound.samples[sound.length - 1], "%s clicks", names[i]);
        free(sound.samples);
    }
}

TEST(the_gun_is_soft_and_blasts_grow_up_to_a_boss_s_death)
{
    static const char *const rising[] = {"gun", "small-blast", "blast", "big-blast", "boss-death"};
    double last = -INFINITY;
    for (int i = 0; i < LENGTH(rising); i++) {
        struct recording sound = effect(rising[i]);
        double energy = mean_level(sound) + 10 * log10(sound.length);
        ck_assert_msg(energy > last + 3, "%s is too small", rising[i]);
        last = energy;
        free(sound.samples);
    }
}

/* How a sound's power is spread over pitch and over time, whatever its volume. */
struct fingerprint {
    double bands[BANDS], slices[SLICES];
};

static void share_out(double *powers, int count)
{
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += powers[i];
    for (int i = 0; i < count; i++)
        powers[i] /= sum;
}

/* The bands are resonators 0.45 of an octave apart, and each slice is longer than the last. */
static struct fingerprint fingerprint(struct recording sound)
{
    struct fingerprint print = {0};
    for (int band = 0; band < BANDS; band++) {
        double turn = 2 * M_PI * 70 * exp2(band * 0.45) / SOUND_RATE, width = sin(turn) / 6;
        double gain = width / (1 + width), pull = 2 * cos(turn) / (1 + width);
        double damp = (1 - width) / (1 + width), last = 0, before = 0;
        for (int i = 2; i < sound.length; i++) {
            double next =
                gain * (sound.samples[i] - sound.samples[i - 2]) - damp * before + pull * last;
            before = last;
            last = next;
            print.bands[band] += next * next;
        }
    }
    for (int i = 0, slice = 0, end = SOUND_RATE / 60; i < sound.length; i++) {
        if (i == end && slice < SLICES - 1) {
            slice++;
            end += end * 3 / 4;
        }
        print.slices[slice] += sound.samples[i] * sound.samples[i];
    }
    share_out(print.bands, BANDS);
    share_out(print.slices, SLICES);
    return print;
}

/* The share of the power that would have to move to make one into the other. */
static double moved(const double *a, const double *b, int count)
{
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += fabs(a[i] - b[i]) / 2;
    return sum;
}

TEST(no_two_sounds_are_alike)
{
    struct fingerprint prints[LENGTH(names)];
    for (int i = 0; i < LENGTH(names); i++) {
        struct recording sound = effect(names[i]);
        prints[i] = fingerprint(sound);
        free(sound.samples);
        for (int other = 0; other < i; other++) {
            double apart = moved(prints[i].bands, prints[other].bands, BANDS) +
                           moved(prints[i].slices, prints[other].slices, SLICES);
            require(apart > 0.25, "%s is like %s (%.2f)", names[i], names[other], apart);
        }
    }
}
