/* What a game's state holds of a storm arena. */
#ifndef GAME_STORM_STATE_H
#define GAME_STORM_STATE_H

#include <gyre/fixed.h>

struct storm {
    struct gyre_vec wind; /* what it adds to a craft's velocity in a tick */
    int won;
};

#endif
