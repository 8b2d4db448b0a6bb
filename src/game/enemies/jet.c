/* Makes one fast pass, banking across the middle of the screen, and takes one shot if a craft is
 * ahead of it. It is frail, but it comes in numbers. */
#include "game/enemy.h"

#include <stdlib.h>

enum {
    SPEED = GYRE_FIX(2.6),
    BANK_TURN = GYRE_FIX(1),
    BANK_TICKS = 70,
    BULLET_SPEED = GYRE_FIX(1.5),
    GUN_ARC = GYRE_FIX(45),
};

static void move(struct game *game, struct enemy *jet, struct gyre_vec quarry)
{
    (void)quarry;
    bool banking = enemy_pass_station(jet) && jet->on_station <= BANK_TICKS;
    enemy_fly(jet, jet->heading + (banking ? jet->side * BANK_TURN : 0), SPEED);
    if (jet->on_station == 1)
        cue_at(game, CUE_JET_PASS, jet->at);
}

static void attack(struct game *game, struct enemy *jet, struct gyre_vec quarry, int tick)
{
    (void)tick;
    if (abs(gyre_off_course(jet->at, jet->heading, quarry)) <= GUN_ARC)
        enemy_fire(game, jet, gyre_bearing(jet->at, quarry), BULLET_SPEED, ROUND_LIGHT);
}

const struct enemy_type jet_type = {
    .name = "jet",
    .habitat = HABITAT_AIR,
    .health = 2,
    .radius = 16,
    .points = 100,
    .fleeting = true,
    .wreck = FALLING_TICKS,
    .first_reload = 8,
    .reload = SECONDS(10),
    .volley = 1,
    .move = move,
    .attack = attack,
};
