#include "game/difficulty.h"

enum {
    CRASH_COOLING = SECONDS(30),
    COLD_PACE = 20,               /* the percentage of ticks on which weapons reload */
    CEASEFIRE_HEAT = SECONDS(10), /* below it they do not reload at all: time to learn */
};

void difficulty_begin(struct game *game, bool warm)
{
    game->heat = warm ? FULL_HEAT : 0;
}

void difficulty_tick(struct game *game)
{
    game->heat = gyre_min(game->heat + 1, FULL_HEAT);
}

void difficulty_ease(struct game *game)
{
    game->heat = gyre_max(game->heat - CRASH_COOLING, 0);
}

int difficulty_scale(const struct game *game, int cold, int hot)
{
    return cold + (int)((int64_t)(hot - cold) * game->heat / FULL_HEAT);
}

bool difficulty_reloading(const struct game *game)
{
    int pace = difficulty_scale(game, COLD_PACE, 100);
    return game->heat >= CEASEFIRE_HEAT && game->clock % 100 * pace % 100 < pace;
}
