/* Never stops sailing its route, and throws a slow, wide fan to be threaded. */
#include "game/enemy.h"

enum {
    SPEED = GYRE_FIX(0.55),
    HULL_TURN = GYRE_FIX(1.5),
    TURRET_TURN = GYRE_FIX(4),
    BULLET_SPEED = GYRE_FIX(1.2),
    FAN_EACH_SIDE = 2,
    FAN_GAP = GYRE_FIX(18),
};

static void move(struct game *game, struct enemy *boat, struct gyre_vec quarry)
{
    enemy_follow_route(game, boat, SPEED, HULL_TURN);
    enemy_train_turret(boat, quarry, TURRET_TURN);
}

static void attack(struct game *game, struct enemy *boat, struct gyre_vec quarry, int tick)
{
    (void)quarry, (void)tick;
    for (int i = -FAN_EACH_SIDE; i <= FAN_EACH_SIDE; i++)
        enemy_fire(game, boat, boat->turret + i * FAN_GAP, BULLET_SPEED, ROUND_LIGHT);
}

const struct enemy_type gunboat_type = {
    .name = "gunboat",
    .habitat = HABITAT_WATER,
    .health = 32,
    .radius = 19,
    .points = 600,
    .bristles = true,
    .trails = true,
    .wreck = SINKING_TICKS,
    .first_reload = 50,
    .reload = 210,
    .volley = 1,
    .move = move,
    .attack = attack,
};
