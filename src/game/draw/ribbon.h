/* A glowing arc of any radius, chained from baked links. */
#ifndef GAME_DRAW_RIBBON_H
#define GAME_DRAW_RIBBON_H

#include "game/draw/scene.h"

struct ribbon {
    int seat;
    struct gyre_vec centre;
    gyre_fix radius; /* at least LINK_LENGTH */
    gyre_fix start, sweep;
    int direction;       /* 1 for clockwise, or -1 */
    gyre_fix tail, head; /* the heat at each end, from 0 (embers) to 1; under 0 nothing shows */
};

/* The light that it throws, which goes under it. */
void put_ribbon_glow(const struct scene *scene, const struct ribbon *ribbon);
void put_ribbon(const struct scene *scene, const struct ribbon *ribbon);

#endif
