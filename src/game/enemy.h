/* What all enemies share. The rules of fairness are kept here, so no kind can break them: every
 * attack is announced, and nothing fires from off the screen, at point-blank range, or from inside
 * a ring that is being drawn. */
#ifndef GAME_ENEMY_H
#define GAME_ENEMY_H

#include "game/enemies/table.h"

#include <gyre/motion.h>

/* From here, the fastest bullet leaves nearly half a second to react. */
enum { POINT_BLANK = GYRE_FIX(76) };

/* Returns NULL if the pool is full. The caller gives it its place. */
struct enemy *enemy_add(struct game *game, enum enemy_kind kind);
void enemies_tick(struct game *game);

struct enemy_handle enemy_handle(const struct game *game, const struct enemy *enemy);
/* NULL once it has gone. */
struct enemy *enemy_find(struct game *game, struct enemy_handle handle);

/* Whether it can be aimed at, hit and caught: in view, and not already doomed by a ring. */
bool enemy_exposed(const struct game *game, const struct enemy *enemy);
bool enemy_flies(const struct enemy *enemy);
int enemy_points(const struct enemy *enemy);
/* Smaller than it looks, so a near miss is a miss. */
gyre_fix enemy_ramming_radius(const struct enemy *enemy);
/* Whether it would be fair for it to attack now. */
bool enemy_may_fire(const struct game *game, const struct enemy *enemy);
/* Blows it up. Pays nobody. */
void enemy_destroy(struct game *game, struct enemy *enemy);
/* Calls off any attack, and starts its reload afresh. */
void enemy_stand_down(struct enemy *enemy);

/* For the kinds' own files. Turns are degrees a tick. */
enum round { ROUND_LIGHT, ROUND_HEAVY };
void enemy_fire(struct game *game, const struct enemy *enemy, gyre_fix heading, gyre_fix speed,
                enum round round);
bool enemy_attacking(const struct enemy *enemy);
void enemy_follow_route(const struct game *game, struct enemy *enemy, gyre_fix speed,
                        gyre_fix turn);
void enemy_train_turret(struct enemy *enemy, struct gyre_vec quarry, gyre_fix turn);

#endif
