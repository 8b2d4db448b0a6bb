/* How the storm's pictures are laid out, for the baker and the game alike. */
#ifndef SUPPORT_STORM_FRAMES_H
#define SUPPORT_STORM_FRAMES_H

enum {
    /* The sea is a loop of square frames, one under another, each of which repeats without a seam.
     * They are seen from a point that rides the swell, which runs down and to the right. */
    SEA_SIDE = 256,
    SEA_FRAMES = 16,

    CLOUD_SIDE = 224,
    CLOUD_SHAPES = 3,

    BEAM_SIDE = 128,
    BEAM_REACH = 58, /* a searchlight's origin is this far ahead of its lamp */

    FLASH_SIDE = 200,
    FLASH_FRAMES = 4, /* fading */
};

#endif
