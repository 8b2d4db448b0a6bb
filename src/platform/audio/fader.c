#include "platform/audio/fader.h"

enum { FULL_LEVEL = 100, GLIDE_MS = 10, MUSIC_GLIDE_MS = 100 };

/* Squared, so that equal steps sound about equal. */
static gyre_fix gain_of(int level)
{
    return GYRE_ONE * level * level / (FULL_LEVEL * FULL_LEVEL);
}

void fader_set(struct fader *fader, struct sound_levels levels, enum speakers speakers)
{
    gyre_fix volume = gain_of(levels.volume);
    struct feed feed = {volume, 0}, none = {0};
    if (levels.mono || speakers != SPEAKERS_BOTH)
        feed = (struct feed){volume / 2, volume / 2};
    fader->aim = (struct fader_gains){.music = gain_of(levels.music),
                                      .left = speakers == SPEAKER_RIGHT ? none : feed,
                                      .right = speakers == SPEAKER_LEFT ? none : feed};
    if (!fader->begun)
        fader->now = fader->aim;
    fader->begun = true;
}

/* Both move at one rate, so their sum never passes the greater of its two ends. */
static struct feed glide(struct feed from, struct feed to)
{
    return (struct feed){gain_toward(from.own, to.own, GLIDE_MS),
                         gain_toward(from.other, to.other, GLIDE_MS)};
}

static int16_t fed(int own, int other, struct feed from, struct feed to, int frame)
{
    return (int16_t)((own * gain_across(from.own, to.own, frame) +
                      other * gain_across(from.other, to.other, frame)) /
                     GYRE_ONE);
}

void fader_pass(struct fader *fader, struct stereo frames[BLOCK_FRAMES])
{
    struct fader_gains from = fader->now;
    struct fader_gains to = {gain_toward(from.music, fader->aim.music, MUSIC_GLIDE_MS),
                             glide(from.left, fader->aim.left),
                             glide(from.right, fader->aim.right)};
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        struct stereo in = frames[i];
        frames[i] = (struct stereo){fed(in.left, in.right, from.left, to.left, i),
                                    fed(in.right, in.left, from.right, to.right, i)};
    }
    fader->now = to;
}
