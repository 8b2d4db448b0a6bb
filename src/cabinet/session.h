/* A paid game: play, the continue countdown, game over and initials. */
#ifndef CABINET_SESSION_H
#define CABINET_SESSION_H

#include "cabinet/state.h"

enum {
    GAME_OVER_TICKS = SECONDS(4),
    HURRY_DEAF_TICKS = SECONDS(1), /* in which fire is still being hammered at the enemy */
    INITIALS_PARTING_TICKS = SECONDS(1),
};

/* Begins a game with that seat in play, and takes no credit. */
void session_begin(struct cabinet *cabinet, int stage, struct game_setup setup, int seat);
/* In any mode but the workshop. A credit is taken only when it buys a place in a game. */
void session_press_start(struct cabinet *cabinet, int seat);
/* From CABINET_GAME to CABINET_INITIALS. */
void session_tick(struct cabinet *cabinet, const struct panel_input *input);

#endif
