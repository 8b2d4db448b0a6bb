#include "game/bullets.h"

#include "game/act.h"
#include "game/effects.h"
#include "game/enemy.h"
#include "game/hits.h"
#include "game/player.h"
#include "game/pool.h"

enum { BULLET_MARGIN = 8, BOMB_SHAKE = 20 };

void bullets_tick(struct game *game)
{
    foreach (bullet, game->bullets) {
        bullet->age++;
        bullet->at = gyre_vec_add(bullet->at, bullet->velocity);
        bullet->live = camera_sees(&game->camera, bullet->at, BULLET_MARGIN) &&
                       !players_strike(game, bullet->at, bullet_radius(bullet));
    }
}

void bullets_clear(struct game *game)
{
    foreach (bullet, game->bullets) {
        effect_add(game, (struct effect){.kind = EFFECT_POP, .at = bullet->at});
        bullet->live = false;
    }
    foreach (enemy, game->enemies)
        enemy_stand_down(enemy);
}

static void blast_enemies(struct game *game, struct player *player)
{
    int newest = game->last_serial; /* the pieces of what it breaks are spared */
    foreach (enemy, game->enemies)
        if (enemy->serial <= newest && hits_can_hurt(game, enemy) &&
            camera_within(&game->camera, player->at, enemy->at, BOMB_REACH))
            hits_wound(game, player, enemy, BOMB_DAMAGE);
}

void bomb_drop(struct game *game, struct player *player)
{
    if (!player->bombs || !act_fighting(game))
        return;
    player->bombs--;
    player->safety = gyre_max(player->safety, BOMB_SAFETY_TICKS);
    bullets_clear(game);
    blast_enemies(game, player);
    cue_at(game, CUE_BOMB, player->at);
    effect_add(game, (struct effect){
                         .kind = EFFECT_BOMB, .at = player->at, .seat = player_seat(game, player)});
    effect_jolt(game, BOMB_SHAKE, 0);
}
