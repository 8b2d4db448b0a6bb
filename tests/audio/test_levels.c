#include "audio/studio.h"
#include "platform/audio/fader.h"
#include "platform/audio/limiter.h"

#include <stdlib.h>

/* A steady sound that is all on the left, and how it is heard a tick after each change. */
static struct mixer *mixer;
static struct heard heard;

static void begin(void)
{
    struct mixer_setup setup = studio_setup();
    mixer = studio_mixer(&setup);
    struct sound sound = plain(STEADY);
    sound.pan = -GYRE_ONE;
    hear(mixer, moment_of(sound), 1, &heard);
    heard.steepest = 0;
}

static void assert_heard(enum speakers speakers, int left, int right)
{
    hear(mixer, (struct sound_moment){.song = NO_SONG, .speakers = speakers}, 1, &heard);
    ck_assert_int_eq(heard.last.left, left);
    ck_assert_int_eq(heard.last.right, right);
    ck_assert_int_lt(heard.steepest, LEVEL / 100);
}

TEST(the_volume_changes_while_playing_without_a_click)
{
    begin();
    assert_heard(SPEAKERS_BOTH, LEVEL, 0);
    studio_levels.volume = 50;
    assert_heard(SPEAKERS_BOTH, LEVEL / 4, 0);
    studio_levels.volume = 0;
    assert_heard(SPEAKERS_BOTH, 0, 0);
    studio_levels.volume = 100;
    assert_heard(SPEAKERS_BOTH, LEVEL, 0);
    mixer_destroy(mixer);
}

TEST(in_mono_either_channel_has_the_whole_sound)
{
    begin();
    studio_levels.mono = true;
    assert_heard(SPEAKERS_BOTH, LEVEL / 2, LEVEL / 2);
    studio_levels.mono = false;
    assert_heard(SPEAKERS_BOTH, LEVEL, 0);
    mixer_destroy(mixer);
}

LOOP_TEST(one_speaker_can_be_heard_alone, 2)
{
    studio_levels.mono = _i;
    begin();
    assert_heard(SPEAKER_RIGHT, 0, LEVEL / 2);
    assert_heard(SPEAKER_LEFT, LEVEL / 2, 0);
    mixer_destroy(mixer);
}

TEST(the_music_level_changes_under_a_song)
{
    struct mixer_setup setup = studio_setup();
    mixer = studio_mixer(&setup);
    struct sound_moment song = {.song = LEFT_LOOP};
    hear(mixer, song, 5, &heard);
    int full = heard.last.left;
    heard.steepest = 0;
    studio_levels.music = 50;
    hear(mixer, song, 7, &heard);
    ck_assert_double_eq_tol(full / (double)heard.last.left, 4, 0.05);
    ck_assert_int_lt(heard.steepest, full / 100);
    mixer_destroy(mixer);
}

LOOP_TEST(no_run_of_changes_passes_the_ceiling, 4)
{
    struct gyre_random random = {_i + 1};
    struct fader fader = {0};
    for (int block = 0; block < 5000; block++) {
        if (gyre_random_between(&random, 0, 3) == 0) {
            struct sound_levels levels = {.volume =
                                              gyre_min(gyre_random_between(&random, 50, 200), 100)};
            levels.mono = gyre_random_between(&random, 0, 1);
            fader_set(&fader, levels, gyre_random_between(&random, SPEAKERS_BOTH, SPEAKER_RIGHT));
        }
        struct stereo frames[BLOCK_FRAMES];
        for (int i = 0; i < BLOCK_FRAMES; i++)
            frames[i] = (struct stereo){LIMITER_CEILING, LIMITER_CEILING};
        fader_pass(&fader, frames);
        for (int i = 0; i < BLOCK_FRAMES; i++)
            require(abs(frames[i].left) <= LIMITER_CEILING &&
                        abs(frames[i].right) <= LIMITER_CEILING,
                    "block %d", block);
    }
}
