#include "game/act.h"
#include "game/sky.h"

static void begin(struct game *game, const struct stage *stage)
{
    (void)stage;
    game->boss = (struct boss){0};
}

static void tick(struct game *game, const struct stage *stage, const struct gyre_controls *controls)
{
    sky_tick(game, controls);
    game->act_over = game->act_clock >= stage->boss.duration;
}

const struct act boss_act = {.name = "boss", .follows_on = true, .begin = begin, .tick = tick};
