#include "game/player.h"

#include "game/act.h"
#include "game/bullets.h"
#include "game/difficulty.h"
#include "game/effects.h"
#include "game/guns.h"
#include "game/ring.h"
#include "game/steering.h"
#include "game/survivors.h"
#include "game/timer.h"

#include <gyre/motion.h>

enum {
    UP = 3 * GYRE_QUARTER_TURN,
    ENTRANCE_BELOW_CENTRE = 90,
    ENTRANCE_BESIDE_CENTRE = 40,
    CRASH_RADIUS = 40,
    CRASH_SHAKE = 24,
    CRASH_STOP = 6,
};

bool player_airborne(const struct player *player)
{
    return player->phase == PLAYER_FLYING || player->phase == PLAYER_ORBITING;
}

int player_seat(const struct game *game, const struct player *player)
{
    return (int)(player - game->players);
}

struct gyre_vec player_entrance(const struct game *game, int seat)
{
    int beside = seat ? ENTRANCE_BESIDE_CENTRE : -ENTRANCE_BESIDE_CENTRE;
    struct gyre_vec offset = {gyre_from_int(beside), gyre_from_int(ENTRANCE_BELOW_CENTRE)};
    return gyre_vec_add(camera_centre(&game->camera), offset);
}

const struct player *player_nearest(const struct game *game, struct gyre_vec at)
{
    const struct player *nearest = NULL;
    for (const struct player *player = game->players; player < game->players + GYRE_SEATS; player++)
        if (player_airborne(player) &&
            (!nearest || gyre_distance(at, player->at) < gyre_distance(at, nearest->at)))
            nearest = player;
    return nearest;
}

void player_launch(struct game *game, struct player *player)
{
    *player = (struct player){
        .phase = PLAYER_FLYING,
        .at = player_entrance(game, player_seat(game, player)),
        .heading = UP,
        .safety = SAFETY_TICKS,
        .charge = FULL_CHARGE,
        .bombs = BOMBS_PER_CRAFT,
        .lives = player->lives,
        .score = player->score,
        .tally = player->tally,
        .held = player->held,
    };
}

void player_reenter(struct game *game, struct player *player)
{
    int bombs = player_airborne(player) ? player->bombs : BOMBS_PER_CRAFT;
    player_launch(game, player);
    player->bombs = bombs;
}

void player_join(struct game *game, int seat)
{
    /* Buttons that are already down are not presses. */
    game->players[seat] =
        (struct player){.lives = game->lives_per_credit, .held = game->players[seat].held};
    player_launch(game, &game->players[seat]);
}

void player_tick(struct game *game, struct player *player, struct gyre_vec stick)
{
    if (player->phase == PLAYER_ABSENT)
        return;
    ring_fade(game, &player->ring);
    if (player->phase == PLAYER_DOWN && player->age >= RESPAWN_TICKS)
        player_launch(game, player);
    if (!player_airborne(player))
        return;

    count_down(&player->safety);
    if (player->pressed & GYRE_BUTTON_GYRE)
        ring_tap(game, player);
    if (player->phase == PLAYER_ORBITING) {
        ring_fly(game, player, stick);
    } else {
        steering_fly(game, player, stick);
        player_charge(game, player, 1);
    }
    guns_tick(game, player);
    if (player->pressed & GYRE_BUTTON_BOMB)
        bomb_drop(game, player);
    survivors_approach_helipad(game, player);
}

void player_shoot_down(struct game *game, struct player *player)
{
    if (player->phase == PLAYER_ORBITING)
        ring_break(player);
    survivors_scatter(game, player);
    difficulty_ease(game);
    player->lives--;
    player->phase = player->lives ? PLAYER_DOWN : PLAYER_OUT;
    player->age = player->banking = 0;
    effect_add(game,
               (struct effect){.kind = EFFECT_EXPLOSION, .at = player->at, .size = CRASH_RADIUS});
    effect_jolt(game, CRASH_SHAKE, CRASH_STOP);
}

static gyre_fix hit_radius(const struct player *player)
{
    return player->phase == PLAYER_ORBITING ? ORBIT_HIT_RADIUS : CRAFT_HIT_RADIUS;
}

bool players_strike(struct game *game, struct gyre_vec at, gyre_fix radius)
{
    bool struck = false;
    for (struct player *player = game->players; player < game->players + GYRE_SEATS; player++)
        if (player_airborne(player) && !player->safety && act_fighting(game) &&
            gyre_vec_within(at, player->at, radius + hit_radius(player))) {
            player_shoot_down(game, player);
            struck = true;
        }
    return struck;
}

void player_pay(struct game *game, struct player *player, int points)
{
    (void)game;
    player->score = (uint32_t)gyre_min((int)player->score + points, MAX_SCORE);
}

void player_award(struct game *game, struct player *player, struct gyre_vec at, int points,
                  int multiplier)
{
    if (!points)
        return;
    player_pay(game, player, points * multiplier);
    effect_add(game, (struct effect){.kind = EFFECT_SCORE,
                                     .at = at,
                                     .seat = player_seat(game, player),
                                     .points = points * multiplier,
                                     .multiplier = multiplier});
}

void player_charge(struct game *game, struct player *player, int ticks)
{
    if (player->charge == FULL_CHARGE || !player_airborne(player))
        return;
    player->charge = gyre_min(player->charge + ticks, FULL_CHARGE);
    if (player->charge == FULL_CHARGE)
        effect_add(game, (struct effect){.kind = EFFECT_READY,
                                         .at = player->at,
                                         .seat = player_seat(game, player)});
}
