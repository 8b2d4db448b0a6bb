#include "game/act.h"
#include "game/sky.h"

static void begin(struct game *game, const struct stage *stage)
{
    (void)stage;
    game->raid = (struct raid){0};
}

static void tick(struct game *game, const struct stage *stage, const struct gyre_controls *controls)
{
    sky_tick(game, controls);
    game->act_over = game->act_clock >= stage->raid.duration;
}

const struct act raid_act = {.name = "raid", .begin = begin, .tick = tick};
