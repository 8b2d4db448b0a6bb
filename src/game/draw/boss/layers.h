/* The layers of a boss. boss.c has their order. */
#ifndef GAME_DRAW_BOSS_LAYERS_H
#define GAME_DRAW_BOSS_LAYERS_H

#include "game/boss/parts.h"
#include "game/draw/layers.h"

/* ship.c and wake.c, which are the battleship's own. Its hull is the view's backdrop. */
int ship_load(const struct assets *assets, const struct stage *stage, void **backdrop,
              struct gyre_error *error);
void ship_destroy(void *backdrop);
layer draw_ship_wake, draw_ship_hull, draw_ship_fires;
/* parts.c */
layer draw_boss_parts, draw_boss_smoke, draw_boss_gunfire, draw_boss_warnings;
/* wreckage.c */
layer draw_flotsam, draw_flying_scraps;

/* parts.c. That kind of part on its own, and its shadow. */
void put_loose_part(const struct scene *scene, enum part_kind kind, gyre_fix heading,
                    struct gyre_vec at, int altitude);

/* wreckage.c */
enum plume { PLUME_PALE, PLUME_BLACK };
/* Smoke from a point on the boss, which began `age` ticks ago and is fed for `duration`. */
void put_plume(const struct scene *scene, enum plume plume, struct gyre_vec at, int age,
               int duration);
void put_fire(const struct scene *scene, bool large, struct gyre_vec at, int age);

/* wake.c. `wear` runs from 0, white, to GYRE_ONE, gone; `seed` varies it. */
void put_foam(const struct scene *scene, struct gyre_vec at, gyre_fix wear, uint32_t seed);

#endif
