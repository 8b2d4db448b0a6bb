/* The scene enemy:NAME, which is flown instead of the course: one kind of enemy, without end, as
 * the stage first uses it. */
#ifndef GAME_DRILL_H
#define GAME_DRILL_H

#include "game/state.h"

void drill_begin(struct game *game, const struct stage *stage);
void drill_tick(struct game *game, const struct stage *stage);

#endif
