#include "game/enemy.h"

#include "game/act.h"
#include "game/difficulty.h"
#include "game/effects.h"
#include "game/pickups.h"
#include "game/player.h"
#include "game/pool.h"
#include "game/timer.h"

#include <stdlib.h>

enum {
    /* Beyond the corner of the largest canvas, so a unit's timing is the same on every shape. */
    WAKING_DISTANCE = GYRE_FIX(410),
    FIRING_MARGIN = 12, /* how far inside the edge an enemy must be to attack */
    LEAVING_MARGIN = 48,
    RELOAD_SPREAD = 24, /* so that neighbours do not fire in step */
    WAYPOINT_REACH = GYRE_FIX(6),
    SHARP_TURN = GYRE_FIX(30),
    BLAST_BEYOND_RADIUS = 8,
    SINKING_TICKS = SECONDS(2),
    KILL_SHAKE = 6,
    MIGHTY_SHAKE = 14,
    MIGHTY_STOP = 3,
};

struct enemy *enemy_add(struct game *game, enum enemy_kind kind)
{
    struct enemy *enemy = pool_vacancy(game->enemies);
    if (!enemy)
        return NULL;
    *enemy = (struct enemy){
        .live = true,
        .kind = kind,
        .serial = ++game->last_serial,
        .health = enemy_types[kind]->health,
        .radius = enemy_types[kind]->radius,
        .points = enemy_types[kind]->points,
        .reload =
            enemy_types[kind]->first_reload + gyre_random_between(&game->random, 0, RELOAD_SPREAD),
    };
    return enemy;
}

struct enemy_handle enemy_handle(const struct game *game, const struct enemy *enemy)
{
    return (struct enemy_handle){(int)(enemy - game->enemies), enemy->serial};
}

struct enemy *enemy_find(struct game *game, struct enemy_handle handle)
{
    struct enemy *enemy = &game->enemies[handle.slot];
    return enemy->live && enemy->serial == handle.serial ? enemy : NULL;
}

bool enemy_exposed(const struct game *game, const struct enemy *enemy)
{
    return !enemy->locked && !enemy->hidden && camera_sees(&game->camera, enemy->at, 0);
}

bool enemy_flies(const struct enemy *enemy)
{
    return enemy_types[enemy->kind]->habitat == HABITAT_AIR;
}

int enemy_points(const struct enemy *enemy)
{
    return enemy->worthless ? 0 : enemy->points;
}

gyre_fix enemy_ramming_radius(const struct enemy *enemy)
{
    return gyre_from_int(enemy->radius) * 2 / 3;
}

void enemy_destroy(struct game *game, struct enemy *enemy)
{
    const struct enemy_type *type = enemy_types[enemy->kind];
    struct effect effect = {.at = enemy->at,
                            .grounded = !enemy_flies(enemy),
                            .heading = enemy->heading,
                            .size = enemy->radius + BLAST_BEYOND_RADIUS,
                            .enemy = enemy->kind};
    if (effect.grounded && enemy->kind < ENEMY_KINDS) {
        struct effect wreck = effect;
        wreck.kind = EFFECT_WRECK;
        wreck.lifetime = type->habitat == HABITAT_WATER ? SINKING_TICKS : 0;
        effect_add(game, wreck);
    }
    if (type->habitat == HABITAT_WATER) {
        effect.kind = EFFECT_SPLASH;
        effect_add(game, effect);
    }
    effect.kind = EFFECT_EXPLOSION;
    effect.size += type->mighty ? BLAST_BEYOND_RADIUS : 0;
    effect_add(game, effect);
    if (type->mighty)
        effect_jolt(game, MIGHTY_SHAKE, MIGHTY_STOP);
    else if (!type->fleeting)
        effect_jolt(game, KILL_SHAKE, 0);
    pickup_drop(game, enemy->cargo, enemy->at);
    enemy->live = false;
    struct enemy remains = *enemy;
    if (type->destroyed)
        type->destroyed(game, &remains);
}

void enemy_stand_down(struct enemy *enemy)
{
    if (enemy_attacking(enemy))
        enemy->reload = enemy_types[enemy->kind]->reload;
    enemy->warning = enemy->volley = 0;
}

bool enemy_attacking(const struct enemy *enemy)
{
    return enemy->warning || enemy->volley;
}

void enemy_fire(struct game *game, const struct enemy *enemy, gyre_fix heading, gyre_fix speed,
                enum round round)
{
    struct bullet *bullet = pool_vacancy(game->bullets);
    if (!bullet)
        return;
    *bullet = (struct bullet){
        .live = true,
        .heavy = round == ROUND_HEAVY,
        .worthless = enemy->worthless,
        .at = gyre_ahead(enemy->at, heading, gyre_from_int(enemy->radius)),
        .velocity = gyre_vec_polar(heading, speed),
    };
    effect_add(game, (struct effect){.kind = EFFECT_MUZZLE,
                                     .at = bullet->at,
                                     .heading = gyre_angle_wrap(heading)});
}

void enemy_follow_route(const struct game *game, struct enemy *enemy, gyre_fix speed, gyre_fix turn)
{
    const struct route *route = &enemy->route;
    enemy->speed = 0;
    if (route->length > 1 && speed) {
        if (gyre_vec_within(enemy->world, route->points[enemy->waypoint], WAYPOINT_REACH))
            enemy->waypoint = (enemy->waypoint + 1) % route->length;
        gyre_fix bearing = gyre_bearing(enemy->world, route->points[enemy->waypoint]);
        enemy->course = gyre_angle_toward(enemy->course, bearing, turn);
        /* Slowing for a sharp turn keeps it on its road, and from circling a point for ever. */
        bool sharp = abs(gyre_angle_between(enemy->course, bearing)) > SHARP_TURN;
        enemy->speed = sharp ? speed / 4 : speed;
        enemy->world = gyre_ahead(enemy->world, enemy->course, enemy->speed);
    }
    enemy->at = camera_to_canvas(&game->camera, enemy->world);
    enemy->heading = camera_angle_to_canvas(&game->camera, enemy->course);
}

void enemy_train_turret(struct enemy *enemy, struct gyre_vec quarry, gyre_fix turn)
{
    enemy->turret = gyre_angle_toward(enemy->turret, gyre_bearing(enemy->at, quarry), turn);
}

bool enemy_may_fire(const struct game *game, const struct enemy *enemy)
{
    const struct player *quarry = player_nearest(game, enemy->at);
    return quarry && !enemy->ringed && !enemy->locked && !enemy->hidden && act_fighting(game) &&
           camera_sees(&game->camera, enemy->at, -FIRING_MARGIN) &&
           !gyre_vec_within(enemy->at, quarry->at, POINT_BLANK);
}

/* Reloads, announces, attacks, and round again. */
static void work_weapon(struct game *game, struct enemy *enemy, const struct player *quarry)
{
    const struct enemy_type *type = enemy_types[enemy->kind];
    if (!quarry || !enemy_may_fire(game, enemy)) {
        enemy_stand_down(enemy);
        return;
    }
    if (count_down(&enemy->warning))
        enemy->volley = type->volley;
    if (difficulty_reloading(game) && count_down(&enemy->reload))
        enemy->warning = WARNING_TICKS;
    if (enemy->volley) {
        type->attack(game, enemy, quarry->at, type->volley - enemy->volley);
        if (count_down(&enemy->volley))
            enemy->reload = type->reload;
    }
}

void enemies_tick(struct game *game)
{
    foreach (enemy, game->enemies) {
        const struct enemy_type *type = enemy_types[enemy->kind];
        if (enemy->route.length && !gyre_vec_within(enemy->world, game->flown, WAKING_DISTANCE)) {
            enemy_follow_route(game, enemy, 0, 0);
            continue;
        }
        const struct player *quarry = player_nearest(game, enemy->at);
        enemy->age++;
        count_down(&enemy->flash);
        if (type->move)
            type->move(game, enemy, quarry ? quarry->at : player_entrance(game, 0));
        if (type->attack)
            work_weapon(game, enemy, quarry);
        if (type->rams && enemy_exposed(game, enemy) &&
            players_strike(game, enemy->at, enemy_ramming_radius(enemy)))
            enemy_destroy(game, enemy);
        if (enemy->on_station && !enemy->locked &&
            !camera_sees(&game->camera, enemy->at, LEAVING_MARGIN))
            enemy->live = false;
    }
}
