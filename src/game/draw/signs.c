/* Words and arrows that pop up in play. */
#include "game/draw/layers.h"

#include "game/pool.h"

#include <stdio.h>

enum {
    RISE = 18,
    RISE_TICKS = 24,
    FLICKER_TICKS = 10,
    GLEAM_TICKS = 4,
    LINE = 14,
    CLEAR_OF_HUD = 48
};

static void draw_points(const struct scene *scene, const struct effect *effect)
{
    int left = effect->lifetime - effect->age;
    if (left < FLICKER_TICKS && blink(left, 4))
        return;
    struct gyre_vec at = {effect->at.x,
                          effect->at.y - RISE * (GYRE_ONE + ease_out(effect->age, RISE_TICKS))};
    if (effect->kind == EFFECT_BANKED) /* which begins under the craft */
        at = moved(at, 0, -HELIPAD_RADIUS);
    enum text_colour colour =
        effect->age < GLEAM_TICKS ? TEXT_WHITE : seat_score_colour(effect->seat);
    char text[32] = "";
    if (effect->kind == EFFECT_BANKED)
        snprintf(text, sizeof text, "%d RESCUED!", effect->size);
    else if (effect->multiplier > 1)
        snprintf(text, sizeof text, "RING *%d", effect->multiplier);
    if (*text) {
        /* The two lines leave an edge together, or one would cover the other. */
        at.y = camera_confine(&scene->game->camera, at, -CLEAR_OF_HUD - LINE).y;
        put_label(scene, TEXT_SMALL, TEXT_WHITE, moved(at, 0, -LINE), text);
    }
    enum text_size size = *text ? TEXT_BIG : TEXT_SMALL;
    snprintf(text, sizeof text, "+%d", effect->points);
    put_label(scene, size, colour, at, text);
}

static void draw_incoming(const struct scene *scene, const struct effect *effect)
{
    enum { BEAT = 20, NUDGE = GYRE_ONE / 2 };
    const struct camera *camera = &scene->game->camera;
    struct gyre_vec at = effect->at;
    at.y = camera_confine(camera, at, -CLEAR_OF_HUD).y;
    at = gyre_ahead(at, effect->heading, effect->age % BEAT * NUDGE);
    const struct gyre_sprite *arrow = facing(scene, SHEET_ARROW, effect->heading);
    put_sprite(scene, arrow, at);
    if (effect->age % BEAT < GLEAM_TICKS)
        put_glow(scene, arrow, at);
}

void draw_signs(const struct scene *scene)
{
    foreach (effect, scene->game->effects) {
        if (effect->kind == EFFECT_SCORE || effect->kind == EFFECT_BANKED)
            draw_points(scene, effect);
        else if (effect->kind == EFFECT_INCOMING)
            draw_incoming(scene, effect);
    }
}
