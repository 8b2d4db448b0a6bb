/* What a game's state holds of a gallery. */
#ifndef GAME_GALLERY_STATE_H
#define GAME_GALLERY_STATE_H

struct gallery {
    int won;
};

#endif
