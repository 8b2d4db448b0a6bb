#include "game/game.h"

#include "game/bullets.h"
#include "game/catch.h"
#include "game/director.h"
#include "game/effects.h"
#include "game/enemy.h"
#include "game/guns.h"
#include "game/player.h"
#include "game/pool.h"
#include "game/ring.h"
#include "game/rockets.h"
#include "game/survivors.h"

enum { ROUT_GAP = 8 }; /* between the explosions of the enemies left at the end */

void game_begin(struct game *game, const struct stage *stage, const struct game_setup *setup)
{
    *game = (struct game){
        .stage_number = 1,
        .random = {setup->seed},
        .lives_per_credit = setup->lives,
        .drill = {.on = setup->drill, .kind = setup->drill_kind},
    };
    director_begin(game, stage, setup->width, setup->height);
    survivors_tick(game);
}

bool game_can_join(const struct game *game, int seat)
{
    return game->phase == GAME_FLIGHT && !game->cleared && !game->players[seat].lives;
}

void game_join(struct game *game, int seat)
{
    player_join(game, seat);
    ring_preview(game, &game->players[seat]);
}

bool game_finished(const struct game *game)
{
    return game->phase == GAME_OVER && game->phase_age >= GAME_OVER_TICKS;
}

static void enter(struct game *game, enum game_phase phase)
{
    game->phase = phase;
    game->phase_age = 0;
    game->notice = (struct notice){.kind = NOTICE_NONE};
}

static void begin_tally(struct game *game)
{
    enter(game, GAME_TALLY);
    bullets_clear(game);
    foreach (shot, game->shots)
        shot->live = false;
    for (struct player *player = game->players; player < game->players + GYRE_SEATS; player++) {
        if (!player->lives)
            continue;
        survivors_bank(game, player);
        player->tally.bonus = player->tally.rescued * BONUS_PER_RESCUE +
                              player->lives * BONUS_PER_LIFE + player->bombs * BONUS_PER_BOMB;
        player_pay(player, player->tally.bonus);
    }
}

static void rout_one_enemy(struct game *game)
{
    foreach (enemy, game->enemies)
        if (enemy_exposed(game, enemy)) {
            enemy_destroy(game, enemy);
            return;
        }
}

static void judge_flight(struct game *game)
{
    bool alive = false, falling = false, orbiting = false;
    for (const struct player *player = game->players; player < game->players + GYRE_SEATS;
         player++) {
        alive = alive || player->lives;
        falling = falling || (player->phase == PLAYER_OUT && player->age < RESPAWN_TICKS);
        orbiting = orbiting || player->phase == PLAYER_ORBITING;
    }
    /* A last crash is seen out, and a last ring is allowed to close. */
    if (!alive && !falling) {
        game->cleared = false;
        enter(game, GAME_OVER);
    } else if (alive && game->cleared && !orbiting) {
        begin_tally(game);
    }
}

static void advance_phase(struct game *game)
{
    if (game->phase == GAME_FLIGHT)
        judge_flight(game);
    else if (game->phase == GAME_TALLY && game->phase_age >= TALLY_TICKS)
        enter(game, GAME_OVER);
    else if (game->phase == GAME_TALLY && game->phase_age % ROUT_GAP == 0)
        rout_one_enemy(game);
}

static void move_everything(struct game *game, const struct stage *stage,
                            const struct gyre_controls *controls)
{
    director_tick(game, stage);
    effects_tick(game);
    survivors_tick(game);
    enemies_tick(game);
    for (int seat = 0; seat < GYRE_SEATS; seat++) {
        player_tick(game, &game->players[seat], gyre_seat_direction(&controls->seats[seat]));
        game->players[seat].pressed = 0;
    }
    shots_tick(game);
    rockets_tick(game);
    bullets_tick(game);
    medals_tick(game);
    advance_phase(game);
    catch_preview(game);
    for (int seat = 0; seat < GYRE_SEATS; seat++)
        ring_preview(game, &game->players[seat]);
    game->clock++;
}

void game_tick(struct game *game, const struct stage *stage, const struct gyre_controls *controls)
{
    for (int seat = 0; seat < GYRE_SEATS; seat++) {
        struct player *player = &game->players[seat];
        unsigned buttons = controls->seats[seat].buttons;
        player->pressed |= buttons & ~player->held;
        player->held = buttons;
    }
    game->phase_age++;
    if (game->hit_stop)
        game->hit_stop--;
    else
        move_everything(game, stage, controls);
    effects_shake(game);
}
