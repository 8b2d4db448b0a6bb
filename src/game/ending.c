#include "game/act.h"
#include "game/sky.h"

static void begin(struct game *game, const struct stage *stage)
{
    game->camera = camera_create(game->camera.width, game->camera.height, stage->start, 0);
}

static void tick(struct game *game, const struct stage *stage, const struct gyre_controls *controls)
{
    (void)stage;
    sky_tick(game, controls);
    game->act_over = game->act_clock >= SECONDS(1);
}

const struct act ending_act = {.name = "ending", .begin = begin, .tick = tick};
