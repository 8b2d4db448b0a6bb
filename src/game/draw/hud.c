#include "game/draw/hud.h"

#include "game/draw/scene.h"
#include "game/game.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    EDGE = 3,
    SLANT = 4, /* rows to each pixel of it */
    SCORE_WIDTH = 156,
    SCORE_HEIGHT = 20,
    CREW_WIDTH = 120,
    CREW_HEIGHT = 16,
    HIGH_SCORE_WIDTH = 104,
    HIGH_SCORE_HEIGHT = 14,
    LIFE_SPACING = 19,
    BOMB_SPACING = 12,
    SEAT_SPACING = 9,
    MOST_ICONS = 4,
};

struct panel {
    struct gyre_canvas *canvas;
    const struct art *art;
    int seat;
    int x, y; /* its top left corner */
};

struct score_text score_text(uint32_t score)
{
    struct score_text digits;
    snprintf(digits.text, sizeof digits.text, "%07" PRIu32, score);
    return digits;
}

/* Dark glass with slanted ends, and a coloured line along the bottom. */
static void draw_plate(struct gyre_canvas *canvas, struct gyre_rect rect, enum ramp ramp)
{
    for (int y = 0; y < rect.height; y++) {
        uint8_t colour =
            y == rect.height - 1 ? colour_of(ramp, 4) : COLOUR(RAMP_SEA, y < rect.height / 2);
        int lean = (rect.height - y) / SLANT - rect.height / SLANT / 2;
        gyre_draw_rect(canvas, (struct gyre_rect){rect.x + lean, rect.y + y, rect.width, 1},
                       colour);
    }
}

void draw_high_score(struct gyre_canvas *canvas, const struct art *art, int x, int y,
                     uint32_t score)
{
    int left = x - text_width(TEXT_SMALL, "HI 0000000") / 2;
    draw_text(canvas, art_lettering(art), left, y, (struct text_style){.colour = TEXT_RED}, "HI");
    draw_text(canvas, art_lettering(art), left + text_width(TEXT_SMALL, "HI "), y,
              (struct text_style){.colour = TEXT_WHITE}, score_text(score).text);
}

static void write_on(const struct panel *panel, int x, int y, struct text_style style,
                     const char *text)
{
    draw_text(panel->canvas, art_lettering(panel->art), panel->x + x, panel->y + y, style, text);
}

static void put_icon(const struct panel *panel, enum icon icon, int x, int y)
{
    gyre_draw_sprite(panel->canvas,
                     gyre_sheet_tile(art_sheet(panel->art, SHEET_ICONS, panel->seat), icon),
                     panel->x + x, panel->y + y);
}

/* A row of icons; or, for more than fit, one icon and a count. */
static void draw_stock(const struct panel *panel, enum icon icon, int count, int x, int spacing)
{
    enum { ROW = SCORE_HEIGHT + 7 };
    for (int i = 0; i < (count > MOST_ICONS ? 1 : count); i++)
        put_icon(panel, icon, x + i * spacing, ROW);
    if (count <= MOST_ICONS)
        return;
    char text[16];
    snprintf(text, sizeof text, "*%d", count);
    struct text_style style = {.align = spacing > 0 ? TEXT_LEFT : TEXT_RIGHT};
    write_on(panel, x + spacing * 2 / 3, ROW - LETTER_HEIGHT / 2, style, text);
}

static void draw_score(const struct panel *panel, const struct game *game, const char *invitation)
{
    enum { NAME_X = 7, SCORE_X = 36, MIDDLE = (SCORE_X + SCORE_WIDTH) / 2 - 2, TURN = SECONDS(2) };
    int seat = panel->seat;
    const struct player *player = &game->players[seat];
    bool absent = player->phase == PLAYER_ABSENT, free = game_can_join(game, seat);
    if (absent && !free)
        return;
    draw_plate(panel->canvas, (struct gyre_rect){panel->x, panel->y, SCORE_WIDTH, SCORE_HEIGHT},
               seat_ramp(seat));
    write_on(panel, NAME_X, 6, (struct text_style){.colour = seat_text_colour(seat)},
             seat ? "2UP" : "1UP");
    /* The score of a player who is out takes turns with the invitation. */
    if (!free || (!absent && blink(player->age, 2 * TURN)))
        write_on(panel, SCORE_X, 2,
                 (struct text_style){TEXT_BIG, seat_score_colour(seat), TEXT_LEFT},
                 score_text(player->score).text);
    else if (game->age % SECONDS(1) < SECONDS(2) / 3)
        write_on(panel, MIDDLE, 6, (struct text_style){.align = TEXT_CENTRE}, invitation);
    if (!player->lives)
        return;
    /* The craft in play is not among the spares, until it is lost. */
    int spares = player->lives - (player->phase != PLAYER_DOWN);
    draw_stock(panel, ICON_LIFE, spares, 11, LIFE_SPACING);
    draw_stock(panel, ICON_BOMB, player->bombs, SCORE_WIDTH - 11, -BOMB_SPACING);
}

static void draw_crew(const struct panel *panel, const struct game *game)
{
    enum { NAME_X = 5, SEATS_X = 47 };
    const struct player *player = &game->players[panel->seat];
    if (!player->lives)
        return;
    bool full = player->passengers == MAX_PASSENGERS;
    bool gleam = full && blink(game->age, SECONDS(1) / 2);
    draw_plate(panel->canvas, (struct gyre_rect){panel->x, panel->y, CREW_WIDTH, CREW_HEIGHT},
               seat_ramp(panel->seat));
    write_on(panel, NAME_X, 4,
             (struct text_style){.colour = gleam ? TEXT_WHITE : seat_text_colour(panel->seat)},
             full ? "FULL" : "CREW");
    for (int i = 0; i < MAX_PASSENGERS; i++)
        put_icon(panel, i < player->passengers ? ICON_PASSENGER : ICON_SEAT,
                 SEATS_X + i * SEAT_SPACING, CREW_HEIGHT / 2 - 1);
}

void draw_hud(struct gyre_canvas *canvas, const struct art *art, const struct game *game,
              const struct hud *hud)
{
    int width = gyre_canvas_width(canvas), height = gyre_canvas_height(canvas);
    draw_plate(canvas,
               (struct gyre_rect){(width - HIGH_SCORE_WIDTH) / 2, EDGE, HIGH_SCORE_WIDTH,
                                  HIGH_SCORE_HEIGHT},
               RAMP_GOLD);
    draw_high_score(canvas, art, width / 2, EDGE + 3, hud->high_score);

    /* On an upright canvas the scores go under the high score, not beside it. */
    bool narrow = width < 2 * (SCORE_WIDTH + 2 * EDGE) + HIGH_SCORE_WIDTH;
    int top = narrow ? HIGH_SCORE_HEIGHT + 2 * EDGE : EDGE;
    for (int seat = 0; seat < GYRE_SEATS; seat++) {
        struct panel panel = {canvas, art, seat, seat ? width - SCORE_WIDTH - EDGE - 1 : EDGE + 1,
                              top};
        draw_score(&panel, game, hud->invitation);
        panel.x = seat ? width - CREW_WIDTH - EDGE - 1 : EDGE + 1;
        panel.y = height - CREW_HEIGHT - EDGE;
        draw_crew(&panel, game);
    }
}
