/* How hard the enemy fights. Heat rises as the players last, and falls when one is shot down. */
#ifndef GAME_DIFFICULTY_H
#define GAME_DIFFICULTY_H

#include "game/state.h"

/* `warm` is for a game that skips the flight in which heat would have built up. */
void difficulty_begin(struct game *game, bool warm);
void difficulty_tick(struct game *game);
void difficulty_ease(struct game *game);

/* A number between its value with no heat and its value with all of it. */
int difficulty_scale(const struct game *game, int cold, int hot);
/* Whether weapons reload on this tick: an evenly spread share of ticks, which grows with the heat.
 */
bool difficulty_reloading(const struct game *game);

#endif
