/* Homes on the nearest craft, more slowly than a craft flies and in wide turns, until its fuel is
 * gone. One shot brings it down. */
#include "game/enemies/missile.h"

#include "game/effects.h"
#include "game/enemy.h"

enum {
    LAUNCH_SPEED = GYRE_FIX(0.4),
    GAIN = GYRE_FIX(0.02),
    TOP_SPEED = GYRE_FIX(1.5),
    TURN = GYRE_FIX(1.4),
    ARMING_TICKS = 24, /* for which it flies straight, so that a pair fans out */
};

void enemy_missile_launch(struct game *game, const struct enemy *launcher, gyre_fix heading)
{
    struct enemy *missile = enemy_add(game, ENEMY_MISSILE);
    if (!missile)
        return;
    missile->at = launcher->at;
    missile->heading = gyre_angle_wrap(heading);
    missile->speed = LAUNCH_SPEED;
    missile->worthless = launcher->worthless;
    missile->on_station = 1;
    effect_add(game, (struct effect){
                         .kind = EFFECT_MUZZLE, .at = missile->at, .heading = missile->heading});
    cue_at(game, CUE_ENEMY_MISSILE, missile->at);
}

static void move(struct game *game, struct enemy *missile, struct gyre_vec quarry)
{
    /* It does not turn back from off the screen, and a ring blinds it. */
    bool homing = missile->age > ARMING_TICKS && missile->age < ENEMY_MISSILE_FUEL &&
                  enemy_exposed(game, missile) && !missile->ringed;
    gyre_fix bearing = gyre_bearing(missile->at, quarry);
    enemy_fly(missile, gyre_angle_toward(missile->heading, bearing, homing ? TURN : 0),
              gyre_min(missile->speed + GAIN, TOP_SPEED));
}

const struct enemy_type missile_type = {
    .name = "missile",
    .habitat = HABITAT_AIR,
    .health = 1,
    .radius = 8,
    .points = 100,
    .fleeting = true,
    .rams = true,
    .trails = true,
    .move = move,
};
