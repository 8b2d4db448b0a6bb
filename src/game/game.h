/* One game, from its first craft to the end of "game over". It is pure: the same setup, stage and
 * controls give the same state on every processor. Nothing here allocates. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "game/state.h"

enum {
    BONUS_PER_RESCUE = 1000,
    BONUS_PER_LIFE = 5000,
    BONUS_PER_BOMB = 2000,
};

struct game_setup {
    uint32_t seed;
    int width, height; /* the canvas */
    int lives;
    bool drill; /* instead of flying the stage, face `drill_kind` without end */
    enum enemy_kind drill_kind;
};

/* Nobody is in play until they join. Pass the same stage to every tick. */
void game_begin(struct game *game, const struct stage *stage, const struct game_setup *setup);

/* Whether the seat is free and the flight is still on. */
bool game_can_join(const struct game *game, int seat);
void game_join(struct game *game, int seat);

void game_tick(struct game *game, const struct stage *stage, const struct gyre_controls *controls);
bool game_finished(const struct game *game);

#endif
