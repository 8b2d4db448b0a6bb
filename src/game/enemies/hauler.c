/* An unarmed cargo helicopter that ambles across the screen. Once hit, it swerves and runs. */
#include "game/enemy.h"

enum {
    CRUISING_SPEED = GYRE_FIX(0.9),
    RUNNING_SPEED = GYRE_FIX(1.3),
    SWERVE = GYRE_FIX(0.7),
    SWERVE_TICKS = 60,
};

static void move(struct game *game, struct enemy *hauler, struct gyre_vec quarry)
{
    (void)game, (void)quarry;
    bool alarmed = hauler->health < hauler_type.health;
    bool swerving = enemy_pass_station(hauler) && alarmed && ++hauler->cycle < SWERVE_TICKS;
    /* Toward the middle, so that it is not lost over the edge at once. */
    enemy_fly(hauler, hauler->heading + (swerving ? hauler->side * SWERVE : 0),
              alarmed ? RUNNING_SPEED : CRUISING_SPEED);
}

const struct enemy_type hauler_type = {
    .name = "hauler",
    .habitat = HABITAT_AIR,
    .health = 16,
    .radius = 22,
    .points = 500,
    .wreck = FALLING_TICKS,
    .move = move,
};
