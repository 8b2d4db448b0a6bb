#include "audio/studio.h"
#include "platform/audio/limiter.h"
#include "support/array.h"
#include "support/wav.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

static const struct sound_moment silence = {.song = NO_SONG};

static struct mixer *full_mixer(void)
{
    struct mixer_setup setup = studio_setup();
    return studio_mixer(&setup);
}

static struct sound any_sound(struct gyre_random *random, int first, int last)
{
    struct sound sound = {.sample = gyre_random_between(random, first, last)};
    sound.pitch = gyre_random_between(random, 0, 2 * SOUND_MAX_PITCH);
    sound.gain = gyre_random_between(random, -GYRE_ONE / 4, 2 * GYRE_ONE);
    sound.pan = gyre_random_between(random, -2 * GYRE_ONE, 2 * GYRE_ONE);
    sound.rank = gyre_random_between(random, 0, 2);
    return sound;
}

LOOP_TEST(no_storm_of_sounds_passes_the_ceiling, 4)
{
    struct gyre_random random = {_i + 1};
    struct mixer_setup setup = studio_setup();
    struct sound_file loud[TEST_SAMPLES];
    for (int i = 0; i < TEST_SAMPLES; i++)
        loud[i] = (struct sound_file){i % 4 ? "noise" : "tone", i >= STEADY_LOOP};
    struct sound_list list = *setup.list;
    list.samples = loud;
    setup.list = &list;
    studio_levels.volume = 100 - 10 * _i;
    struct mixer *mixer = studio_mixer(&setup);

    struct heard heard = {0};
    for (int round = 0; round < 20; round++) {
        struct sound_moment moment = {.song = gyre_random_between(&random, NO_SONG, LEFT_ONCE)};
        moment.effect_count = gyre_random_between(&random, 0, SOUND_MAX_EFFECTS);
        for (int i = 0; i < moment.effect_count; i++)
            moment.effects[i] = any_sound(&random, BLIP, NOISE);
        for (int i = 0; i < SOUND_LOOPS; i++)
            moment.loops[i] = any_sound(&random, STEADY_LOOP, NOISE_LOOP);
        hear(mixer, moment, gyre_random_between(&random, 1, 6), &heard);
    }
    int ceiling = LIMITER_CEILING * studio_levels.volume * studio_levels.volume / 10000;
    ck_assert_int_le(heard.peak, ceiling);
    ck_assert_int_gt(heard.peak, ceiling * 9 / 10);
    mixer_destroy(mixer);
}

LOOP_TEST(the_limiter_meets_a_sudden_peak_with_a_slope_and_then_lets_go, 8)
{
    enum { QUIET = 20000, PEAK_BLOCK = 10, BLOCKS = 2 * BLOCKS_PER_SECOND };
    struct gyre_random random = {_i + 1};
    int frame = gyre_random_between(&random, 0, BLOCK_FRAMES - 1);
    int peak = gyre_random_between(&random, 40000, 1000000) * (_i % 2 ? -1 : 1);
    struct limiter limiter = {0};
    int last = QUIET;
    for (int count = 0; count < BLOCKS; count++) {
        struct block in = {0};
        struct stereo out[BLOCK_FRAMES];
        for (int i = 0; i < BLOCK_FRAMES; i++)
            in.frames[i].left = QUIET;
        in.frames[frame].right = count == PEAK_BLOCK ? peak : 0;
        limiter_pass(&limiter, &in, out);
        int block = count - (LIMITER_BLOCKS - 1);
        if (block == PEAK_BLOCK)
            ck_assert_int_le(abs(out[frame].right * (peak < 0 ? -1 : 1) - LIMITER_CEILING + 10),
                             10);
        for (int i = 0; i < BLOCK_FRAMES && block >= 0; last = out[i++].left)
            require(abs(out[i].left - last) < QUIET / 90, "%d follows %d", out[i].left, last);
    }
    ck_assert_int_eq(last, QUIET);
}

TEST(pan_goes_from_left_to_right_at_an_equal_power)
{
    struct mixer *mixer = full_mixer();
    int last_right = -1;
    for (gyre_fix pan = -GYRE_ONE; pan <= GYRE_ONE; pan += GYRE_ONE / 4) {
        struct sound sound = plain(BLIP);
        sound.pan = pan;
        sound.pitch = GYRE_ONE / 2;
        struct heard heard = {0};
        hear(mixer, moment_of(sound), 1, &heard);
        ck_assert_double_eq_tol(hypot(heard.last.left, heard.last.right), LEVEL, 3);
        ck_assert_int_gt(heard.last.right, last_right);
        ck_assert(pan != -GYRE_ONE || heard.last.right == 0);
        ck_assert(pan != GYRE_ONE || heard.last.left == 0);
        last_right = heard.last.right;
        hear(mixer, silence, 1, &heard);
    }
    mixer_destroy(mixer);
}

static const gyre_fix pitches[] = {GYRE_FIX(0.5), GYRE_ONE, GYRE_FIX(1.26), SOUND_MAX_PITCH};

LOOP_TEST(pitch_multiplies_the_frequency_of_effects_and_of_loops, LENGTH(pitches))
{
    enum { TICKS = 12 };
    struct mixer *mixer = full_mixer();
    struct sound_moment moment = moment_of(plain(TONE));
    moment.effects[0].pitch = pitches[_i];
    int cycles = gyre_mul(TONE_HZ * TICKS / 60, pitches[_i]);
    struct heard heard = {0};
    hear(mixer, moment, TICKS, &heard);
    ck_assert_int_le(abs(heard.crossings - cycles), 2); /* the limiter holds the last back */
    hear(mixer, silence, 120, &heard);

    moment = (struct sound_moment){.song = NO_SONG, .loops = {plain(TONE_LOOP)}};
    hear(mixer, moment, 1, &heard);
    moment.loops[0].pitch = pitches[_i];
    hear(mixer, moment, 45, &heard);
    heard = (struct heard){.last = heard.last};
    hear(mixer, moment, TICKS, &heard);
    ck_assert_int_le(abs(heard.crossings - cycles), 1);
    /* A seam would be steeper than the tone is anywhere. */
    ck_assert_int_le(heard.steepest, heard.peak * 2 * M_PI * cycles / (TICKS * TICK_FRAMES) * 1.05);
    mixer_destroy(mixer);
}

LOOP_TEST(no_start_end_steal_or_change_clicks, 4)
{
    struct gyre_random random = {_i + 1};
    struct mixer *mixer = full_mixer();
    struct heard heard = {0};
    for (int tick = 0; tick < 120; tick++) {
        struct sound_moment moment = moment_of(any_sound(&random, BLIP, TONE - 1));
        moment.effects[0].pitch = GYRE_ONE;
        moment.loops[0] = any_sound(&random, STEADY_LOOP, NEGATIVE_LOOP);
        hear(mixer, moment, 1, &heard);
    }
    hear(mixer, silence, 70, &heard);
    ck_assert_int_gt(heard.peak, 4 * LEVEL);
    ck_assert_int_lt(heard.steepest, LEVEL / 12);
    ck_assert(heard.last.left == 0 && heard.last.right == 0);
    mixer_destroy(mixer);
}

/* Begins `count` steady sounds on the left. Returns how many are heard there after that. */
static int crowd(struct mixer *mixer, int count, int samples, int rank, struct heard *heard)
{
    struct sound_moment moment = {.song = NO_SONG, .effect_count = count};
    for (int i = 0; i < count; i++)
        moment.effects[i] =
            (struct sound){STEADY + i % samples, GYRE_ONE, GYRE_ONE, -GYRE_ONE, rank};
    hear(mixer, moment, 1, heard);
    return heard->last.left / LEVEL;
}

TEST(gunfire_never_cuts_off_an_important_sound)
{
    struct mixer *mixer = full_mixer();
    struct heard heard = {0};
    hear(mixer, moment_of((struct sound){NEGATIVE, GYRE_ONE, GYRE_ONE, GYRE_ONE, 1}), 1, &heard);
    for (int tick = 0; tick < 20; tick++) {
        ck_assert_int_eq(crowd(mixer, SOUND_MAX_EFFECTS, 8, 0, &heard), MIXER_VOICES - 1);
        ck_assert_int_eq(heard.last.right, -LEVEL);
    }
    mixer_destroy(mixer);
}

LOOP_TEST(when_all_voices_are_busy_a_sound_needs_their_rank, 3)
{
    struct mixer *mixer = full_mixer();
    struct heard heard = {0};
    ck_assert_int_eq(crowd(mixer, SOUND_MAX_EFFECTS, 8, 1, &heard), MIXER_VOICES);
    hear(mixer, moment_of((struct sound){NEGATIVE, GYRE_ONE, GYRE_ONE, GYRE_ONE, _i}), 1, &heard);
    ck_assert_int_eq(heard.last.right, _i >= 1 ? -LEVEL : 0);
    mixer_destroy(mixer);
}

TEST(one_sample_takes_only_a_few_voices)
{
    struct mixer *mixer = full_mixer();
    struct heard heard = {0};
    ck_assert_int_eq(crowd(mixer, 10, 1, 0, &heard), MIXER_COPIES);
    ck_assert_int_eq(crowd(mixer, 10, 1, 0, &heard), MIXER_COPIES);
    mixer_destroy(mixer);
}

TEST(a_song_loops_and_gives_way_to_the_next_without_a_click)
{
    struct mixer *mixer = full_mixer();
    struct heard heard = {0};
    hear(mixer, (struct sound_moment){.song = LEFT_LOOP}, SONG_TICKS * 5 / 2, &heard);
    int level = heard.last.left;
    ck_assert_int_gt(level, 2 * heard.last.right + 1000);
    ck_assert_str_eq(mixer_song(mixer), "left");

    heard.steepest = 0;
    hear(mixer, (struct sound_moment){.song = RIGHT_LOOP}, 12, &heard);
    ck_assert_int_gt(heard.last.right, 2 * heard.last.left + 1000);
    ck_assert_str_eq(mixer_song(mixer), "right");
    ck_assert_int_lt(heard.steepest, level / 12);

    hear(mixer, silence, 12, &heard);
    ck_assert(heard.last.right > level / 2 && heard.last.right < level * 9 / 10);
    hear(mixer, silence, 35, &heard);
    ck_assert_int_eq(heard.last.right, 0);
    ck_assert_ptr_null(mixer_song(mixer));
    mixer_destroy(mixer);
}

TEST(a_song_that_plays_once_ends_without_a_click_and_can_be_played_again)
{
    struct mixer *mixer = full_mixer();
    for (int round = 0; round < 2; round++) {
        struct heard heard = {0};
        hear(mixer, (struct sound_moment){.song = LEFT_ONCE}, SONG_TICKS - 2, &heard);
        int level = heard.last.left;
        ck_assert_int_gt(level, 1000);
        hear(mixer, (struct sound_moment){.song = LEFT_ONCE}, 10, &heard);
        ck_assert_int_eq(heard.last.left, 0);
        ck_assert_ptr_null(mixer_song(mixer));
        ck_assert_int_lt(heard.steepest, level / 12);
        hear(mixer, silence, 1, &heard);
    }
    mixer_destroy(mixer);
}

TEST(the_music_level_leaves_the_effects_alone)
{
    struct mixer_setup setup = studio_setup();
    int songs[2], effects[2];
    for (int i = 0; i < 2; i++) {
        studio_levels.music = i ? 50 : 100;
        struct mixer *mixer = studio_mixer(&setup);
        struct heard heard = {0};
        struct sound_moment moment = moment_of(plain(STEADY));
        hear(mixer, moment, 1, &heard);
        effects[i] = heard.last.left;
        hear(mixer, (struct sound_moment){.song = LEFT_LOOP}, 5, &heard);
        songs[i] = heard.last.left - effects[i];
        mixer_destroy(mixer);
    }
    ck_assert_int_eq(effects[1], effects[0]);
    ck_assert_double_eq_tol(songs[0] / (double)songs[1], 4, 0.05);
}

TEST(when_moments_stop_the_loops_and_the_song_wait)
{
    struct mixer *mixer = full_mixer();
    struct sound_moment moment = {.song = LEFT_ONCE, .loops = {plain(STEADY_LOOP)}};
    struct heard heard = {0};
    hear(mixer, moment, 1, &heard);
    struct stereo frames[TICK_FRAMES];
    for (int tick = 0; tick < 2 * SONG_TICKS; tick++)
        mixer_render(mixer, frames, TICK_FRAMES);
    ck_assert(frames[0].left == 0 && frames[0].right == 0);
    hear(mixer, moment, 8, &heard);
    ck_assert_int_gt(heard.last.left, 2 * LEVEL);
    ck_assert_str_eq(mixer_song(mixer), "left");
    mixer_destroy(mixer);
}

static void assert_refused(const struct mixer_setup *setup, int code, const char *words)
{
    struct mixer *mixer;
    struct gyre_error error;
    ck_assert_int_eq(mixer_create(setup, &mixer, &error), code);
    assert_contains(error.message, words);
}

TEST(a_bad_file_is_named_with_its_fault)
{
    struct mixer_setup setup = studio_setup();
    const struct wav_header bad[] = {wav_header(2, 24000, 9), wav_header(1, 44100, 9),
                                     wav_header(1, 24000, 0), wav_header(1, 24000, UINT64_MAX)};
    for (int i = 0; i < LENGTH(bad); i++) {
        harness_write("sounds/tone.wav", &bad[i], sizeof bad[i]);
        assert_refused(&setup, -EINVAL, "tone.wav: expected a mono 16-bit WAV at 24000 Hz");
    }
    struct wav_header bare = wav_header(1, 24000, 9);
    harness_write("sounds/tone.wav", &bare, sizeof bare);
    assert_refused(&setup, -EINVAL, "tone.wav: it is shorter than its header says");
    unlink(harness_scratch("sounds/blip.wav"));
    assert_refused(&setup, -ENOENT, "blip.wav: No such file");
    static const char junk[2000] = "junk";
    harness_write("music/right.xm", junk, sizeof junk);
    assert_refused(&setup, -EINVAL, "right.xm: not a module");
    unlink(harness_scratch("music/left.xm"));
    assert_refused(&setup, -ENOENT, "left.xm: No such file");
}
