/* What a gallery's shots are worth. Each player has a quota of their own. */
#ifndef GAME_GALLERY_SCORING_H
#define GAME_GALLERY_SCORING_H

#include "game/state.h"

enum { QUOTA_BONUS = 5000, PERFECT_BONUS = 8000, WINNER_BONUS = 3000 };

/* Gives a gunner shots and a quota for the time that is left. */
void score_begin(struct gunner *gunner, const struct gallery_plan *plan, int time_left);
void score_strike(struct game *game, const struct gallery_plan *plan, int seat,
                  struct target *target, bool bullseye);
void score_miss(struct game *game, int seat, struct gyre_vec at);
/* Judges the scorecards, and pays the bonuses. */
void score_result(struct game *game);

#endif
