/* A player's craft outside the fight: unarmed, and with its rotor at any speed. */
#ifndef GAME_DRAW_IDLING_H
#define GAME_DRAW_IDLING_H

#include "game/draw/scene.h"

struct idling_craft {
    int seat;
    struct gyre_vec at;
    gyre_fix heading;
    int rotor_frame;
    bool blurred; /* the rotor is fast enough to show as a disc */
    enum sheet_id pose;
};

void put_idling_shadow(const struct scene *scene, const struct idling_craft *craft, int altitude);
void put_idling_craft(const struct scene *scene, const struct idling_craft *craft);

#endif
