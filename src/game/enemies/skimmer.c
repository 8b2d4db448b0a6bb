/* A frail hovercraft that races round its route, weaving, and now and then takes a slow pot shot.
 * In a line, each weaves where its leader did. */
#include "game/enemy.h"

enum {
    SPEED = GYRE_FIX(1.35),
    TURN = GYRE_FIX(4.5),
    REACH = GYRE_FIX(20), /* wider than its turning circle, so it never has to slow */
    WEAVE = GYRE_FIX(32),
    WEAVE_DEGREES_PER_PIXEL = 4,
    BULLET_SPEED = GYRE_FIX(1.1),
};

static void move(struct game *game, struct enemy *skimmer, struct gyre_vec quarry)
{
    struct gyre_vec waypoint = enemy_waypoint(skimmer, REACH);
    gyre_fix phase = gyre_distance(skimmer->world, waypoint) * WEAVE_DEGREES_PER_PIXEL;
    gyre_fix course = gyre_bearing(skimmer->world, waypoint) + gyre_mul(WEAVE, gyre_sin(phase));
    skimmer->course = gyre_angle_toward(skimmer->course, course, TURN);
    enemy_drive(game, skimmer, SPEED);
    skimmer->turret = gyre_bearing(skimmer->at, quarry);
}

static void attack(struct game *game, struct enemy *skimmer, struct gyre_vec quarry, int tick)
{
    (void)quarry, (void)tick;
    enemy_fire(game, skimmer, skimmer->turret, BULLET_SPEED, ROUND_LIGHT);
}

const struct enemy_type skimmer_type = {
    .name = "skimmer",
    .habitat = HABITAT_WATER,
    .health = 4,
    .radius = 12,
    .points = 100,
    .fleeting = true,
    .trails = true,
    .wreck = SINKING_TICKS / 2,
    .first_reload = 90,
    .reload = SECONDS(6),
    .volley = 1,
    .move = move,
    .attack = attack,
};
