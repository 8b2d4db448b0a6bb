/* What a game's state holds of a ground raid. */
#ifndef GAME_RAID_STATE_H
#define GAME_RAID_STATE_H

struct raid {
    int won;
};

#endif
