/* Crawls along its road with its turret following the nearest craft, and halts to fire two heavy
 * shells straight down the barrel. */
#include "game/enemy.h"

enum {
    SPEED = GYRE_FIX(0.3),
    HULL_TURN = GYRE_FIX(2),
    TURRET_TURN = GYRE_FIX(2.5),
    SHELL_SPEED = GYRE_FIX(1.6),
    SHELL_GAP = 12,
};

static void move(struct game *game, struct enemy *tank, struct gyre_vec quarry)
{
    enemy_follow_route(game, tank, enemy_attacking(tank) ? 0 : SPEED, HULL_TURN);
    enemy_train_turret(tank, quarry, TURRET_TURN);
}

static void attack(struct game *game, struct enemy *tank, struct gyre_vec quarry, int tick)
{
    (void)quarry;
    if (tick % SHELL_GAP == 0)
        enemy_fire(game, tank, tank->turret, SHELL_SPEED, ROUND_HEAVY);
}

const struct enemy_type tank_type = {
    .name = "tank",
    .habitat = HABITAT_LAND,
    .health = 24,
    .radius = 17,
    .points = 400,
    .bristles = true,
    .wreck = SMOULDERING_TICKS,
    .first_reload = 70,
    .reload = 170,
    .volley = SHELL_GAP + 1,
    .move = move,
    .attack = attack,
};
