/* Whatever is fired, by either side, and the flashes where it starts and ends. */
#include "game/draw/layers.h"

#include "game/pool.h"

enum { ROCKET_TAIL = GYRE_FIX(11), BULLET_THROB = 4, MEDAL_SPIN = 4 };

/* A broad bolt, of several tracers, that lights what it passes over. */
static void draw_cannon_shot(const struct scene *scene, const struct shot *shot)
{
    enum { SPREAD = GYRE_FIX(2.5), SETBACK = GYRE_FIX(5), LIGHT = 13, HEAD = 6 };
    const struct gyre_sprite *tracer = seat_facing(scene, shot->seat, SHEET_TRACER, shot->heading);
    struct gyre_vec aside = gyre_vec_polar(shot->heading + GYRE_QUARTER_TURN, SPREAD);
    struct gyre_vec back = gyre_vec_polar(shot->heading, SETBACK);
    struct gyre_vec behind = gyre_vec_sub(shot->at, back);
    put_halo(scene, LIGHT, shot->at);
    put_sprite(scene, tracer, gyre_vec_sub(behind, gyre_vec_add(back, back)));
    put_sprite(scene, tracer, gyre_vec_add(behind, aside));
    put_sprite(scene, tracer, gyre_vec_sub(behind, aside));
    put_sprite(scene, tracer, shot->at);
    put_star(scene, shot->seat, HEAD + 2 * blink(shot->age, 4), gyre_vec_add(shot->at, back));
}

void draw_shots(const struct scene *scene)
{
    foreach (shot, scene->game->shots) {
        enum sheet_id sheet = shot->calibre == CALIBRE_DOOR ? SHEET_SMALL_TRACER : SHEET_TRACER;
        if (shot->calibre == CALIBRE_CANNON)
            draw_cannon_shot(scene, shot);
        else
            put_sprite(scene, seat_facing(scene, shot->seat, sheet, shot->heading), shot->at);
    }
}

/* Oldest first, with puffs between the points that the rules keep. */
static void draw_trail(const struct scene *scene, const struct rocket *rocket)
{
    enum { PUFFS_BETWEEN = 3, TRAIL_TICKS = ROCKET_TRAIL * ROCKET_TRAIL_TICKS };
    int since = rocket->spent ? rocket->spent : rocket->age % ROCKET_TRAIL_TICKS;
    for (int i = rocket->trail_length - 1; i > 0; i--) {
        struct gyre_vec at = rocket->trail[i], gap = gyre_vec_sub(rocket->trail[i - 1], at);
        int frame = (i * ROCKET_TRAIL_TICKS + since - 1) * PUFF_FRAMES / TRAIL_TICKS;
        /* A missile's is short, so that many do not fog the view. */
        frame *= rocket->missile ? 2 : 1;
        /* Old smoke has broken up, and needs fewer. */
        int puffs = frame < PUFF_FRAMES / 2 ? PUFFS_BETWEEN : PUFFS_BETWEEN - 1;
        for (int puff = 0; puff < puffs && frame < PUFF_FRAMES; puff++)
            put_sprite(scene, tile(scene, SHEET_VAPOUR, frame),
                       (struct gyre_vec){at.x + gap.x / puffs * puff, at.y + gap.y / puffs * puff});
    }
}

void draw_rockets(const struct scene *scene)
{
    foreach (rocket, scene->game->rockets) {
        draw_trail(scene, rocket);
        if (rocket->spent)
            continue;
        put_sprite(scene, seat_facing(scene, rocket->seat, SHEET_SMALL_TRACER, rocket->heading),
                   gyre_ahead(rocket->at, rocket->heading, -ROCKET_TAIL));
        put_sprite(scene,
                   facing(scene, rocket->missile ? SHEET_MISSILE : SHEET_ROCKET, rocket->heading),
                   rocket->at);
    }
}

/* A spark glances back from where a shot struck. */
static void draw_strike(const struct scene *scene, const struct effect *effect, int size)
{
    struct gyre_random random = {effect->seed};
    gyre_fix glance = gyre_random_between(&random, GYRE_FIX(110), GYRE_FIX(160));
    gyre_fix heading = effect->heading + (effect->seed & 1 ? glance : -glance);
    put_sprite(scene, seat_facing(scene, effect->seat, SHEET_SPARK, heading),
               gyre_ahead(effect->at, heading, gyre_from_int(6 + 3 * effect->age)));
    put_star(scene, effect->seat, size, effect->at);
}

/* A shot that did no harm whines off, cold and whole. */
static void draw_ricochet(const struct scene *scene, const struct effect *effect)
{
    enum { SPEED = 5, STAR = 5 };
    struct gyre_random random = {effect->seed};
    gyre_fix glance = gyre_random_between(&random, GYRE_FIX(95), GYRE_FIX(145));
    gyre_fix heading = effect->heading + (effect->seed & 1 ? glance : -glance);
    put_silhouette(scene, facing(scene, SHEET_SMALL_TRACER, heading),
                   gyre_ahead(effect->at, heading, gyre_from_int(SPEED * (effect->age + 1))),
                   colour_of(RAMP_STEEL, 7 - effect->age / 3));
    if (effect->age < STAR)
        put_silhouette(scene, tile(scene, SHEET_STAR, STAR - effect->age), effect->at,
                       COLOUR_WHITE);
}

void draw_flashes(const struct scene *scene)
{
    enum { STRIKE = 10, MUZZLE = 13, POP = 8 };
    foreach (effect, scene->game->effects) {
        int left = effect->lifetime - effect->age;
        if (effect->kind == EFFECT_SPARK)
            draw_strike(scene, effect, STRIKE * left / effect->lifetime);
        else if (effect->kind == EFFECT_RICOCHET)
            draw_ricochet(scene, effect);
        else if (effect->kind == EFFECT_POP)
            put_star(scene, PLAIN_FIRE, POP * left / effect->lifetime, effect->at);
        else if (effect->kind == EFFECT_MUZZLE)
            put_star(scene, PLAIN_FIRE, MUZZLE * left / effect->lifetime,
                     gyre_ahead(effect->at, effect->heading, gyre_from_int(6)));
    }
}

void draw_medals(const struct scene *scene)
{
    enum { BIRTH_TICKS = 8 };
    foreach (medal, scene->game->medals) {
        int slot = (int)(medal - scene->game->medals);
        put_star(scene, medal->seat, medal->age < BIRTH_TICKS ? 14 - medal->age : 0, medal->at);
        put_sprite(scene, tile(scene, SHEET_MEDAL, medal->age / MEDAL_SPIN + slot), medal->at);
    }
}

void draw_bullets(const struct scene *scene)
{
    foreach (bullet, scene->game->bullets)
        put_sprite(
            scene,
            tile(scene, bullet->heavy ? SHEET_SHELL : SHEET_BULLET, bullet->age / BULLET_THROB),
            bullet->at);
}
