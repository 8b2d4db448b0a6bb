/* How the sheets of `gyrebake boss` are laid out, for the baker and the game alike. */
#ifndef SUPPORT_BOSS_FRAMES_H
#define SUPPORT_BOSS_FRAMES_H

enum {
    BOSS_HEADING = 340, /* on the canvas, while it follows its lane */
    SINKING_FRAMES = 20,

    FOAM_FRAMES = 10, /* from white until it has dissolved */
    FOAM_VARIANTS = 4,
    FOAM_TILES = FOAM_VARIANTS * FOAM_FRAMES,

    PLUME_FRAMES = 20, /* of pale smoke, and then as many of black */
    PLUME_TILES = 2 * PLUME_FRAMES,

    FLAME_FRAMES = 10, /* a loop: small, and then large */
    FLAME_TILES = 2 * FLAME_FRAMES,

    CRATER_FRAMES = 2, /* its embers pulse: small, and then large */
    CRATER_TILES = 2 * CRATER_FRAMES,

    /* The iris over a reactor: tile 0 is cold. */
    IRIS_HOT = 1, /* shut, with a loop of light in its seams */
    IRIS_OPENING = 4,
    IRIS_OPEN = 7, /* a loop */
    IRIS_RUN = 3,  /* the frames of each of those */
    IRIS_TILES = 10,
};

#endif
