/* The ways in which enemies move. */
#include "game/enemy.h"

#include <stdlib.h>
#include <string.h>

enum {
    WAYPOINT_REACH = GYRE_FIX(6),
    BUOY_REACH = GYRE_FIX(24),
    SHARP_TURN = GYRE_FIX(30),
    BANKING_SLIP = GYRE_FIX(0.3), /* the least sideways speed at which an aircraft leans */
    FLEEING_TURN = GYRE_FIX(2.5),
    FLEEING_GAIN = GYRE_FIX(0.04),
    FLEEING_SPEED = GYRE_FIX(3),
};

static int sign(gyre_fix value)
{
    return (value > 0) - (value < 0);
}

struct gyre_vec enemy_waypoint(struct enemy *enemy, gyre_fix reach)
{
    const struct route *route = &enemy->route;
    if (gyre_vec_within(enemy->world, route->points[enemy->waypoint], reach))
        enemy->waypoint = (enemy->waypoint + 1) % route->length;
    return route->points[enemy->waypoint];
}

void enemy_drive(const struct game *game, struct enemy *enemy, gyre_fix speed)
{
    enemy->speed = speed;
    if (speed)
        enemy->world = gyre_ahead(enemy->world, enemy->course, speed);
    enemy->at = camera_to_canvas(&game->camera, enemy->world);
    enemy->heading = camera_angle_to_canvas(&game->camera, enemy->course);
}

void enemy_follow_route(const struct game *game, struct enemy *enemy, gyre_fix speed, gyre_fix turn)
{
    if (enemy->route.length < 2 || !speed) {
        enemy_drive(game, enemy, 0);
        return;
    }
    bool afloat = enemy_types[enemy->kind]->habitat == HABITAT_WATER;
    gyre_fix bearing =
        gyre_bearing(enemy->world, enemy_waypoint(enemy, afloat ? BUOY_REACH : WAYPOINT_REACH));
    enemy->course = gyre_angle_toward(enemy->course, bearing, turn);
    /* Slowing for a sharp turn keeps it on its road, and from circling a point for ever. A boat
     * keeps its way on, and comes round in an arc. */
    bool sharp = abs(gyre_angle_between(enemy->course, bearing)) > SHARP_TURN;
    enemy_drive(game, enemy, sharp && !afloat ? speed / 4 : speed);
}

void enemy_train_turret(struct enemy *enemy, struct gyre_vec quarry, gyre_fix turn)
{
    enemy->turret = gyre_angle_toward(enemy->turret, gyre_bearing(enemy->at, quarry), turn);
}

void enemy_fly(struct enemy *enemy, gyre_fix heading, gyre_fix speed)
{
    enemy->bank = sign(gyre_angle_between(enemy->heading, heading));
    enemy->heading = gyre_angle_wrap(heading);
    enemy->speed = speed;
    enemy->at = gyre_ahead(enemy->at, heading, speed);
}

void enemy_slip(struct enemy *enemy, struct gyre_vec to)
{
    struct gyre_vec step = gyre_vec_sub(to, enemy->at);
    enemy->bank = sign(gyre_along(step, enemy->turret + GYRE_QUARTER_TURN) / BANKING_SLIP);
    enemy->heading = gyre_vec_angle(step);
    enemy->speed = gyre_vec_length(step);
    enemy->at = to;
}

bool enemy_pass_station(struct enemy *enemy)
{
    if (enemy->on_station ||
        gyre_along(gyre_vec_sub(enemy->station, enemy->at), enemy->heading) <= 0)
        enemy->on_station++;
    return enemy->on_station;
}

void enemy_flee(const struct game *game, struct enemy *enemy)
{
    gyre_fix away = gyre_bearing(camera_centre(&game->camera), enemy->at);
    if (!enemy_flies(enemy)) /* to one side, since astern is the land that the course has left */
        away = gyre_cos(away) < 0 ? GYRE_HALF_TURN : 0;
    gyre_fix heading = gyre_angle_toward(enemy->heading, away, FLEEING_TURN);
    gyre_fix speed = gyre_min(enemy->speed + FLEEING_GAIN, FLEEING_SPEED);
    if (enemy_flies(enemy)) {
        enemy_fly(enemy, heading, speed);
    } else {
        enemy->course = gyre_angle_wrap(heading + game->camera.angle);
        enemy_drive(game, enemy, speed);
    }
}

void enemy_lay_trail(const struct game *game, struct enemy *enemy)
{
    struct enemy_trail *trail = &enemy->trail;
    struct gyre_vec here =
        enemy_flies(enemy) ? camera_to_world(&game->camera, enemy->at) : enemy->world;
    if (trail->laid) {
        if (gyre_vec_within(trail->points[0], here, gyre_from_int(ENEMY_TRAIL_GAP)))
            return;
        here = gyre_toward(trail->points[0], here, gyre_from_int(ENEMY_TRAIL_GAP));
    }
    memmove(trail->points + 1, trail->points, sizeof trail->points - sizeof *trail->points);
    trail->points[0] = here;
    trail->laid++;
}
