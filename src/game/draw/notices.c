/* Announcements, the tally of a cleared stage, and "game over". */
#include "game/draw/layers.h"

#include <stdio.h>

enum {
    SLIDE_TICKS = 16,
    NOTICE_ABOVE_CENTRE = 104,
    TALLY_WIDTH = 164,
    TALLY_HEIGHT = 112,
    TALLY_ROW = 14,
    TALLY_ROW_TICKS = 24,
    COUNTING_TICKS = SECONDS(1),
    DUSK_TICKS = 20, /* for each shade that the picture darkens by */
};

static void write_at(const struct scene *scene, int x, int y, struct text_style style,
                     const char *text)
{
    draw_text(scene->canvas, art_lettering(scene->art), x, y, style, text);
}

/* How far right of its place a line is that sweeps in from the right and leaves to the left. */
static int slide(const struct scene *scene, int age, int lifetime)
{
    gyre_fix offset = ease_out(lifetime - age, SLIDE_TICKS) - ease_out(age, SLIDE_TICKS);
    return gyre_round(scene->game->camera.width * offset);
}

/* A smoked band across the canvas, which opens and shuts about row `middle`. */
static void draw_band(const struct scene *scene, int middle, int height, enum ramp ramp, int age,
                      int lifetime)
{
    int width = scene->game->camera.width;
    int half = gyre_round(height / 2 * ease_out(gyre_min(age, lifetime - age), SLIDE_TICKS / 2));
    if (!half)
        return;
    gyre_shade_rect(scene->canvas, (struct gyre_rect){0, middle - half, width, 2 * half}, -2);
    for (int y = middle - half; y <= middle + half; y += 2 * half)
        gyre_draw_rect(scene->canvas, (struct gyre_rect){0, y, width, 1}, colour_of(ramp, 4));
}

/* A large line, with a small one over it. */
static void draw_banner(const struct scene *scene, int middle, enum text_colour colour,
                        const char *over, const char *line, int age, int lifetime)
{
    int width = scene->game->camera.width, offset = slide(scene, age, lifetime);
    enum text_size size = text_width(TEXT_HUGE, line) < width  ? TEXT_HUGE
                          : text_width(TEXT_BIG, line) < width ? TEXT_BIG
                                                               : TEXT_SMALL;
    int above = *over ? LETTER_HEIGHT + 5 : 0, height = above + text_height(size);
    int top = middle - height / 2;
    draw_band(scene, middle, height + 14, colour == TEXT_RED ? RAMP_RED : RAMP_GOLD, age, lifetime);
    write_at(scene, width / 2 - offset, top, (struct text_style){.align = TEXT_CENTRE}, over);
    write_at(scene, width / 2 + offset, top + above, (struct text_style){size, colour, TEXT_CENTRE},
             line);
}

/* Arrows that march the way that the camera will turn. */
static void draw_turn(const struct scene *scene, int y, int direction, int age)
{
    enum { ARROWS = 3, SPACING = 17, BEAT = 7 };
    const char *words = direction > 0 ? "TURNING RIGHT" : "TURNING LEFT";
    int middle = scene->game->camera.width / 2 - direction * slide(scene, age, NOTICE_TICKS);
    int end = text_width(TEXT_BIG, words) / 2;
    middle -= direction * ARROWS * SPACING / 2;
    write_at(scene, middle, y - LETTER_HEIGHT,
             (struct text_style){TEXT_BIG, TEXT_WHITE, TEXT_CENTRE}, words);
    const struct gyre_sprite *arrow = tile(scene, SHEET_ARROW, direction > 0 ? 0 : HEADINGS / 2);
    for (int i = 0; i <= gyre_min(age / BEAT % (ARROWS + 2), ARROWS - 1); i++)
        gyre_draw_sprite(scene->canvas, arrow, middle + direction * (end + (i + 1) * SPACING), y);
}

void draw_announcement(const struct scene *scene)
{
    const struct game *game = scene->game;
    int y = game->camera.height / 2 - NOTICE_ABOVE_CENTRE, age = game->notice.age;
    char number[24];
    switch (game->phase == GAME_FLIGHT ? game->notice.kind : NOTICE_NONE) {
    case NOTICE_STAGE:
        snprintf(number, sizeof number, "STAGE %d", game->stage_number);
        draw_banner(scene, game->camera.height / 2, TEXT_GOLD, number, scene->stage->name, age,
                    NOTICE_TICKS);
        break;
    case NOTICE_FINAL_WAVE:
        draw_banner(scene, y, TEXT_RED, "WARNING", "FINAL WAVE", age, NOTICE_TICKS);
        break;
    case NOTICE_TURN_LEFT:
    case NOTICE_TURN_RIGHT:
        draw_turn(scene, y - TALLY_ROW, game->notice.kind == NOTICE_TURN_RIGHT ? 1 : -1, age);
        break;
    case NOTICE_NONE:
        break;
    }
}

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
    int middle = game->camera.height / 2, age = game->phase_age - DELAY;
    bool both = game->players[0].lives && game->players[1].lives;
    draw_banner(scene, middle - NOTICE_ABOVE_CENTRE, TEXT_GOLD, "", "STAGE CLEAR", game->phase_age,
                TALLY_TICKS);
    for (int seat = 0; seat < GYRE_SEATS; seat++) {
        int beside = both ? (2 * seat - 1) * (TALLY_WIDTH + GAP) / 2 : 0;
        int x = game->camera.width / 2 + beside + slide(scene, age, TALLY_TICKS - DELAY);
        if (game->players[seat].lives)
            draw_seat_tally(scene, seat, x, middle + BELOW_CENTRE, age);
    }
}

static void draw_game_over(const struct scene *scene)
{
    const struct game *game = scene->game;
    const struct camera *camera = &game->camera;
    int closing = gyre_max(game->phase_age - (GAME_OVER_TICKS - 2 * SLIDE_TICKS), 0);
    int dusk = gyre_min(game->phase_age / DUSK_TICKS, 2) + closing / 6;
    gyre_shade_rect(scene->canvas, (struct gyre_rect){0, 0, camera->width, camera->height}, -dusk);
    draw_banner(scene, camera->height / 2, game->cleared ? TEXT_GOLD : TEXT_RED,
                game->cleared ? "MISSION COMPLETE" : "", "GAME OVER", game->phase_age,
                GAME_OVER_TICKS);
}

void draw_ending(const struct scene *scene)
{
    if (scene->game->phase == GAME_TALLY)
        draw_tally(scene);
    else if (scene->game->phase == GAME_OVER)
        draw_game_over(scene);
}
