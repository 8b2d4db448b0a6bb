/* The sound format, and what the synthesiser makes of it. */
#include "bake/listening.h"

#include "support/array.h"

#include <stdlib.h>

#define HEAD "sound a 400\n"

static const struct mistake mistakes[] = {
    {"", "s.txt:1: the file has no sounds"},
    {"sine", "s.txt:1: expected \"sound NAME LENGTH\" first"},
    {"sound a/b 100", "s.txt:1: expected a name"},
    {"sound a 5001", "s.txt:1: expected a length in ms (a whole number from 20 to 5000)"},
    {HEAD "sine\nsound A 50", "s.txt:3: there is already a sound \"A\""},
    {"\n" HEAD, "s.txt:2: \"a\" is silent"},
    {HEAD "sine gain 0", "s.txt:1: \"a\" is silent"},
    {HEAD "decay 5", "s.txt:2: decay needs a wave before it"},
    {HEAD "sign", "s.txt:2: expected a wave or a setting"},
    {HEAD "sine pitch", "s.txt:2: expected a note or hertz, but the line ends"},
    {HEAD "sine pitch h4", "s.txt:2: expected a note or hertz (from 1 to 11000)"},
    {HEAD "sine pitch 12000", "s.txt:2: expected a note or hertz (from 1 to 11000)"},
    {HEAD "sine gain 0,5", "s.txt:2: expected a gain"},
    {HEAD "sine gain 1@nan", "s.txt:2: expected a gain"},
    {HEAD "sine pitch 100 200", "s.txt:2: the times must rise, but 0 ms follows 0"},
    {HEAD "sine notes c4@50 d4@20", "s.txt:2: the times must rise, but 20 ms follows 50"},
    {HEAD "sine gain 1@-1", "s.txt:2: a time is from 0 to 5000 ms"},
    {HEAD "sine at 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16", "s.txt:2: a setting has at most 16"},
    {HEAD "saw saw saw saw saw saw saw saw saw saw\nsaw", "s.txt:3: a sound has at most 10"},
    {HEAD "sine peak 0", "s.txt:2: expected a peak in dB"},
    {HEAD "sine loop 400", "s.txt:2: expected a loop in ms (a whole number from 10 to 390)"},
    {HEAD "sine root 440", "s.txt:2: expected a note"},
};

LOOP_TEST(a_mistake_in_a_sound_is_named_by_file_line_and_cause, LENGTH(mistakes))
{
    struct gyre_error error;
    int result = bake_sound_text(mistakes[_i].source, "a", &error);
    assert_scratch_refused(&mistakes[_i], result, &error);
}

static struct recording sound_of(const char *source)
{
    struct gyre_error error;
    ck_assert_msg(bake_sound_text(source, "a", &error) == 0, "%s", error.message);
    return read_wav(harness_scratch("out"));
}

TEST(a_sound_has_its_length_peak_and_notes)
{
    struct recording sound = sound_of(HEAD "peak -12 triangle notes f#4 bb5@200 decay 190");
    ck_assert_int_eq(sound.length, SOUND_RATE * 2 / 5);
    ck_assert_double_eq_tol(peak_level(sound), -12, 0.01);
    ck_assert_int_le(abs(cents_from(excerpt(sound, 0, 190), MIDDLE_C + 6)), 1);
    ck_assert_int_le(abs(cents_from(excerpt(sound, 200, 390), MIDDLE_C + 22)), 1);
    free(sound.samples);
}

TEST(however_it_is_typed_a_sound_is_the_same)
{
    struct recording clean = sound_of(HEAD "saw pitch c#4 90@80 lowpass 900 noise decay 50");
    struct recording typed = sound_of("\xef\xbb\xbf# c\r\nSOUND A\t400 #c\r\n\r\n Saw PITCH Db4 "
                                      "90.0@80 # c\r\nlowpass 900\r\nnoise  decay 50");
    ck_assert_mem_eq(clean.samples, typed.samples, clean.length * sizeof(int16_t));
    free(clean.samples);
    free(typed.samples);
}

TEST(a_high_saw_has_harmonics_and_no_aliases)
{
    enum { PITCH = 3100 };
    struct recording sound = sound_of(HEAD "saw pitch 3100"), steady = excerpt(sound, 50, 300);
    double first = level_at(steady, PITCH);
    ck_assert_double_eq_tol(level_at(steady, 2 * PITCH), first - 6, 0.5);
    for (int hertz = 100; hertz < SOUND_RATE / 2; hertz += 100) /* every alias would be on one */
        require(hertz % PITCH == 0 || level_at(steady, hertz) < first - 48, "%d Hz sounds", hertz);
    free(sound.samples);
}

TEST(a_filter_keeps_its_own_part_of_the_spectrum)
{
    static const struct {
        const char *source;
        int low_over_middle, high_over_middle; /* dB: a saw's own are 12 and -12 */
    } filters[] = {{HEAD "saw pitch 200 lowpass 800", 15, -33},
                   {HEAD "saw pitch 200 highpass 800", -9, -9},
                   {HEAD "saw pitch 200 bandpass 800 resonance 4", -11, -36}};
    for (int i = 0; i < LENGTH(filters); i++) {
        struct recording sound = sound_of(filters[i].source), steady = excerpt(sound, 50, 300);
        double middle = level_at(steady, 800);
        ck_assert_double_eq_tol(level_at(steady, 200) - middle, filters[i].low_over_middle, 1);
        ck_assert_double_eq_tol(level_at(steady, 3200) - middle, filters[i].high_over_middle, 1);
        free(sound.samples);
    }
}

TEST(a_decay_falls_60_db_and_an_echo_comes_on_time)
{
    struct recording sound = sound_of(HEAD "sine pitch 500 decay 120 echo 200 0.5");
    double first = mean_level(excerpt(sound, 10, 30));
    ck_assert_double_eq_tol(mean_level(excerpt(sound, 50, 70)), first - 20, 1);
    ck_assert_double_lt(mean_level(excerpt(sound, 170, 195)), first - 60);
    ck_assert_double_eq_tol(mean_level(excerpt(sound, 210, 230)), first - 6, 1);
    free(sound.samples);
}

LOOP_TEST(a_loop_joins_whatever_its_pitch, 4)
{
    char source[128];
    snprintf(source, sizeof source,
             HEAD "loop 170 sine pitch %d chorus 9 vibrato 7 1 tremolo 11 0.3", 131 + 47 * _i);
    struct recording sound = sound_of(source);
    ck_assert(loop_joins(sound.samples, sound.length));
    ck_assert(!loop_joins(sound.samples, sound.length - 20));
    free(sound.samples);
}
