/* Time in the game is counted in ticks. */
#ifndef GAME_TICKS_H
#define GAME_TICKS_H

#include <gyre/controls.h>

#define SECONDS(whole) ((whole)*GYRE_TICKS_PER_SECOND)

#endif
