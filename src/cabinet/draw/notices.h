/* The lines that several of the cabinet's screens show. */
#ifndef CABINET_DRAW_NOTICES_H
#define CABINET_DRAW_NOTICES_H

#include "cabinet/state.h"
#include "game/draw/scene.h"

/* From the top of the credits' line to the canvas's foot, and from its ends to the sides. */
enum { CREDITS_RISE = 14, CREDITS_MARGIN = 11 };

/* Whether each seat's credits are at its end of that line. Otherwise they are in its middle. */
bool credits_shown_apart(const struct cabinet_state *state);
/* A jam takes turns with them. */
void draw_credits(const struct scene *scene, const struct cabinet_state *state);

enum { EITHER_SEAT = -1 };

struct invitation {
    int seat; /* whose credits and price it goes by */
    int x, y;
    int room; /* the widest that it may be */
    struct text_style style;
};

/* PUSH START, or how many coins it will take; blinking. */
void draw_invitation(const struct scene *scene, const struct cabinet_state *state,
                     struct invitation invitation);
/* These say only what is not a coin for a credit and a credit for a go, a line at a time. */
void draw_tariff(const struct scene *scene, const struct cabinet_state *state, int y);
void draw_continue_price(const struct scene *scene, const struct cabinet_state *state, int y);

/* Along the top: the last game's scores, either side of the best. */
void draw_last_scores(const struct scene *scene, const struct cabinet_state *state);

#endif
