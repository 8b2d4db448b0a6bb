/* Ways of moving. Each is a struct of constants and state, made with defaults that may then be
 * changed, and a step that moves a body: it sets a box's position and angle, and nothing else.
 *
 * Speeds are pixels a step, and rates are degrees a step. Every result is the same on every
 * processor, and the structs hold only 32-bit numbers, so they can be copied and hashed. */
#ifndef GYRE_MOTION_H
#define GYRE_MOTION_H

#include <gyre/box.h>
#include <gyre/image.h>

#include <stdbool.h>

struct gyre_walls;

/* A body that nothing wraps or walls in stops at this x or y, or its negative. */
enum { GYRE_MOTION_RANGE = 32000 * GYRE_ONE };

/* Commands. Each holds from its start to its stop, whether keys, a replay or a program gives it.
 * While both of a pair hold, the first wins. */

enum gyre_command {
    GYRE_TURN_RIGHT = 1 << 0, /* clockwise */
    GYRE_TURN_LEFT = 1 << 1,
    GYRE_THRUST = 1 << 2,
    GYRE_REVERSE = 1 << 3,
    GYRE_WIDEN = 1 << 4,
    GYRE_NARROW = 1 << 5,
};

struct gyre_helm {
    uint32_t commands; /* those that hold */
};

void gyre_helm_start(struct gyre_helm *helm, enum gyre_command command);
void gyre_helm_stop(struct gyre_helm *helm, enum gyre_command command);
/* Starts it or stops it. */
void gyre_helm_set(struct gyre_helm *helm, enum gyre_command command, bool on);

/* Orbit. The turn commands go round, and GYRE_WIDEN and GYRE_NARROW change the radius. */

struct gyre_orbit {
    struct gyre_helm helm;
    struct gyre_vec centre;
    gyre_fix radius;
    gyre_fix bearing;    /* of the body from the centre; 0 at first */
    gyre_fix turn_rate;  /* 2 */
    gyre_fix growth;     /* of the radius in a step: 1 */
    gyre_fix max_radius; /* beyond which it does not widen: 1024 */
};

struct gyre_orbit gyre_orbit_about(struct gyre_vec centre, gyre_fix radius);
/* Puts the body at centre + radius * (cos, sin) of the bearing. While the orbit turns, the body
 * faces where it travels, so at radius 0 it turns in place. */
void gyre_orbit_place(const struct gyre_orbit *orbit, struct gyre_box *body);
/* Changes the radius, goes round, and places the body. */
void gyre_orbit_step(struct gyre_orbit *orbit, struct gyre_box *body);

/* The turn rate that gives a speed along a circle: at most a full turn, as at radius 0. */
gyre_fix gyre_orbit_rate(gyre_fix radius, gyre_fix speed);
/* The heading of travel at a bearing from the centre. `direction` is 1 for clockwise, or -1. */
gyre_fix gyre_orbit_tangent(gyre_fix bearing, int direction);

/* Turn and drive, with no momentum. GYRE_THRUST drives along the heading, GYRE_REVERSE back. */

struct gyre_driver {
    struct gyre_helm helm;
    gyre_fix turn_rate;  /* 5 */
    gyre_fix speed;      /* 2 */
    gyre_fix least_part; /* a step's x or y part is ignored if it is under this: 0.5 */
};

struct gyre_driver gyre_driver_default(void);
/* Turns, then drives. The walls may be NULL. Returns what they stopped, as gyre_walls_slide does.
 *
 * A turn that walls block is not made. If the body is driving as well, it spends some of the step's
 * distance on easing away from them, so that it can always steer off a wall that it lies along. */
unsigned gyre_driver_step(const struct gyre_driver *driver, struct gyre_box *body,
                          const struct gyre_walls *walls);

/* Thrust with friction. GYRE_THRUST pushes along the heading, GYRE_REVERSE against it.
 *
 * Momentum would pile up every rounding, so a thruster works to 30 bits of fraction, and takes
 * thrust, friction and drag of up to four decimal places as written: GYRE_FIX(0.3) is just 0.3.
 * The velocity and the body's position may still be set at any time. */

struct gyre_thruster {
    struct gyre_helm helm;
    struct gyre_vec velocity;
    gyre_fix turn_rate; /* 3 */
    gyre_fix thrust;    /* 0.3 */
    gyre_fix friction;  /* the share of the velocity lost in a step of coasting: 0.05 */
    gyre_fix drag;      /* and in a step of thrust: 0 */
    gyre_fix top_speed; /* 8192 */
    struct gyre_vec velocity_carry, position_carry; /* the extra bits; they start as 0 */
};

struct gyre_thruster gyre_thruster_default(void);
/* Thrusts or coasts, then turns, then moves. */
void gyre_thruster_step(struct gyre_thruster *thruster, struct gyre_box *body);

/* The velocity after a step of thrust, less the share of it that friction takes. Steady thrust
 * tends to a speed of thrust * (1 - friction) / friction; with none, it comes to a dead stop. */
struct gyre_vec gyre_accelerate(struct gyre_vec velocity, struct gyre_vec thrust,
                                gyre_fix friction);

/* Tilt from velocity. A flyer climbs under GYRE_THRUST, and otherwise falls. */

struct gyre_flyer {
    struct gyre_helm helm;
    gyre_fix speed;     /* downward */
    gyre_fix gravity;   /* added in a step of falling: 0.125 */
    gyre_fix lift;      /* taken off in a step of thrust: 0.125 */
    gyre_fix top_speed; /* up or down: 5 */
    gyre_fix max_tilt;  /* reached at that speed: 90 */
};

struct gyre_flyer gyre_flyer_default(void);
/* Changes speed, moves up or down, and pitches a body that faces right the way that it goes. */
void gyre_flyer_step(struct gyre_flyer *flyer, struct gyre_box *body);

/* A tilt in proportion to a speed, and of its sign, that reaches `max_tilt` at `full_speed`. */
gyre_fix gyre_tilt(gyre_fix speed, gyre_fix full_speed, gyre_fix max_tilt);

/* Wrap. A position more than `margin` past an edge of the area is put on the opposite edge. */
struct gyre_vec gyre_wrap(struct gyre_vec position, struct gyre_rect area, gyre_fix margin);

/* Steering by hand. */

/* The point `distance` along a heading. */
struct gyre_vec gyre_ahead(struct gyre_vec from, gyre_fix heading, gyre_fix distance);
/* `from`, moved toward `to` by at most `limit`. */
struct gyre_vec gyre_toward(struct gyre_vec from, struct gyre_vec to, gyre_fix limit);
gyre_fix gyre_bearing(struct gyre_vec from, struct gyre_vec to);
gyre_fix gyre_distance(struct gyre_vec from, struct gyre_vec to);
/* How far `to` lies to the right of a heading, in degrees; negative to the left. */
gyre_fix gyre_off_course(struct gyre_vec from, gyre_fix heading, struct gyre_vec to);
/* The part of a velocity that lies along a heading. */
gyre_fix gyre_along(struct gyre_vec velocity, gyre_fix heading);

#endif
