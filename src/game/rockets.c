#include "game/rockets.h"

#include "game/enemy.h"
#include "game/player.h"
#include "game/pool.h"

#include <string.h>

enum {
    LAUNCH_SPEED = GYRE_FIX(2.5),
    ACCELERATION = GYRE_FIX(0.15),
    TOP_SPEED = GYRE_FIX(9),
    TURN_GAIN = GYRE_FIX(0.6), /* it turns ever tighter, so it cannot circle its target */
    FUSE_RADIUS = GYRE_FIX(10),
    LEAST_SPLAY = GYRE_FIX(50),
    SPLAY_STEP = GYRE_FIX(15),
    SPLAY_STEPS = 4,
};

void rocket_launch(struct game *game, const struct player *player, struct enemy *target)
{
    struct rocket *rocket = pool_vacancy(game->rockets);
    if (!rocket) {
        enemy_destroy(game, target);
        return;
    }
    /* A salvo fans out to either side, and curls back in. */
    int slot = (int)(rocket - game->rockets), seat = player_seat(game, player);
    gyre_fix splay = LEAST_SPLAY + slot / 2 % SPLAY_STEPS * SPLAY_STEP;
    gyre_fix bearing = gyre_bearing(player->at, target->at);
    *rocket = (struct rocket){.live = true,
                              .seat = seat,
                              .at = player->at,
                              .heading = gyre_angle_wrap(bearing + (slot % 2 ? splay : -splay)),
                              .target = enemy_handle(game, target)};
    target->locked = 1 << seat;
    enemy_stand_down(target);
}

static void home(struct game *game, struct rocket *rocket, struct enemy *target)
{
    if (rocket->age % ROCKET_TRAIL_TICKS == 0) {
        memmove(rocket->trail + 1, rocket->trail, sizeof rocket->trail - sizeof *rocket->trail);
        rocket->trail[0] = rocket->at;
        rocket->trail_length = gyre_min(rocket->trail_length + 1, ROCKET_TRAIL);
    }
    rocket->heading = gyre_angle_toward(rocket->heading, gyre_bearing(rocket->at, target->at),
                                        rocket->age * TURN_GAIN);
    rocket->at = gyre_ahead(rocket->at, rocket->heading,
                            gyre_min(LAUNCH_SPEED + rocket->age * ACCELERATION, TOP_SPEED));
    if (gyre_vec_within(rocket->at, target->at, FUSE_RADIUS)) {
        enemy_destroy(game, target);
        rocket->spent = 1;
    }
}

void rockets_tick(struct game *game)
{
    foreach (rocket, game->rockets) {
        struct enemy *target = enemy_find(game, rocket->target);
        if (target)
            home(game, rocket, target);
        else if (++rocket->spent % ROCKET_TRAIL_TICKS == 0)
            rocket->live = --rocket->trail_length > 0;
        rocket->age++;
    }
}
