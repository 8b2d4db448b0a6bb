/* A game that begins at the first stage's boss, with player 1 in play. */
#ifndef TESTS_BOSS_RIG_H
#define TESTS_BOSS_RIG_H

#include "game/boss/parts.h"
#include "game/campaign.h"
#include "game/game.h"
#include "game/pool.h"
#include "harness/harness.h"

enum { CANVASES = 4 };

extern struct campaign campaign;
extern struct game game;
extern struct stage *const stage;
extern struct boss_plan *const plan;
extern struct boss *const boss;
extern struct player *const one;

/* On one of the CANVASES. */
void begin(int canvas);
/* The same on the widest, and runs until the first phase's parts are awake. */
void begin_fight(void);

/* Player 1 holds these buttons, and cannot be hit. */
void run(int ticks, unsigned buttons);
/* NULL while it is not awake. */
struct enemy *weak_point(void);
void await_weak_point(void);
/* Flies a ring round an enemy, from below it. */
void circle(const struct enemy *enemy);
/* Waits for the weak point, and bursts it with no more ado. */
void win_phase(void);

#endif
