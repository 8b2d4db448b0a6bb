/* One game of stage one, played to measure it. */
#ifndef BALANCE_TRIAL_H
#define BALANCE_TRIAL_H

#include "game/game.h"
#include "game/pilot/pilot.h"

/* No act is meant to come near this. One that reaches it is taken to go on for ever. */
enum { ENDLESS_ACT = SECONDS(300) };

struct trial {
    const struct stage *stage;
    struct game_setup setup;
    bool continues; /* as often as it takes; otherwise the trial ends with the first credit */

    enum { PLAYED_BY_PILOT, PLAYED_BY_STATUE } by;
    enum skill skill;
    unsigned forbidden;   /* to the pilot, in the air */
    unsigned held;        /* by the statue, throughout */
    bool rooted;          /* the statue's craft stays at `spot` */
    struct gyre_vec spot; /* in shares of the canvas, from 0 to 1 */
};

struct outcome {
    int first_credit; /* ticks until it was lost, or until the ending */
    bool cleared;     /* on the first credit, with the boss sunk */
    int score;        /* over all its credits */
    int longest_lull; /* ticks in flight with nothing to shoot, dodge or rescue */
    int lull_ended;   /* when, in the flight */
    int act_ticks[GAME_PHASES], act_losses[GAME_PHASES], act_points[GAME_PHASES];
};

struct outcome trial_run(const struct trial *trial);

#endif
