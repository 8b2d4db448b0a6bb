/* What a cabinet sounds like. It is pure, and reads the state as the screens do. */
#ifndef CABINET_SOUNDTRACK_H
#define CABINET_SOUNDTRACK_H

#include "cabinet/cabinet.h"
#include "support/sounds.h"

/* Every sample and song that a moment can name. A cue's number is its sample's. */
extern const struct sound_list soundtrack_list;

/* For the tick that has just run, with no levels. Only coins are heard in service and, without
 * `attract_sound`, between games. */
struct sound_moment soundtrack_moment(const struct cabinet *cabinet, bool attract_sound);

#endif
