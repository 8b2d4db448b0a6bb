/* What is drawn over play and never shakes. It is laid out from the canvas's edges. */
#ifndef GAME_DRAW_HUD_H
#define GAME_DRAW_HUD_H

#include "game/draw/art.h"
#include "game/state.h"

/* What the cabinet has to say during a game. */
struct hud {
    uint32_t high_score;
    const char *invitation; /* for a free seat, such as "PUSH START" */
};

void draw_hud(struct gyre_canvas *canvas, const struct art *art, const struct game *game,
              const struct hud *hud);

/* "HI" and a score, about `x`. */
void draw_high_score(struct gyre_canvas *canvas, const struct art *art, int x, int y,
                     uint32_t score);

/* Seven digits. */
struct score_text {
    char text[12];
};
struct score_text score_text(uint32_t score);

#endif
