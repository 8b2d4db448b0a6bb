/* The sizes of the title's layers, shared by the baker and the cabinet. */
#ifndef SUPPORT_TITLE_LAYERS_H
#define SUPPORT_TITLE_LAYERS_H

enum {
    TITLE_WIDTH = 640,
    TITLE_SKY_HEIGHT = 400,
    TITLE_SEA_HEIGHT = 240,
    TITLE_SEA_FRAMES = 20, /* each is two tiles, left and right, to keep the sheet narrow */
    TITLE_RING_FRAMES = 60,
    TITLE_ROTOR_FRAMES = 12,
    TITLE_STAR_FRAMES = 8,
    TITLE_BUTTONS = 3,
};

/* A rotor's sheet has all the frames of each of these in turn. */
enum title_rotor_pass {
    TITLE_ROTOR_BLUR,
    TITLE_ROTOR_STREAKS,
    TITLE_ROTOR_BLADES,
    TITLE_ROTOR_PASSES
};

#endif
