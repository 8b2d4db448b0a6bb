/* A flying boat that takes station over the middle of the screen. By turns it hangs a rosette of
 * bullets round itself, which a ring can take before it bursts, and sweeps to one side behind aimed
 * shells. A ring only wounds it. */
#include "game/enemy.h"
#include "game/rockets.h"

enum {
    STATION_RISE = GYRE_FIX(40), /* above the middle, whichever way it came */
    SWEEP_REACH = GYRE_FIX(60),
    SWEEP_SPEED = GYRE_FIX(0.7),
    TOP_SPEED = GYRE_FIX(2.6),
    BRAKING_TICKS = 36,
    ARRIVAL_REACH = GYRE_FIX(16),
    STAY_TICKS = SECONDS(10),
    LEAVING_GAIN = GYRE_FIX(0.03),

    HEALTH = 320,
    RING_ROCKETS = 4,
    ROCKET_DAMAGE = HEALTH / 3 / RING_ROCKETS + 1, /* so that three rings are enough */

    VOLLEY = 48,
    PETALS = 8,
    PETAL_BULLETS = 2,
    PETAL_GAP = VOLLEY / PETALS,
    PETAL_ROOT = GYRE_FIX(36),
    PETAL_STEP = GYRE_FIX(13),
    ROSETTE_FUSE = SECONDS(7) / 2,
    SHELL_GAP = 16,
    SHELL_SPEED = GYRE_FIX(1.6),
};

/* `cycle` counts the attacks that it has begun, and `on_station` the time since it arrived. */
static bool making_rosette(const struct enemy *bomber)
{
    return bomber->cycle % 2;
}

static struct gyre_vec station(const struct game *game, const struct enemy *bomber)
{
    int sweeps = bomber->cycle / 2;
    struct gyre_vec middle = camera_centre(&game->camera);
    middle.y -= STATION_RISE;
    gyre_fix aside = sweeps % 2 ? SWEEP_REACH : -SWEEP_REACH;
    return gyre_ahead(middle, bomber->turret + GYRE_QUARTER_TURN, sweeps ? aside : 0);
}

static void take_rings(struct game *game, struct enemy *bomber)
{
    for (int seat = 0; seat < GYRE_SEATS; seat++)
        for (int i = 0; i < RING_ROCKETS && bomber->live && bomber->rung >> seat & 1; i++)
            rocket_strike(game, &game->players[seat], bomber, ROCKET_DAMAGE);
    bomber->rung = 0;
}

static void move(struct game *game, struct enemy *bomber, struct gyre_vec quarry)
{
    (void)quarry;
    struct gyre_vec goal = station(game, bomber);
    gyre_fix speed = gyre_distance(bomber->at, goal) / BRAKING_TICKS;
    if (bomber->on_station > STAY_TICKS && !bomber->ringed) {
        speed = gyre_min(bomber->speed + LEAVING_GAIN, TOP_SPEED);
        enemy_slip(bomber, gyre_ahead(bomber->at, bomber->turret, speed));
    } else if (bomber->on_station || gyre_vec_within(bomber->at, goal, ARRIVAL_REACH)) {
        bool held = bomber->ringed || making_rosette(bomber);
        bomber->on_station++;
        enemy_slip(bomber, gyre_toward(bomber->at, goal, held ? 0 : gyre_min(speed, SWEEP_SPEED)));
    } else {
        enemy_slip(bomber, gyre_toward(bomber->at, goal, gyre_min(speed, TOP_SPEED)));
    }
    /* It starts no attack as it comes and goes. */
    if ((!bomber->on_station || bomber->on_station > STAY_TICKS) && !enemy_attacking(bomber)) {
        bomber->reload = bomber_type.first_reload;
        bomber->crowded = 0;
    }
    take_rings(game, bomber);
}

static void hang_petal(struct game *game, const struct enemy *bomber, int tick)
{
    for (int i = 0; i < PETAL_BULLETS; i++) {
        int place = tick / PETAL_GAP * PETAL_BULLETS + i;
        enemy_hang_bullet(game, bomber, place * (GYRE_FULL_TURN / (PETALS * PETAL_BULLETS)),
                          PETAL_ROOT + i * PETAL_STEP, ROSETTE_FUSE - tick);
    }
}

static void attack(struct game *game, struct enemy *bomber, struct gyre_vec quarry, int tick)
{
    bomber->cycle += tick == 0;
    if (making_rosette(bomber) && tick % PETAL_GAP == 0)
        hang_petal(game, bomber, tick);
    else if (!making_rosette(bomber) && tick % SHELL_GAP == 0)
        enemy_fire(game, bomber, gyre_bearing(bomber->at, quarry), SHELL_SPEED, ROUND_HEAVY);
}

const struct enemy_type bomber_type = {
    .name = "bomber",
    .habitat = HABITAT_AIR,
    .health = HEALTH,
    .radius = 36,
    .points = 15000,
    .mighty = true,
    .sturdy = true,
    .bristles = true,
    .wreck = 2 * FALLING_TICKS,
    .first_reload = 6,
    .reload = 60,
    .volley = VOLLEY,
    .move = move,
    .attack = attack,
};
