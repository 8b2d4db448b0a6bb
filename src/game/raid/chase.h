/* The camera of a raid. It leads one buggy, or keeps two in view. Two that part too far are never
 * held back by the edge of the screen: the straggler is towed to the other. */
#ifndef GAME_RAID_CHASE_H
#define GAME_RAID_CHASE_H

#include "game/state.h"

void chase_begin(struct game *game, const struct raid_plan *plan);
/* Follows the buggies, and keeps whatever is on the canvas over the same ground. */
void chase_tick(struct game *game, const struct raid_plan *plan);

#endif
