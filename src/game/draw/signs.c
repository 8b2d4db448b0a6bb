/* Words and arrows that pop up in play. */
#include "game/draw/layers.h"

#include "game/draw/hud.h"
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

static struct gyre_vec risen(const struct scene *scene, const struct effect *sign)
{
    struct gyre_vec at = camera_keep(&scene->game->camera, sign->at, 0);
    at.y -= RISE * (GYRE_ONE + ease_out(sign->age, RISE_TICKS));
    return at;
}

static void draw_points(const struct scene *scene, const struct effect *effect)
{
    struct gyre_vec at = risen(scene, effect);
    if (effect->kind != EFFECT_SCORE) /* the others begin under the craft */
        at = moved(at, 0, -HELIPAD_RADIUS);
    enum text_colour colour =
        effect->age < GLEAM_TICKS ? TEXT_WHITE : seat_score_colour(effect->seat);
    char text[32] = "";
    if (effect->kind == EFFECT_BANKED)
        snprintf(text, sizeof text, "%d RESCUED!", effect->size);
    else if (effect->kind == EFFECT_PAIRED)
        snprintf(text, sizeof text, "TEAM RING!");
    else if (effect->multiplier > 1)
        snprintf(text, sizeof text, "RING *%d", effect->multiplier);
    char points[16];
    snprintf(points, sizeof points, "+%d", effect->points);
    if (*text)
        put_captioned_label(scene, text, colour, at, points);
    else
        put_label(scene, TEXT_SMALL, colour, at, points);
}

static void draw_gain(const struct scene *scene, const struct effect *effect)
{
    static const char *const names[PICKUP_KINDS] = {[PICKUP_POWER] = "POWER UP",
                                                    [PICKUP_MISSILES] = "MISSILES",
                                                    [PICKUP_SHIELD] = "SHIELD",
                                                    [PICKUP_BOMB] = "BOMB"};
    bool full = effect->pickup == PICKUP_POWER && effect->size == MAX_POWER;
    put_label(scene, TEXT_SMALL,
              blink(effect->age, 16) ? TEXT_WHITE : seat_score_colour(effect->seat),
              moved(risen(scene, effect), 0, -LINE), full ? "FULL POWER!" : names[effect->pickup]);
}

/* It rises clear of the score that earned it, in a wreath of stars. */
static void draw_extend(const struct scene *scene, const struct effect *effect)
{
    enum { STARS = 10, WREATH = 68, SWIRL = GYRE_FIX(3) };
    struct gyre_vec at = camera_confine(&scene->game->camera,
                                        moved(risen(scene, effect), 0, -3 * LINE), -WREATH - LINE);
    struct compass compass =
        compass_open((struct gyre_vec){0, 0}, WREATH * ease_out(effect->age, RISE_TICKS),
                     effect->age * SWIRL, GYRE_FULL_TURN / STARS);
    for (int i = 0; i < STARS; i++) {
        struct gyre_vec spoke = compass_next(&compass);
        put_star(scene, effect->seat, 4 + 3 * blink(effect->age + 4 * i, 16),
                 (struct gyre_vec){at.x + spoke.x, at.y + spoke.y / 3});
    }
    put_label(scene, TEXT_BIG,
              blink(effect->age, 24) ? TEXT_WHITE : seat_score_colour(effect->seat), at, "EXTEND!");
}

static void draw_incoming(const struct scene *scene, const struct effect *effect)
{
    enum { BEAT = 20, NUDGE = GYRE_ONE / 2 };
    const struct camera *camera = &scene->game->camera;
    struct gyre_vec at = effect->at;
    at.y = gyre_max(camera_confine(camera, at, -CLEAR_OF_HUD).y,
                    gyre_from_int(hud_layout(scene).depth));
    at = gyre_ahead(at, effect->heading, effect->age % BEAT * NUDGE);
    const struct gyre_sprite *arrow = facing(scene, SHEET_ARROW, effect->heading);
    put_sprite(scene, arrow, at);
    if (effect->age % BEAT < GLEAM_TICKS)
        put_glow(scene, arrow, at);
}

static void draw_sign(const struct scene *scene, const struct effect *effect)
{
    int left = effect->lifetime - effect->age;
    bool lit = left >= FLICKER_TICKS || !blink(left, 4);
    if (effect->kind == EFFECT_INCOMING)
        draw_incoming(scene, effect);
    else if (lit && (effect->kind == EFFECT_SCORE || effect->kind == EFFECT_BANKED ||
                     effect->kind == EFFECT_PAIRED))
        draw_points(scene, effect);
    else if (lit && effect->kind == EFFECT_PICKUP)
        draw_gain(scene, effect);
    else if (lit && effect->kind == EFFECT_EXTEND)
        draw_extend(scene, effect);
}

void draw_signs(const struct scene *scene)
{
    /* A sign that rises to the top stays there, rather than going round to the bottom. */
    struct scene flat = *scene;
    flat.wraps = false;
    foreach (effect, scene->game->effects)
        draw_sign(&flat, effect);
}
