/* What is drawn over play and never shakes. It is laid out from the canvas's edges. */
#ifndef GAME_DRAW_HUD_H
#define GAME_DRAW_HUD_H

#include "game/draw/scene.h"

#include <inttypes.h>

#define SCORE_FORMAT "%07" PRIu32

struct hud_layout {
    struct gyre_rect scores[GYRE_SEATS], crews[GYRE_SEATS];
    struct gyre_rect high_score; /* beside or over an act's goal */
    struct gyre_rect goal, clock;
    int depth; /* the first row under the scores and the stocks */
};
struct hud_layout hud_layout(const struct scene *scene);

/* Each seat's field is left blank, for the cabinet to put a score or an invitation in. */
void draw_hud(const struct scene *scene, uint32_t high_score);

/* The part of a seat's plate that is right of its name. */
struct gyre_rect hud_score_field(const struct scene *scene, int seat);

/* "HI" and a score, about `x`. */
void draw_high_score(const struct scene *scene, int x, int y, uint32_t score);

static inline const char *seat_name(int seat)
{
    return seat ? "2UP" : "1UP";
}

#endif
