/* Mines. They drift round the arena and ram. A shot splits one in two, down to the smallest, but a
 * ring takes it whole. */
#ifndef GAME_STORM_MINE_H
#define GAME_STORM_MINE_H

#include "game/state.h"

/* Returns NULL if there is no room for it. */
struct enemy *mine_add(struct game *game, struct mine_order order, struct gyre_vec at,
                       gyre_fix heading);
enum mine_size mine_size_of(const struct enemy *mine);
/* How many of the smallest all the mines in the arena would make. */
int mines_weight(const struct game *game);
/* Sets them all off, whole, for no points. */
void mines_scuttle(struct game *game);

#endif
