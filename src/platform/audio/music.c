#include "platform/audio/music.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <xmp.h>

enum {
    /* The lengths of fades. */
    TO_SILENCE_MS = 700,
    TO_ANOTHER_MS = 120,
    PAUSE_MS = 60,
    PAST_THE_END_MS = 5,

    /* libxmp clips what it mixes. So it is run at half its usual level, which is made up here. */
    HALF_AMPLIFICATION = 0,
    MAKE_UP = 2,
    SEPARATION_PERCENT = 70,
};

struct music {
    const struct sound_list *list;
    int chosen, playing;
    bool ended;
    gyre_fix fade;
    const struct stereo *next, *end; /* in libxmp's buffer */
    struct stereo last;
    xmp_context songs[];
};

static int load_song(const char *path, xmp_context *song, struct gyre_error *error)
{
    if (!(*song = xmp_create_context()))
        return gyre_fail(error, -ENOMEM, "out of memory");
    int result = xmp_load_module(*song, path);
    if (result == -XMP_ERROR_SYSTEM)
        return gyre_fail(error, -errno, "%s: %m", path);
    if (result < 0)
        return gyre_fail(error, -EINVAL, "%s: not a module that libxmp can load", path);
    return 0;
}

int music_create(const char *folder, const struct sound_list *list, struct music **music,
                 struct gyre_error *error)
{
    struct music *made = calloc(1, sizeof *made + list->song_count * sizeof *made->songs);
    if (!made)
        return gyre_fail(error, -ENOMEM, "out of memory");
    made->list = list;
    made->chosen = made->playing = NO_SONG;
    for (int song = 0; song < list->song_count; song++) {
        char path[2 * PATH_MAX];
        snprintf(path, sizeof path, "%s/music/%s.xm", folder, list->songs[song].name);
        int result = load_song(path, &made->songs[song], error);
        if (result < 0) {
            music_destroy(made);
            return result;
        }
    }
    *music = made;
    return 0;
}

void music_destroy(struct music *music)
{
    if (!music)
        return;
    for (int song = 0; song < music->list->song_count && music->songs[song]; song++) {
        xmp_end_player(music->songs[song]);
        xmp_release_module(music->songs[song]);
        xmp_free_context(music->songs[song]);
    }
    free(music);
}

void music_choose(struct music *music, int song)
{
    music->chosen = song;
}

const char *music_name(const struct music *music)
{
    bool silent = music->playing == NO_SONG || music->ended;
    return silent ? NULL : music->list->songs[music->playing].name;
}

static void begin_chosen(struct music *music)
{
    if (music->playing != NO_SONG)
        xmp_end_player(music->songs[music->playing]);
    music->playing = music->chosen;
    music->next = music->end = NULL;
    music->last = (struct stereo){0};
    if (music->playing == NO_SONG)
        return;
    xmp_context song = music->songs[music->playing];
    music->ended = xmp_start_player(song, AUDIO_RATE, 0) < 0;
    /* These hold only once it has started, and versions differ in their defaults. */
    xmp_set_player(song, XMP_PLAYER_AMP, HALF_AMPLIFICATION);
    xmp_set_player(song, XMP_PLAYER_MIX, SEPARATION_PERCENT);
    xmp_set_player(song, XMP_PLAYER_INTERP, XMP_INTERP_SPLINE);
}

static void refill(struct music *music)
{
    xmp_context song = music->songs[music->playing];
    struct xmp_frame_info info;
    int result = xmp_play_frame(song);
    xmp_get_frame_info(song, &info);
    music->ended = result < 0 || (info.loop_count && !music->list->songs[music->playing].loops);
    music->next = info.buffer;
    music->end = music->next + info.buffer_size / sizeof *music->next;
}

/* Past its end a song stays at its last value, to be faded from there. */
static struct stereo next_frame(struct music *music)
{
    while (!music->ended && music->next == music->end)
        refill(music);
    if (!music->ended)
        music->last = *music->next++;
    return music->last;
}

static gyre_fix next_fade(const struct music *music, bool paused)
{
    if (music->ended)
        return gain_toward(music->fade, 0, PAST_THE_END_MS);
    if (music->chosen != music->playing)
        return gain_toward(music->fade, 0,
                           music->chosen == NO_SONG ? TO_SILENCE_MS : TO_ANOTHER_MS);
    return gain_toward(music->fade, paused ? 0 : GYRE_ONE, PAUSE_MS);
}

void music_mix(struct music *music, gyre_fix gain, bool paused, struct block *block)
{
    gyre_fix fade = music->fade;
    bool begins = !fade && !paused && music->chosen != music->playing;
    if (begins)
        begin_chosen(music);
    if (music->playing == NO_SONG)
        return;
    /* A slow fade in would lose the first beat. */
    music->fade = begins ? GYRE_ONE : next_fade(music, paused);
    if (!fade && !music->fade)
        return;

    gyre_fix from = gyre_mul(fade, gain), to = gyre_mul(music->fade, gain);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        struct stereo frame = next_frame(music);
        gyre_fix now = gain_across(from, to, i);
        block->frames[i].left += MAKE_UP * at_gain(frame.left, now);
        block->frames[i].right += MAKE_UP * at_gain(frame.right, now);
    }
}
