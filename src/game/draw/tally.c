/* The count of a cleared stage. */
#include "game/tally.h"

#include "game/draw/banner.h"
#include "game/draw/layers.h"
#include "game/draw/views.h"

#include <stdio.h>

enum {
    BANNER_ABOVE_CENTRE = 104,
    TALLY_WIDTH = 164,
    TALLY_HEIGHT = 112,
    TALLY_ROW = 14,
    TALLY_ROW_TICKS = 24,
    COUNTING_TICKS = SECONDS(1),
};

static void draw_tally_panel(const struct scene *scene, int seat, int left, int top)
{
    enum { DROP = 5 };
    gyre_shade_rect(scene->canvas,
                    (struct gyre_rect){left + DROP, top + DROP, TALLY_WIDTH, TALLY_HEIGHT}, -2);
    gyre_draw_panel(scene->canvas, art_panel(scene->art, seat),
                    (struct gyre_rect){left, top, TALLY_WIDTH, TALLY_HEIGHT});
}

/* The rows come one by one, and then the bonus counts up. */
static void draw_seat_tally(const struct scene *scene, int seat, int middle, int top, int age)
{
    enum { INSET = 20, ROWS = 3 };
    const struct tally *tally = &scene->game->players[seat].tally;
    const char *const names[ROWS] = {"RESCUED", "DESTROYED", "BEST RING"};
    const int values[ROWS] = {tally->rescued, tally->kills, tally->best_ring};
    int left = middle - TALLY_WIDTH / 2, y = top + 8;
    char number[16];
    draw_tally_panel(scene, seat, left, top);
    write_at(scene, middle, y, (struct text_style){TEXT_SMALL, seat_text_colour(seat), TEXT_CENTRE},
             seat ? "PLAYER 2" : "PLAYER 1");
    y += TALLY_ROW + 4;
    for (int row = 0; row < ROWS; row++, y += TALLY_ROW) {
        if ((age -= TALLY_ROW_TICKS) < 0)
            return;
        snprintf(number, sizeof number, "%d", values[row]);
        write_at(scene, left + INSET, y, (struct text_style){0}, names[row]);
        write_at(scene, left + TALLY_WIDTH - INSET, y,
                 (struct text_style){TEXT_SMALL, seat_score_colour(seat), TEXT_RIGHT}, number);
    }
    if ((age -= TALLY_ROW_TICKS) < 0)
        return;
    snprintf(number, sizeof number, "%d",
             tally->bonus / 10 * gyre_min(age, COUNTING_TICKS) / COUNTING_TICKS * 10);
    write_at(scene, middle, y + 6, (struct text_style){.align = TEXT_CENTRE}, "BONUS");
    write_at(scene, middle, y + 6 + TALLY_ROW - 1,
             (struct text_style){TEXT_BIG, seat_score_colour(seat), TEXT_CENTRE}, number);
}

static void draw_tally(const struct scene *scene)
{
    enum { GAP = 8, BELOW_CENTRE = 26, DELAY = 20 };
    const struct game *game = scene->game;
    int middle = game->camera.height / 2, age = game->act_clock - DELAY;
    bool both = game->players[0].lives && game->players[1].lives;
    draw_sky(scene);
    draw_banner(scene, middle - BANNER_ABOVE_CENTRE, TEXT_GOLD, "", "STAGE CLEAR", game->act_clock,
                TALLY_TICKS);
    for (int seat = 0; seat < GYRE_SEATS; seat++) {
        int beside = both ? (2 * seat - 1) * (TALLY_WIDTH + GAP) / 2 : 0;
        int x = game->camera.width / 2 + beside + banner_slide(scene, age, TALLY_TICKS - DELAY);
        if (game->players[seat].lives)
            draw_seat_tally(scene, seat, x, middle + BELOW_CENTRE, age);
    }
}

const struct act_view tally_view = {.draw = draw_tally};
