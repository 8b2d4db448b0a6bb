#include "game/storm/mine.h"

#include "game/enemy.h"
#include "game/pool.h"

enum {
    SPLIT_SPEEDUP = GYRE_FIX(1.3),
    LEAST_SPLAY = GYRE_FIX(35),
    MOST_SPLAY = GYRE_FIX(80),
    MAGNET_TURN = GYRE_FIX(0.45), /* of a small one, toward a craft */
};

static const struct build {
    int radius, health, points;
} builds[MINE_SIZES] = {
    [MINE_SMALL] = {9, 1, 100},
    [MINE_MEDIUM] = {15, 4, 400},
    [MINE_LARGE] = {22, 8, 1000},
};

struct enemy *mine_add(struct game *game, struct mine_order order, struct gyre_vec at,
                       gyre_fix heading)
{
    struct enemy *mine = enemy_add(game, ENEMY_MINE);
    if (!mine)
        return NULL;
    mine->at = camera_keep(&game->camera, at, 0);
    mine->heading = gyre_angle_wrap(heading);
    mine->speed = order.speed;
    mine->cargo = order.cargo;
    mine->radius = builds[order.size].radius;
    mine->health = builds[order.size].health;
    mine->points = builds[order.size].points;
    return mine;
}

enum mine_size mine_size_of(const struct enemy *mine)
{
    enum mine_size size = MINE_SMALL;
    while (size < MINE_LARGE && builds[size].radius < mine->radius)
        size++;
    return size;
}

int mines_weight(const struct game *game)
{
    int weight = 0;
    foreach (mine, game->enemies)
        weight += mine->locked ? 0 : 1 << mine_size_of(mine);
    return weight;
}

void mines_scuttle(struct game *game)
{
    foreach (mine, game->enemies) {
        mine->locked = true;
        mine->cargo = PICKUP_NONE;
        enemy_destroy(game, mine);
    }
}

static void move(struct game *game, struct enemy *mine, struct gyre_vec quarry)
{
    if (mine_size_of(mine) == MINE_SMALL) {
        gyre_fix bearing = gyre_bearing(mine->at, camera_nearest(&game->camera, mine->at, quarry));
        mine->heading = gyre_angle_toward(mine->heading, bearing, MAGNET_TURN);
    }
    mine->at = camera_keep(&game->camera, gyre_ahead(mine->at, mine->heading, mine->speed), 0);
}

static void split(struct game *game, const struct enemy *mine)
{
    enum mine_size size = mine_size_of(mine);
    if (mine->locked || size == MINE_SMALL)
        return;
    struct mine_order half = {size - 1, gyre_mul(mine->speed, SPLIT_SPEEDUP), PICKUP_NONE};
    for (int side = -1; side <= 1; side += 2) {
        gyre_fix splay = gyre_random_between(&game->random, LEAST_SPLAY, MOST_SPLAY);
        /* Each starts within the old one, so neither can appear on a craft that was clear. */
        gyre_fix apart = gyre_from_int(mine->radius - builds[half.size].radius) * 2 / 3;
        mine_add(game, half, gyre_ahead(mine->at, mine->heading + side * GYRE_QUARTER_TURN, apart),
                 mine->heading + side * splay);
    }
    cue_at(game, CUE_MINE_SPLIT, mine->at);
}

const struct enemy_type mine_type = {
    .name = "mine",
    .habitat = HABITAT_AIR,
    .rams = true,
    .move = move,
    .destroyed = split,
};
