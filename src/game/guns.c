#include "game/guns.h"

#include "game/act.h"
#include "game/effects.h"
#include "game/enemy.h"
#include "game/player.h"
#include "game/pool.h"
#include "game/timer.h"

#include <stdlib.h>

enum {
    BURST_TICKS = 3 * GUN_RELOAD, /* so that four taps a second keep up the full rate */
    SHOT_SPEED = GYRE_FIX(9),
    SHOT_RADIUS = 3,
    NOSE_LENGTH = GYRE_FIX(14),
    BARREL_OFFSET = GYRE_FIX(5),
    AIM_CONE = GYRE_FIX(26), /* a little more than the bend, which still clips such a target */
    AIM_RANGE = GYRE_FIX(320),
    DOOR_RANGE = GYRE_FIX(130),
    FLASH_TICKS = 3,
};

/* The nearest enemy within a range, and within `cone` degrees of the nose. */
static const struct enemy *pick_target(const struct game *game, const struct player *player,
                                       gyre_fix range, gyre_fix cone)
{
    const struct enemy *target = NULL;
    foreach (enemy, game->enemies)
        if (enemy_exposed(game, enemy) && gyre_vec_within(player->at, enemy->at, range) &&
            abs(gyre_off_course(player->at, player->heading, enemy->at)) <= cone) {
            target = enemy;
            range = gyre_distance(player->at, enemy->at);
        }
    return target;
}

static void add_shot(struct game *game, const struct player *player, struct gyre_vec at,
                     gyre_fix heading, bool from_door)
{
    struct shot *shot = pool_vacancy(game->shots);
    if (shot)
        *shot = (struct shot){.live = true,
                              .seat = player_seat(game, player),
                              .from_door = from_door,
                              .at = at,
                              .velocity = gyre_vec_polar(heading, SHOT_SPEED),
                              .heading = heading};
}

static void fire_nose_gun(struct game *game, struct player *player)
{
    const struct enemy *target = pick_target(game, player, AIM_RANGE, AIM_CONE);
    struct gyre_vec nose = gyre_ahead(player->at, player->heading, NOSE_LENGTH);
    gyre_fix aim = player->heading;
    if (target)
        aim = gyre_angle_toward(aim, gyre_bearing(player->at, target->at), MAX_AIM_BEND);
    add_shot(game, player, gyre_ahead(nose, aim - GYRE_QUARTER_TURN, BARREL_OFFSET), aim, false);
    add_shot(game, player, gyre_ahead(nose, aim + GYRE_QUARTER_TURN, BARREL_OFFSET), aim, false);
    player->reload = GUN_RELOAD;
    player->muzzle = FLASH_TICKS;
}

static void fire_door_gun(struct game *game, struct player *player)
{
    const struct enemy *target = pick_target(game, player, DOOR_RANGE, GYRE_HALF_TURN);
    /* What a ring is about to catch is worth more alive. */
    if (!target || target->ringed)
        return;
    player->door_aim = gyre_bearing(player->at, target->at);
    add_shot(game, player, player->at, player->door_aim, true);
    player->door_reload = DOOR_RELOAD / player->passengers;
    player->door_muzzle = FLASH_TICKS;
}

void guns_tick(struct game *game, struct player *player)
{
    count_down(&player->burst);
    count_down(&player->reload);
    count_down(&player->muzzle);
    count_down(&player->door_reload);
    count_down(&player->door_muzzle);
    if (!act_fighting(game))
        return;
    if (player->pressed & GYRE_BUTTON_FIRE)
        player->burst = BURST_TICKS;
    if (!player->reload && (player->burst || player->held & GYRE_BUTTON_FIRE))
        fire_nose_gun(game, player);
    if (!player->door_reload && player->passengers)
        fire_door_gun(game, player);
}

static void strike(struct game *game, const struct shot *shot, struct enemy *enemy)
{
    struct player *player = &game->players[shot->seat];
    effect_add(game, (struct effect){.kind = EFFECT_SPARK,
                                     .at = shot->at,
                                     .heading = shot->heading,
                                     .seat = shot->seat});
    if (enemy->armoured)
        return;
    enemy->flash = FLASH_TICKS;
    if (--enemy->health > 0)
        return;
    enemy_destroy(game, enemy);
    player->tally.kills++;
    player_award(game, player, enemy->at, enemy_points(enemy), 1);
    player_charge(game, player, CHARGE_PER_KILL);
}

static struct enemy *struck_by(struct game *game, const struct shot *shot)
{
    foreach (enemy, game->enemies) {
        gyre_fix reach = gyre_from_int(enemy->radius + SHOT_RADIUS);
        if (gyre_vec_within(shot->at, enemy->at, reach) && enemy_exposed(game, enemy))
            return enemy;
    }
    return NULL;
}

void shots_tick(struct game *game)
{
    foreach (shot, game->shots) {
        shot->at = gyre_vec_add(shot->at, shot->velocity);
        struct enemy *enemy = struck_by(game, shot);
        if (enemy)
            strike(game, shot, enemy);
        shot->live = !enemy && camera_sees(&game->camera, shot->at, gyre_floor(SHOT_SPEED));
    }
}
