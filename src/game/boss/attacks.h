/* A boss's guns. They keep the rules of fairness in game/enemy.h. */
#ifndef GAME_BOSS_ATTACKS_H
#define GAME_BOSS_ATTACKS_H

#include "game/state.h"

/* Each part that is awake trains, reloads, announces and fires its phase's attacks in turn. */
void attacks_tick(struct game *game, const struct boss_plan *plan);

#endif
