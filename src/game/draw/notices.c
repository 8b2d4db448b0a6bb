/* The flight's announcements. */
#include "game/draw/banner.h"
#include "game/draw/layers.h"

#include <stdio.h>

enum { NOTICE_ABOVE_CENTRE = 104 };

/* Arrows that march the way that the camera will turn. */
static void draw_turn(const struct scene *scene, int y, int direction, int age)
{
    enum { ARROWS = 3, SPACING = 17, BEAT = 7 };
    const char *words = direction > 0 ? "TURNING RIGHT" : "TURNING LEFT";
    int middle = scene->game->camera.width / 2 - direction * banner_slide(scene, age, NOTICE_TICKS);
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
    switch (game->notice.kind) {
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
        draw_turn(scene, y - 2 * LETTER_HEIGHT, game->notice.kind == NOTICE_TURN_RIGHT ? 1 : -1,
                  age);
        break;
    case NOTICE_NONE:
        break;
    }
}
