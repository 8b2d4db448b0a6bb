/* How a buggy handles. It reads nothing of a game, so a copy can be driven ahead. */
#ifndef GAME_RAID_CHASSIS_H
#define GAME_RAID_CHASSIS_H

#include "game/state.h"

/* To the walls it is a square that never turns, so it can always steer. */
enum { CHASSIS_SIDE = 22, CLASSIC_STEERING_RATE = GYRE_FIX(3.75) };

/* Moves it by its velocity, along any wall in the way and round any corner that it clips. Returns
 * what stopped it, as gyre_walls_slide does. */
unsigned chassis_slide(struct chassis *chassis, const char *barriers);
/* One tick of the stick, and then the slide. Direct steering expects an upright camera. */
unsigned chassis_drive(struct chassis *chassis, const char *barriers, enum steering style,
                       struct gyre_vec stick);

#endif
