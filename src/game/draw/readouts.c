#include "game/draw/readouts.h"

#include "game/draw/banner.h"

#include <stdio.h>

enum { GOAL_ROW = 20, CLOCK_ROW = 32 };

static void write_centred(const struct scene *scene, int y, enum text_size size, const char *text)
{
    write_at(scene, scene->game->camera.width / 2, y,
             (struct text_style){size, TEXT_GOLD, TEXT_CENTRE}, text);
}

void draw_meter(const struct scene *scene, const char *label, int level, int full)
{
    draw_count(scene, label, level, full);
}

void draw_count(const struct scene *scene, const char *label, int count, int goal)
{
    char text[48];
    snprintf(text, sizeof text, "%s %d/%d", label, count, goal);
    write_centred(scene, GOAL_ROW, TEXT_SMALL, text);
}

void draw_clock(const struct scene *scene, int ticks_left)
{
    char text[16];
    snprintf(text, sizeof text, "%d", (ticks_left + SECONDS(1) - 1) / SECONDS(1));
    write_centred(scene, CLOCK_ROW, TEXT_BIG, text);
}

void draw_briefing(const struct scene *scene, const char *title, const char *instruction, int age,
                   int lifetime)
{
    draw_banner(scene, scene->game->camera.height / 2, TEXT_GOLD, title, instruction, age,
                lifetime);
}

void draw_verdict(const struct scene *scene, bool won, const char *verdict, const char *detail,
                  int age, int lifetime)
{
    draw_banner(scene, scene->game->camera.height / 2, won ? TEXT_GOLD : TEXT_RED, detail, verdict,
                age, lifetime);
}
