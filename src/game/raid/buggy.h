/* A player's buggy: its wheels, its gun, its doughnut, and the jet that is sent if it loiters. */
#ifndef GAME_RAID_BUGGY_H
#define GAME_RAID_BUGGY_H

#include "game/state.h"

enum { DOUGHNUT_RADIUS = GYRE_FIX(72) };

/* Whether it is seen, and whether it is also on the ground. */
bool buggy_present(const struct game *game, int seat);
bool buggy_grounded(const struct game *game, int seat);

/* Lowers a new one beside its partner, or else where the last was lost. */
void buggy_drop(struct game *game, int seat, const char *barriers);
/* The same for a player who is down, with the next life. */
void buggy_replace(struct game *game, int seat, const char *barriers);
/* One tick of being lowered or towed. */
void buggy_lower(struct game *game, int seat, const char *barriers);
/* Flies it to its partner, safe from harm. */
void buggy_tow(struct game *game, int seat);
/* Moves it straight toward a place, for the landing and the leaving. */
void buggy_roll(struct game *game, int seat, struct gyre_vec to, gyre_fix speed);

/* A tick has three parts. A buggy moves in the world; once the camera has followed, its player is
 * placed on the canvas; and then it fights. */
void buggy_move(struct game *game, int seat, const char *barriers, struct gyre_vec stick);
void buggy_place(struct game *game, int seat);
void buggy_fight(struct game *game, int seat, const struct raid_plan *plan);

#endif
