/* The last of the game's own names for gyre/motion.h, which only draw/craft.c still uses. */
#ifndef GAME_MOTION_H
#define GAME_MOTION_H

#include <gyre/motion.h>

enum { QUARTER_TURN = GYRE_QUARTER_TURN, FULL_TURN = GYRE_FULL_TURN };

#define motion_ahead gyre_ahead
#define motion_along gyre_along

#endif
