#include <gyre/motion.h>

#include "engine/fine.h"
#include "engine/wide.h"

#include <gyre/walls.h>

#include <stdlib.h>

#define DEGREES_PER_RADIAN GYRE_FIX(57.29577951308232)

void gyre_helm_start(struct gyre_helm *helm, enum gyre_command command)
{
    helm->commands |= command;
}

void gyre_helm_stop(struct gyre_helm *helm, enum gyre_command command)
{
    helm->commands &= ~(uint32_t)command;
}

void gyre_helm_set(struct gyre_helm *helm, enum gyre_command command, bool on)
{
    if (on)
        gyre_helm_start(helm, command);
    else
        gyre_helm_stop(helm, command);
}

/* 1 for the winner of a pair of commands, -1 for the other alone, and 0 for neither. */
static int sense(struct gyre_helm helm, enum gyre_command winner, enum gyre_command other)
{
    if (helm.commands & winner)
        return 1;
    return helm.commands & other ? -1 : 0;
}

static int turning(struct gyre_helm helm)
{
    return sense(helm, GYRE_TURN_RIGHT, GYRE_TURN_LEFT);
}

static int thrusting(struct gyre_helm helm)
{
    return sense(helm, GYRE_THRUST, GYRE_REVERSE);
}

static gyre_fix turned(gyre_fix angle, gyre_fix turn)
{
    return gyre_angle_wrap(gyre_angle_wrap(angle) + turn);
}

struct gyre_orbit gyre_orbit_about(struct gyre_vec centre, gyre_fix radius)
{
    return (struct gyre_orbit){.centre = centre,
                               .radius = radius,
                               .turn_rate = GYRE_FIX(2),
                               .growth = GYRE_FIX(1),
                               .max_radius = GYRE_FIX(1024)};
}

void gyre_orbit_place(const struct gyre_orbit *orbit, struct gyre_box *body)
{
    body->position = gyre_ahead(orbit->centre, orbit->bearing, orbit->radius);
    gyre_fix turn = turning(orbit->helm) * orbit->turn_rate;
    if (turn)
        body->angle = gyre_orbit_tangent(orbit->bearing, turn > 0 ? 1 : -1);
}

void gyre_orbit_step(struct gyre_orbit *orbit, struct gyre_box *body)
{
    gyre_fix growth = sense(orbit->helm, GYRE_WIDEN, GYRE_NARROW) * orbit->growth;
    orbit->radius =
        gyre_clamp(orbit->radius + growth, 0, gyre_max(orbit->max_radius, orbit->radius));
    orbit->bearing = turned(orbit->bearing, turning(orbit->helm) * orbit->turn_rate);
    gyre_orbit_place(orbit, body);
}

gyre_fix gyre_orbit_rate(gyre_fix radius, gyre_fix speed)
{
    int64_t arc = (int64_t)speed * DEGREES_PER_RADIAN / GYRE_ONE;
    return (gyre_fix)wide_clamp(arc * GYRE_ONE / gyre_max(radius, 1), GYRE_FULL_TURN);
}

gyre_fix gyre_orbit_tangent(gyre_fix bearing, int direction)
{
    return turned(bearing, direction * GYRE_QUARTER_TURN);
}

struct gyre_driver gyre_driver_default(void)
{
    return (struct gyre_driver){
        .turn_rate = GYRE_FIX(5), .speed = GYRE_FIX(2), .least_part = GYRE_FIX(0.5)};
}

static struct gyre_vec stride(const struct gyre_driver *driver, gyre_fix heading, gyre_fix distance)
{
    struct gyre_vec parts = gyre_vec_polar(heading, thrusting(driver->helm) * distance);
    return (struct gyre_vec){abs(parts.x) < driver->least_part ? 0 : parts.x,
                             abs(parts.y) < driver->least_part ? 0 : parts.y};
}

static gyre_fix moved(gyre_fix position, gyre_fix by)
{
    return (gyre_fix)wide_clamp((int64_t)position + by, GYRE_MOTION_RANGE);
}

unsigned gyre_driver_step(const struct gyre_driver *driver, struct gyre_box *body,
                          const struct gyre_walls *walls)
{
    gyre_fix turn = turning(driver->helm) * driver->turn_rate, distance = driver->speed;
    if (!walls) {
        body->angle = turned(body->angle, turn);
        struct gyre_vec step = stride(driver, body->angle, distance);
        body->position =
            (struct gyre_vec){moved(body->position.x, step.x), moved(body->position.y, step.y)};
        return 0;
    }

    bool blocked = !gyre_walls_turn(walls, body, turn);
    if (blocked && thrusting(driver->helm)) {
        distance -= gyre_walls_make_room(walls, body, turn, distance);
        blocked = !gyre_walls_turn(walls, body, turn);
    }
    return gyre_walls_slide(walls, body, stride(driver, body->angle, distance)) |
           (blocked ? GYRE_STOPPED_TURN : 0);
}

struct gyre_thruster gyre_thruster_default(void)
{
    return (struct gyre_thruster){.turn_rate = GYRE_FIX(3),
                                  .thrust = GYRE_FIX(0.3),
                                  .friction = GYRE_FIX(0.05),
                                  .top_speed = GYRE_FIX(8192)};
}

/* Multiplies by the short decimal that GYRE_FIX made the constant from, if there is one. */
static int64_t times_as_written(int64_t value, gyre_fix constant)
{
    const int64_t places = 10000;
    int64_t decimal = divide_down(constant * places + GYRE_ONE / 2, GYRE_ONE);
    if (divide_down(decimal * GYRE_ONE + places / 2, places) == constant)
        return value * decimal / places;
    return value * constant / GYRE_ONE;
}

/* A number is kept as the nearest gyre_fix, and a carry of the rest. */
static void split(int64_t fine, gyre_fix *nearest, int32_t *carry)
{
    *nearest = fine_round(fine);
    *carry = (int32_t)(fine - fine_of(*nearest));
}

static void change_speed(gyre_fix *speed, int32_t *carry, int64_t gain, gyre_fix loss)
{
    split(times_as_written(fine_of(*speed) + *carry + gain, GYRE_ONE - loss), speed, carry);
}

static void travel(gyre_fix *position, int32_t *carry, gyre_fix speed, int32_t speed_carry)
{
    int64_t reached = fine_of(*position) + *carry + fine_of(speed) + speed_carry;
    split(wide_clamp(reached, fine_of(GYRE_MOTION_RANGE)), position, carry);
}

void gyre_thruster_step(struct gyre_thruster *thruster, struct gyre_box *body)
{
    int push = thrusting(thruster->helm);
    gyre_fix thrust = push * thruster->thrust, loss = push ? thruster->drag : thruster->friction;
    struct wide_vec heading = gyre_fine_direction(body->angle);
    struct gyre_vec *velocity = &thruster->velocity, *carry = &thruster->velocity_carry;
    change_speed(&velocity->x, &carry->x, times_as_written(heading.x, thrust), loss);
    change_speed(&velocity->y, &carry->y, times_as_written(heading.y, thrust), loss);
    const struct gyre_vec rest = {0, 0};
    if (!gyre_vec_within(rest, *velocity, thruster->top_speed)) {
        *velocity = gyre_toward(rest, *velocity, thruster->top_speed);
        *carry = rest;
    }

    body->angle = turned(body->angle, turning(thruster->helm) * thruster->turn_rate);
    travel(&body->position.x, &thruster->position_carry.x, velocity->x, carry->x);
    travel(&body->position.y, &thruster->position_carry.y, velocity->y, carry->y);
}

struct gyre_vec gyre_accelerate(struct gyre_vec velocity, struct gyre_vec thrust, gyre_fix friction)
{
    return gyre_vec_scale(gyre_vec_add(velocity, thrust), GYRE_ONE - friction);
}

struct gyre_flyer gyre_flyer_default(void)
{
    return (struct gyre_flyer){.gravity = GYRE_FIX(0.125),
                               .lift = GYRE_FIX(0.125),
                               .top_speed = GYRE_FIX(5),
                               .max_tilt = GYRE_QUARTER_TURN};
}

void gyre_flyer_step(struct gyre_flyer *flyer, struct gyre_box *body)
{
    gyre_fix pull = thrusting(flyer->helm) > 0 ? -flyer->lift : flyer->gravity;
    flyer->speed = gyre_clamp(flyer->speed + pull, -flyer->top_speed, flyer->top_speed);
    body->position.y = moved(body->position.y, flyer->speed);
    body->angle = gyre_angle_wrap(gyre_tilt(flyer->speed, flyer->top_speed, flyer->max_tilt));
}

gyre_fix gyre_tilt(gyre_fix speed, gyre_fix full_speed, gyre_fix max_tilt)
{
    return (gyre_fix)wide_clamp((int64_t)speed * max_tilt / gyre_max(full_speed, 1), abs(max_tilt));
}

static gyre_fix wrapped(gyre_fix value, int start, int length, gyre_fix margin)
{
    gyre_fix low = gyre_from_int(start), high = gyre_from_int(start + length);
    if (value > high + margin)
        return low;
    return value < low - margin ? high : value;
}

struct gyre_vec gyre_wrap(struct gyre_vec position, struct gyre_rect area, gyre_fix margin)
{
    return (struct gyre_vec){wrapped(position.x, area.x, area.width, margin),
                             wrapped(position.y, area.y, area.height, margin)};
}

struct gyre_vec gyre_ahead(struct gyre_vec from, gyre_fix heading, gyre_fix distance)
{
    return gyre_vec_add(from, gyre_vec_polar(heading, distance));
}

struct gyre_vec gyre_toward(struct gyre_vec from, struct gyre_vec to, gyre_fix limit)
{
    if (gyre_vec_within(from, to, limit))
        return to;
    return gyre_ahead(from, gyre_bearing(from, to), limit);
}

gyre_fix gyre_bearing(struct gyre_vec from, struct gyre_vec to)
{
    return gyre_vec_angle(gyre_vec_sub(to, from));
}

gyre_fix gyre_distance(struct gyre_vec from, struct gyre_vec to)
{
    return gyre_vec_length(gyre_vec_sub(to, from));
}

gyre_fix gyre_off_course(struct gyre_vec from, gyre_fix heading, struct gyre_vec to)
{
    return gyre_angle_between(heading, gyre_bearing(from, to));
}

gyre_fix gyre_along(struct gyre_vec velocity, gyre_fix heading)
{
    return gyre_vec_rotate(velocity, -heading).x;
}
