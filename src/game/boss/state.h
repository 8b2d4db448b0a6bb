/* What a game's state holds of a boss. */
#ifndef GAME_BOSS_STATE_H
#define GAME_BOSS_STATE_H

struct boss {
    int won;
};

#endif
