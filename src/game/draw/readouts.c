#include "game/draw/readouts.h"

#include "game/draw/banner.h"
#include "game/draw/hud.h"

enum { INSET = 7, TEXT_DROP = 3, URGENT_SECONDS = 5 };

/* Returns the room that is left of the plate. */
static struct gyre_rect draw_goal_plate(const struct scene *scene, const char *label)
{
    struct gyre_rect plate = hud_layout(scene).goal;
    int taken = INSET + text_width(TEXT_SMALL, label) + LETTER_WIDTH / 2;
    draw_hud_plate(scene, plate, RAMP_GOLD);
    write_at(scene, plate.x + INSET, plate.y + TEXT_DROP, (struct text_style){.colour = TEXT_GOLD},
             label);
    return (struct gyre_rect){plate.x + taken, plate.y + TEXT_DROP, plate.width - taken - INSET,
                              LETTER_HEIGHT};
}

/* A row of `count` lamps, `pitch` apart, of which the first `lit` glow. */
static void draw_lamps(const struct scene *scene, struct gyre_rect room, int pitch, int count,
                       int lit, enum ramp ramp)
{
    static const int shades[LETTER_HEIGHT] = {7, 6, 5, 4, 4, 3, 3};
    gyre_draw_rect(scene->canvas,
                   (struct gyre_rect){room.x - 1, room.y - 1, count * pitch + 1, room.height + 2},
                   COLOUR_INK);
    for (int i = 0; i < count; i++)
        for (int y = 0; y < room.height; y++)
            gyre_draw_rect(scene->canvas,
                           (struct gyre_rect){room.x + i * pitch, room.y + y, pitch - 1, 1},
                           i < lit ? colour_of(ramp, shades[y]) : COLOUR(RAMP_IRON, 2));
}

void draw_meter(const struct scene *scene, const char *label, int level, int full)
{
    enum { PITCH = 4 };
    struct gyre_rect room = draw_goal_plate(scene, label);
    full = gyre_max(full, 1);
    level = gyre_clamp(level, 0, full);
    /* Rounded up, so that the last lamp goes out only with the last of it. */
    int count = room.width / PITCH, lit = (int)(((int64_t)level * count + full - 1) / full);
    bool low = level <= full / 4 && blink(scene->game->age, SECONDS(1) / 2);
    draw_lamps(scene, room, PITCH, count, lit, low ? RAMP_GOLD : RAMP_FIRE);
}

void draw_count(const struct scene *scene, const char *label, int count, int goal)
{
    enum { LEAST_PITCH = 3, MOST_PITCH = 12 };
    struct gyre_rect room = draw_goal_plate(scene, label);
    bool met = count >= goal;
    print_at(scene, room.x + room.width, room.y,
             (struct text_style){TEXT_SMALL, met ? TEXT_CYAN : TEXT_WHITE, TEXT_RIGHT}, "%d/%d",
             count, goal);
    int pitch = (room.width - text_width(TEXT_SMALL, "00/00") - 2) / gyre_max(goal, 1);
    if (pitch >= LEAST_PITCH)
        draw_lamps(scene, room, gyre_min(pitch, MOST_PITCH), goal, count,
                   met ? RAMP_CYAN : RAMP_GOLD);
}

void draw_clock(const struct scene *scene, int ticks_left)
{
    enum { MOST_BIG = 99 };
    struct gyre_rect plate = hud_layout(scene).clock;
    int seconds = (gyre_max(ticks_left, 0) + SECONDS(1) - 1) / SECONDS(1);
    bool urgent = seconds <= URGENT_SECONDS;
    struct text_style style = {seconds > MOST_BIG ? TEXT_SMALL : TEXT_BIG, TEXT_WHITE, TEXT_CENTRE};
    if (urgent)
        style.colour = blink(gyre_max(ticks_left, 0), SECONDS(1)) ? TEXT_RED : TEXT_GOLD;
    draw_hud_plate(scene, plate, urgent ? RAMP_RED : RAMP_GOLD);
    print_at(scene, plate.x + plate.width / 2 - 1,
             plate.y + (plate.height - text_height(style.size)) / 2 - 1, style, "%02d", seconds);
}

void draw_briefing(const struct scene *scene, const char *title, const char *instruction, int age,
                   int lifetime)
{
    struct card card = {
        RAMP_GOLD, {TEXT_HUGE, TEXT_GOLD, title}, {TEXT_BIG, TEXT_WHITE, instruction}};
    draw_card(scene, scene->game->camera.height / 2, &card, age, lifetime);
}

void draw_verdict(const struct scene *scene, bool won, const char *verdict, const char *detail,
                  int age, int lifetime)
{
    struct card card = {won ? RAMP_CYAN : RAMP_RED,
                        {TEXT_HUGE, won ? TEXT_GOLD : TEXT_RED, verdict},
                        {TEXT_BIG, TEXT_WHITE, detail}};
    draw_card(scene, scene->game->camera.height / 2, &card, age, lifetime);
}
