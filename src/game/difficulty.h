/* How hard the enemy fights. Heat rises as the players last and as they score, and falls when one
 * is shot down. */
#ifndef GAME_DIFFICULTY_H
#define GAME_DIFFICULTY_H

#include "game/state.h"

/* `warm` is for a game that skips the flight in which heat would have built up. */
void difficulty_begin(struct game *game, bool warm);
void difficulty_tick(struct game *game);
void difficulty_ease(struct game *game);

/* A number between its value with no heat and its value with all of it. The operator's harder
 * settings go on past `hot`, by up to half as far again. */
int difficulty_scale(const struct game *game, int cold, int hot);
/* How many ticks' worth weapons reload on this tick, from 0 to 3. The mean grows with the heat. */
int difficulty_reloading(const struct game *game);

#endif
