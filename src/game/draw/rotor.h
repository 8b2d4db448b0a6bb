/* A helicopter's main rotor, which is drawn in parts round the hull. */
#ifndef GAME_DRAW_ROTOR_H
#define GAME_DRAW_ROTOR_H

#include "game/draw/scene.h"

enum rotor_size { ROTOR_LARGE, ROTOR_SMALL };

struct rotor {
    enum rotor_size size;
    int seat;
    int frame;
    struct gyre_vec hub;
};

/* `mast` is how far ahead of the hull's origin it stands. `phase` puts rotors out of step. */
struct rotor rotor_on(const struct scene *scene, enum rotor_size size, struct gyre_vec hull,
                      gyre_fix heading, int mast, int phase);

/* Its wash and its shadow, on whatever is `altitude` below. */
void put_rotor_on_ground(const struct scene *scene, const struct rotor *rotor, int altitude);
/* The blurred disc goes under the hull and only the blades go over it, so the hull stays crisp. */
void put_rotor_disc(const struct scene *scene, const struct rotor *rotor);
void put_rotor_blades(const struct scene *scene, const struct rotor *rotor);

#endif
