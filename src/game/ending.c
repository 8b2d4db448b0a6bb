#include "game/ending.h"

#include "game/act.h"

int ending_saved(const struct game *game, int clock)
{
    int saved = game->rescued_before;
    for (int seat = 0; seat < GYRE_SEATS; seat++)
        saved += game->players[seat].tally.rescued + game->players[seat].tally.prisoners;
    return saved * gyre_clamp(clock - ENDING_COUNT_BEGINS, 0, ENDING_COUNT_TICKS) /
           ENDING_COUNT_TICKS;
}

static void begin(struct game *game, const struct stage *stage)
{
    game->camera = camera_create(game->camera.width, game->camera.height, stage->start, 0);
}

static void tick(struct game *game, const struct stage *stage, const struct gyre_controls *controls)
{
    enum { TICKS_PER_SOUND = 4 };
    int now = game->act_clock;
    (void)stage;
    (void)controls;
    if (now % TICKS_PER_SOUND == 0 &&
        ending_saved(game, now) > ending_saved(game, now - TICKS_PER_SOUND))
        cue_centred(game, CUE_TALLY_COUNT);
    game->act_over = now >= ENDING_TICKS;
}

const struct act ending_act = {.name = "ending", .begin = begin, .tick = tick};
