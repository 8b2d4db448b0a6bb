#include "game/pickups.h"

#include "game/effects.h"
#include "game/player.h"
#include "game/pool.h"

#include <gyre/motion.h>

#include <stdlib.h>

enum {
    DRIFT_ACROSS = GYRE_FIX(0.5),
    DRIFT_DOWN = GYRE_FIX(0.4),
    BOUNCE_MARGIN = 56, /* which keeps it from under the HUD */
    REEL_SPEED = GYRE_FIX(7),
};

const char *const pickup_names[PICKUP_KINDS] = {"power", "missiles", "shield", "bomb", NULL};

void pickup_drop(struct game *game, enum pickup_kind kind, struct gyre_vec at)
{
    struct pickup *pickup = pool_vacancy(game->pickups);
    if (!pickup || kind == PICKUP_NONE)
        return;
    struct gyre_vec centre = camera_centre(&game->camera);
    *pickup = (struct pickup){.live = true,
                              .kind = kind,
                              .at = camera_keep(&game->camera, at, 0),
                              .velocity = {at.x < centre.x ? DRIFT_ACROSS : -DRIFT_ACROSS,
                                           at.y < centre.y ? DRIFT_DOWN : -DRIFT_DOWN}};
    cue_at(game, CUE_PICKUP_DROPPED, at);
}

void pickups_spill(struct game *game, struct player *player)
{
    if (player->power || player->missiles)
        pickup_drop(game, player->power ? PICKUP_POWER : PICKUP_MISSILES, player->at);
    player->power = gyre_max(player->power - 1, 0);
    player->missiles = gyre_max(player->missiles - 1, 0);
}

/* What a kind of pickup adds to. */
struct stock {
    int *level;
    int most;
    enum cue cue;
};

static struct stock stock_of(struct player *player, enum pickup_kind kind)
{
    switch (kind) {
    case PICKUP_POWER:
        return (struct stock){&player->power, MAX_POWER, CUE_POWER_UP};
    case PICKUP_MISSILES:
        return (struct stock){&player->missiles, MAX_MISSILES, CUE_POWER_UP};
    case PICKUP_SHIELD:
        return (struct stock){&player->shield, 1, CUE_SHIELD_UP};
    default:
        return (struct stock){&player->bombs, MAX_BOMBS, CUE_BOMB_GAINED};
    }
}

static void collect(struct game *game, struct player *player, struct pickup *pickup)
{
    struct stock stock = stock_of(player, pickup->kind);
    pickup->live = false;
    if (*stock.level == stock.most) {
        player_award(game, player, player->at, SURPLUS_POINTS, 1);
        cue_at(game, CUE_MEDAL, player->at);
        return;
    }
    ++*stock.level;
    effect_add(game, (struct effect){.kind = EFFECT_PICKUP,
                                     .at = player->at,
                                     .seat = player_seat(game, player),
                                     .pickup = pickup->kind,
                                     .size = *stock.level});
    cue_at(game, stock.cue, player->at);
}

/* The same speed, turned back if it is heading away from `inside`. */
static gyre_fix bounced(gyre_fix speed, gyre_fix place, gyre_fix inside)
{
    if (place == inside)
        return speed;
    return place < inside ? abs(speed) : -abs(speed);
}

static void drift(const struct camera *camera, struct pickup *pickup)
{
    struct gyre_vec inside = camera_confine(camera, pickup->at, -BOUNCE_MARGIN);
    pickup->velocity.x = bounced(pickup->velocity.x, pickup->at.x, inside.x);
    pickup->velocity.y = bounced(pickup->velocity.y, pickup->at.y, inside.y);
    pickup->at = gyre_vec_add(pickup->at, pickup->velocity);
    pickup->live = ++pickup->age < PICKUP_TICKS;
}

void pickups_tick(struct game *game)
{
    const struct camera *camera = &game->camera;
    foreach (pickup, game->pickups) {
        struct player *taker = &game->players[pickup->seat];
        pickup->caught = pickup->caught && player_airborne(taker);
        if (pickup->caught) {
            struct gyre_vec craft = camera_nearest(camera, pickup->at, taker->at);
            pickup->at = camera_keep(camera, gyre_toward(pickup->at, craft, REEL_SPEED), 0);
        } else {
            drift(camera, pickup);
            const struct player *nearest = player_nearest(game, pickup->at);
            taker = nearest ? &game->players[player_seat(game, nearest)] : NULL;
        }
        if (taker && camera_within(camera, pickup->at, taker->at, PICKUP_REACH))
            collect(game, taker, pickup);
    }
}
