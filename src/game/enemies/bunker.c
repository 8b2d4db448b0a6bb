/* A flak gun under a dome that turns every shot, and that opens only to fire three bursts. The gun
 * must wait for that; a ring need not. */
#include "game/enemy.h"

enum {
    TURRET_TURN = GYRE_FIX(3),
    BULLET_SPEED = GYRE_FIX(1.4),
    BURSTS = 3,
    BURST_GAP = 18,
    BRACKET = GYRE_FIX(13), /* each burst is this much nearer the mark, to either side of it */
};

static void move(struct game *game, struct enemy *bunker, struct gyre_vec quarry)
{
    enemy_drive(game, bunker, 0);
    if (!bunker->volley)
        enemy_train_turret(bunker, quarry, TURRET_TURN);
    bunker->shutter =
        gyre_clamp(bunker->shutter + (enemy_attacking(bunker) ? 1 : -1), 0, SHUTTER_TICKS);
    bunker->armoured = bunker->shutter < SHUTTER_TICKS / 2;
}

static void attack(struct game *game, struct enemy *bunker, struct gyre_vec quarry, int tick)
{
    (void)quarry;
    gyre_fix wide = (BURSTS - 1 - tick / BURST_GAP) * BRACKET;
    if (tick % BURST_GAP)
        return;
    if (wide) {
        enemy_fire(game, bunker, bunker->turret - wide, BULLET_SPEED, ROUND_LIGHT);
        enemy_fire(game, bunker, bunker->turret + wide, BULLET_SPEED, ROUND_LIGHT);
    } else {
        enemy_fire(game, bunker, bunker->turret, BULLET_SPEED, ROUND_HEAVY);
    }
}

const struct enemy_type bunker_type = {
    .name = "bunker",
    .habitat = HABITAT_LAND,
    .health = 40,
    .radius = 19,
    .points = 800,
    .bristles = true,
    .wreck = SMOULDERING_TICKS,
    .first_reload = 45,
    .reload = 190,
    .volley = BURSTS * BURST_GAP,
    .move = move,
    .attack = attack,
};
