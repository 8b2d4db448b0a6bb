#ifndef ENGINE_PICTURE_PRIVATE_H
#define ENGINE_PICTURE_PRIVATE_H

#include "engine/sprite_private.h"

#include <gyre/picture.h>

/* Clear texels round the opaque box, so that a window over its edge reads nothing else. */
enum { PICTURE_MARGIN = WINDOW_WIDTH };

struct gyre_picture {
    int width, height;
    struct gyre_sprite *sprite; /* with its origin at the picture's corner */
    struct texture texture;     /* the sprite's box, and the margin */
    uint8_t pixels[];
};

#endif
