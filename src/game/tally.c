#include "game/tally.h"

#include "game/act.h"
#include "game/player.h"
#include "game/sky.h"

static void begin(struct game *game, const struct stage *stage)
{
    game->camera = camera_create(game->camera.width, game->camera.height, stage->start, 0);
}

static void admit(struct game *game, const struct stage *stage, struct player *player)
{
    (void)stage;
    player->tally.bonus = player->tally.rescued * BONUS_PER_RESCUE +
                          player->lives * BONUS_PER_LIFE + player->bombs * BONUS_PER_BOMB;
    player_pay(game, player, player->tally.bonus);
}

static void tick(struct game *game, const struct stage *stage, const struct gyre_controls *controls)
{
    (void)stage;
    sky_tick(game, controls);
    game->act_over = game->act_clock >= TALLY_TICKS;
}

const struct act tally_act = {.name = "tally", .begin = begin, .admit = admit, .tick = tick};
