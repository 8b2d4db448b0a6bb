#include "game/motion.h"

#define DEGREES_PER_RADIAN GYRE_FIX(57.29577951308232)

struct gyre_vec motion_thrust(struct gyre_vec velocity, struct gyre_vec thrust, gyre_fix friction)
{
    return gyre_vec_scale(gyre_vec_add(velocity, thrust), GYRE_ONE - friction);
}

struct gyre_vec motion_ahead(struct gyre_vec from, gyre_fix heading, gyre_fix distance)
{
    return gyre_vec_add(from, gyre_vec_polar(heading, distance));
}

struct gyre_vec motion_toward(struct gyre_vec from, struct gyre_vec to, gyre_fix limit)
{
    if (gyre_vec_within(from, to, limit))
        return to;
    return motion_ahead(from, motion_bearing(from, to), limit);
}

gyre_fix motion_orbit_step(gyre_fix radius, gyre_fix speed)
{
    return gyre_div(gyre_mul(speed, DEGREES_PER_RADIAN), radius);
}

gyre_fix motion_orbit_tangent(gyre_fix bearing, int direction)
{
    return gyre_angle_wrap(bearing + direction * QUARTER_TURN);
}

gyre_fix motion_bearing(struct gyre_vec from, struct gyre_vec to)
{
    return gyre_vec_angle(gyre_vec_sub(to, from));
}

gyre_fix motion_distance(struct gyre_vec from, struct gyre_vec to)
{
    return gyre_vec_length(gyre_vec_sub(to, from));
}

gyre_fix motion_offset(struct gyre_vec from, gyre_fix heading, struct gyre_vec to)
{
    return gyre_angle_between(heading, motion_bearing(from, to));
}

gyre_fix motion_along(struct gyre_vec velocity, gyre_fix heading)
{
    return gyre_vec_rotate(velocity, -heading).x;
}
