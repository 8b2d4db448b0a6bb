/* Prowls its route as a shadow that nothing can touch, boils up, launches a pair of homing missiles
 * and dives again. */
#include "game/enemies/missile.h"
#include "game/enemy.h"

enum {
    DIVED_SPEED = GYRE_FIX(0.5),
    SURFACED_SPEED = GYRE_FIX(0.25),
    HULL_TURN = GYRE_FIX(1.2),
    SURFACING_MARGIN = 24, /* how far inside the edge it must be for its routine to go on */
    LURKING_TICKS = 20,
    UP_TICKS = SECONDS(4),
    CYCLE_TICKS = LURKING_TICKS + UP_TICKS + SECONDS(2),
    LAUNCH_GAP = 20,
    LAUNCH_SPLAY = GYRE_FIX(55),
};

static void move(struct game *game, struct enemy *sub, struct gyre_vec quarry)
{
    (void)quarry;
    if (!sub->cycle)
        sub->depth = FULL_DEPTH;
    /* It stays up to finish an attack, and a ring holds it up. */
    if (camera_sees(&game->camera, sub->at, -SURFACING_MARGIN) && !enemy_attacking(sub) &&
        !sub->ringed && !sub->locked)
        sub->cycle = (sub->cycle + 1) % CYCLE_TICKS;
    bool rising = sub->cycle >= LURKING_TICKS && sub->cycle < LURKING_TICKS + UP_TICKS;
    if (rising && sub->depth == FULL_DEPTH)
        cue_at(game, CUE_SURFACING, sub->at);
    sub->depth = gyre_clamp(sub->depth + (rising ? -1 : 1), 0, FULL_DEPTH);
    if (sub->depth == AWASH_DEPTH)
        cue_at(game, CUE_SPLASH, sub->at);
    sub->hidden = sub->depth >= AWASH_DEPTH;
    if (sub->hidden)
        sub->reload = submarine_type.first_reload;
    enemy_follow_route(game, sub, sub->hidden ? DIVED_SPEED : SURFACED_SPEED, HULL_TURN);
}

static void attack(struct game *game, struct enemy *sub, struct gyre_vec quarry, int tick)
{
    if (tick % LAUNCH_GAP == 0)
        enemy_missile_launch(game, sub,
                             gyre_bearing(sub->at, quarry) + (tick ? LAUNCH_SPLAY : -LAUNCH_SPLAY));
}

const struct enemy_type submarine_type = {
    .name = "submarine",
    .habitat = HABITAT_WATER,
    .health = 44,
    .radius = 22,
    .points = 1000,
    .mighty = true,
    .bristles = true,
    .trails = true,
    .wreck = SINKING_TICKS,
    .first_reload = 20,
    .reload = CYCLE_TICKS,
    .volley = LAUNCH_GAP + 1,
    .move = move,
    .attack = attack,
};
