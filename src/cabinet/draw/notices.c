#include "cabinet/draw/notices.h"

#include "game/draw/banner.h"
#include "game/draw/hud.h"

void draw_credits(const struct scene *scene, const struct cabinet_state *state)
{
    const struct credits *credits = &state->credits;
    struct text_style style = {TEXT_SMALL, credits->flash ? TEXT_GOLD : TEXT_WHITE, TEXT_CENTRE};
    int x = state->width / 2, y = state->height - CREDITS_RISE;
    if (credits->free_play)
        write_at(scene, x, y, style, "FREE PLAY");
    else if (credits->coins)
        print_at(scene, x, y, style, "CREDIT %d %d/%d", credits->count, credits->coins,
                 credits->coins_per_credit);
    else
        print_at(scene, x, y, style, "CREDIT %d", credits->count);
}

void draw_invitation(const struct scene *scene, const struct cabinet_state *state, int x, int y,
                     struct text_style style)
{
    enum { PERIOD = SECONDS(1), SHOWN = PERIOD * 3 / 4 };
    /* A coin is answered at once, even between blinks. */
    if (state->age % PERIOD < SHOWN || state->credits.flash)
        write_at(scene, x, y, style,
                 credits_suffice(&state->credits) ? "PUSH START" : "INSERT COIN");
}

void draw_last_scores(const struct scene *scene, const struct cabinet_state *state)
{
    enum { TOP = 6, MARGIN = 11 };
    int name = text_width(TEXT_SMALL, "1UP "), whole = text_width(TEXT_SMALL, "1UP 0000000");
    draw_high_score(scene, state->width / 2, TOP, state->high_score);
    for (int seat = 0; seat < GYRE_SEATS; seat++) {
        int x = seat ? state->width - MARGIN - whole : MARGIN;
        write_at(scene, x, TOP, (struct text_style){.colour = seat_text_colour(seat)},
                 seat_name(seat));
        print_at(scene, x + name, TOP, (struct text_style){.colour = seat_score_colour(seat)},
                 SCORE_FORMAT, state->seats[seat].score);
    }
}
