/* Makes one fast pass, banking across the middle of the screen, and takes one shot if a craft is
 * ahead of it. It is frail, but it comes in numbers. */
#include "game/enemy.h"

#include <stdlib.h>

enum {
    SPEED = GYRE_FIX(2.6),
    BANK_TURN = GYRE_FIX(1),
    BANK_TICKS = 70,
    BULLET_SPEED = GYRE_FIX(2),
    GUN_ARC = GYRE_FIX(70),
};

static void move(struct game *game, struct enemy *jet, struct gyre_vec quarry)
{
    (void)game, (void)quarry;
    if (jet->on_station || motion_along(gyre_vec_sub(jet->station, jet->at), jet->heading) <= 0)
        jet->on_station++;
    if (jet->on_station && jet->on_station <= BANK_TICKS)
        jet->heading = gyre_angle_wrap(jet->heading + jet->side * BANK_TURN);
    jet->speed = SPEED;
    jet->at = motion_ahead(jet->at, jet->heading, SPEED);
}

static void attack(struct game *game, struct enemy *jet, struct gyre_vec quarry, int tick)
{
    (void)tick;
    if (abs(motion_offset(jet->at, jet->heading, quarry)) <= GUN_ARC)
        enemy_fire(game, jet, motion_bearing(jet->at, quarry), BULLET_SPEED, ROUND_LIGHT);
}

const struct enemy_type jet_type = {
    .name = "jet",
    .habitat = HABITAT_AIR,
    .health = 2,
    .radius = 16,
    .points = 200,
    .fleeting = true,
    .first_reload = 8,
    .reload = SECONDS(10),
    .volley = 1,
    .move = move,
    .attack = attack,
};
