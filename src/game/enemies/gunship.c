/* Flies in, then circles the middle of the screen facing the nearest craft and hosing a stream of
 * bullets across it. It backs off when crowded, and leaves in the end. */
#include "game/enemy.h"

enum {
    TRANSIT_SPEED = GYRE_FIX(1.8),
    CIRCLE_SPEED = GYRE_FIX(0.45),
    RETREAT_SPEED = GYRE_FIX(1.4),
    EDGE_MARGIN = 24,
    TURN = GYRE_FIX(3),
    STAY_TICKS = SECONDS(11),
    BULLET_SPEED = GYRE_FIX(1.5),
    STREAM_BULLETS = 7,
    STREAM_GAP = 5,
    STREAM_STEP = GYRE_FIX(10),
};

/* A ring holds it, or it would drag the ring along. */
static bool crowded(const struct enemy *ship, struct gyre_vec quarry)
{
    return !ship->ringed && gyre_vec_within(ship->at, quarry, POINT_BLANK);
}

static void circle(const struct game *game, struct enemy *ship, struct gyre_vec quarry)
{
    gyre_fix bearing = gyre_bearing(camera_centre(&game->camera), ship->at);
    gyre_fix course = gyre_orbit_tangent(bearing, ship->side < 0 ? -1 : 1), speed = CIRCLE_SPEED;
    if (crowded(ship, quarry)) {
        course = gyre_bearing(quarry, ship->at);
        speed = RETREAT_SPEED;
    }
    struct gyre_vec goal = gyre_ahead(ship->at, course, speed);
    enemy_slip(ship,
               gyre_toward(ship->at, camera_confine(&game->camera, goal, -EDGE_MARGIN), speed));
}

static void move(struct game *game, struct enemy *ship, struct gyre_vec quarry)
{
    gyre_fix facing = gyre_bearing(ship->at, quarry);
    if (ship->on_station > STAY_TICKS) {
        facing = gyre_bearing(camera_centre(&game->camera), ship->at);
        enemy_slip(ship, gyre_ahead(ship->at, facing, TRANSIT_SPEED));
    } else if (ship->on_station || gyre_vec_within(ship->at, ship->station, TRANSIT_SPEED) ||
               (enemy_exposed(game, ship) && crowded(ship, quarry))) {
        ship->on_station++;
        circle(game, ship, quarry);
    } else {
        enemy_slip(ship, gyre_toward(ship->at, ship->station, TRANSIT_SPEED));
    }
    /* Holding its aim through the stream lets a player get out of it. */
    if (!ship->volley)
        ship->turret = gyre_angle_toward(ship->turret, facing, TURN);
}

static void attack(struct game *game, struct enemy *ship, struct gyre_vec quarry, int tick)
{
    (void)quarry;
    gyre_fix sweep = (tick / STREAM_GAP - STREAM_BULLETS / 2) * STREAM_STEP;
    if (tick % STREAM_GAP == 0)
        enemy_fire(game, ship, ship->turret + (ship->side < 0 ? -sweep : sweep), BULLET_SPEED,
                   ROUND_LIGHT);
}

const struct enemy_type gunship_type = {
    .name = "gunship",
    .habitat = HABITAT_AIR,
    .health = 56,
    .radius = 19,
    .points = 800,
    .mighty = true,
    .bristles = true,
    .wreck = FALLING_TICKS,
    .first_reload = 40,
    .reload = 150,
    .volley = STREAM_BULLETS * STREAM_GAP,
    .move = move,
    .attack = attack,
};
