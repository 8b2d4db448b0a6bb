/* What a game's state holds of a storm arena. */
#ifndef GAME_STORM_STATE_H
#define GAME_STORM_STATE_H

struct storm {
    int won;
};

#endif
