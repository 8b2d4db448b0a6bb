/* What is only seen and felt: effects, shake and hit-stop. */
#ifndef GAME_EFFECTS_H
#define GAME_EFFECTS_H

#include "game/state.h"

/* Give its kind, its `at` and whatever its kind uses. In a full pool it replaces the effect that
 * is nearest its end. */
void effect_add(struct game *game, struct effect effect);
/* Shakes the picture for `shake` ticks, the harder the longer, and halts play for `stop`. */
void effect_jolt(struct game *game, int shake, int stop);

void effects_tick(struct game *game);
/* Runs through a hit-stop too. */
void effects_shake(struct game *game);

#endif
