#include "game/act.h"
#include "game/sky.h"

static void begin(struct game *game, const struct stage *stage)
{
    (void)stage;
    game->gallery = (struct gallery){0};
}

static void tick(struct game *game, const struct stage *stage, const struct gyre_controls *controls)
{
    sky_tick(game, controls);
    game->act_over = game->act_clock >= stage->galleries[game->gallery_number].duration;
}

const struct act gallery_act = {.name = "gallery", .begin = begin, .tick = tick};
