/* Plays tracker modules through libxmp, one at a time. */
#ifndef PLATFORM_AUDIO_MUSIC_H
#define PLATFORM_AUDIO_MUSIC_H

#include "platform/audio/block.h"
#include "support/sounds.h"

#include <gyre/error.h>

struct music;

/* Loads every song now, since a load would outlast a card's buffer. The list is borrowed. */
int music_create(const char *folder, const struct sound_list *list, struct music **music,
                 struct gyre_error *error);
void music_destroy(struct music *music);

/* Any other song fades out, and then this one begins. It may be NO_SONG. */
void music_choose(struct music *music, int song);
/* The name of the song that is under way, or NULL. */
const char *music_name(const struct music *music);

/* At a gain from 0 to 1. While `paused` it fades out, and then waits where it is. */
void music_mix(struct music *music, gyre_fix gain, bool paused, struct block *block);

#endif
