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
    if (jet->on_station || gyre_along(gyre_vec_sub(jet->station, jet->at), jet->heading) <= 0)
        jet->on_station++;

    struct gyre_driver pilot = {.turn_rate = BANK_TURN, .speed = SPEED};
    gyre_helm_start(&pilot.helm, GYRE_THRUST);
    if (jet->side && jet->on_station && jet->on_station <= BANK_TICKS)
        gyre_helm_start(&pilot.helm, jet->side > 0 ? GYRE_TURN_RIGHT : GYRE_TURN_LEFT);
    struct gyre_box body = {.position = jet->at, .angle = jet->heading};
    gyre_driver_step(&pilot, &body, NULL);
    jet->at = body.position;
    jet->heading = body.angle;
    jet->speed = SPEED;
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
    .points = 200,
    .fleeting = true,
    .first_reload = 8,
    .reload = SECONDS(10),
    .volley = 1,
    .move = move,
    .attack = attack,
};
