/* The autopilot in the air. */
#ifndef GAME_PILOT_SKY_H
#define GAME_PILOT_SKY_H

#include "game/pilot/sight.h"

struct pilot;

struct sky_mind {
    int age;
    int thinking;   /* time until it next decides */
    unsigned held;  /* until then */
    int tapping;    /* fire, so that the nose is free to turn */
    int waited;     /* with a full gyre */
    int hesitating; /* time until it may tap the gyre or bomb again */
    struct last_look last_look;
};

/* The buttons to hold once the pilot's pending ones have been played. */
unsigned pilot_sky(struct pilot *pilot, const struct game *game);

#endif
