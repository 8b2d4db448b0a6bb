/* Ways of moving that know nothing of the game. Speeds are pixels a tick. */
#ifndef GAME_MOTION_H
#define GAME_MOTION_H

#include <gyre/fixed.h>

#include <stdbool.h>

enum { QUARTER_TURN = 90 * GYRE_ONE, HALF_TURN = 180 * GYRE_ONE, FULL_TURN = 360 * GYRE_ONE };

/* The velocity after a tick of thrust, less the share of it that friction takes. Steady thrust
 * tends to a speed of thrust * (1 - friction) / friction; with none, it comes to a dead stop. */
struct gyre_vec motion_thrust(struct gyre_vec velocity, struct gyre_vec thrust, gyre_fix friction);

/* The point `distance` along a heading. */
struct gyre_vec motion_ahead(struct gyre_vec from, gyre_fix heading, gyre_fix distance);
/* `from`, moved toward `to` by at most `limit`. */
struct gyre_vec motion_toward(struct gyre_vec from, struct gyre_vec to, gyre_fix limit);

/* The degrees that a tick at `speed` takes round a circle. The radius is at least 1. */
gyre_fix motion_orbit_step(gyre_fix radius, gyre_fix speed);
/* The heading of travel at a bearing from the centre. `direction` is 1 for clockwise, or -1. */
gyre_fix motion_orbit_tangent(gyre_fix bearing, int direction);

gyre_fix motion_bearing(struct gyre_vec from, struct gyre_vec to);
gyre_fix motion_distance(struct gyre_vec from, struct gyre_vec to);
/* How far `to` lies to the right of a heading, in degrees; negative to the left. */
gyre_fix motion_offset(struct gyre_vec from, gyre_fix heading, struct gyre_vec to);
/* The part of a velocity that lies along a heading. */
gyre_fix motion_along(struct gyre_vec velocity, gyre_fix heading);

/* Takes a tick off a timer that is running, and says whether that ran it out. */
static inline bool count_down(int *timer)
{
    return *timer > 0 && --*timer == 0;
}

#endif
