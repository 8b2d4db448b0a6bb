/* A game on a small stage of a test's own, with player 1 in play and no longer safe. */
#ifndef TESTS_GAME_ARENA_H
#define TESTS_GAME_ARENA_H

#include "game/enemy.h"
#include "game/game.h"
#include "game/player.h"
#include "game/pool.h"
#include "harness/buttons.h"
#include "harness/harness.h"

extern struct stage stage;
extern struct game game;
extern struct player *const one, *const two;

/* A camera that stands still for a minute, so that the canvas is the world from (0, 0).
 * `lines` are more of the stage's file. The craft is at (320, 260), facing up, and the heat is
 * full. */
void arena(const char *lines);
/* With a whole file, on any canvas. */
void arena_from(const char *file, int width, int height);

/* Runs with player 1 holding these buttons. */
void run(int ticks, unsigned buttons);
void run_both(int ticks, unsigned first, unsigned second);
/* Taps the gyre and waits for the lap to end; returns how long that took. */
int fly_ring(unsigned buttons);

struct gyre_vec point(int x, int y);
double real(gyre_fix value);
/* Gives a ground unit's weapon a reload that no test outlasts. */
void disarm_all(void);
void add_bullet(struct gyre_vec at);
/* Puts survivors aboard who have already scored. */
void board(struct player *player, int count);
int count_survivors(enum survivor_phase phase);
/* Whether the last tick gave this cue. */
bool cued(enum cue cue);
/* NULL if there is none. */
const struct effect *find_effect(enum effect_kind kind);

#define count_live(pool)                                                                           \
    __extension__({                                                                                \
        int count_ = 0;                                                                            \
        foreach (item_, pool)                                                                      \
            count_++;                                                                              \
        count_;                                                                                    \
    })

#define assert_near(value, expected, tolerance)                                                    \
    ck_assert_double_eq_tol(real(value), expected, tolerance)

#endif
