/* The lines that several of the cabinet's screens show. */
#ifndef CABINET_DRAW_NOTICES_H
#define CABINET_DRAW_NOTICES_H

#include "cabinet/state.h"
#include "game/draw/scene.h"

/* From the top of the credits' line to the canvas's foot. */
enum { CREDITS_RISE = 14 };

void draw_credits(const struct scene *scene, const struct cabinet_state *state);
/* INSERT COIN or PUSH START, blinking. */
void draw_invitation(const struct scene *scene, const struct cabinet_state *state, int x, int y,
                     struct text_style style);
/* Along the top: the last game's scores, either side of the best. */
void draw_last_scores(const struct scene *scene, const struct cabinet_state *state);

#endif
