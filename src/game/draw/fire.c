/* Explosions, bombs and splashes. Whatever flies is placed by its effect's seed and age,
 * so none of it is in the game's state. */
#include "game/draw/layers.h"

#include "game/pool.h"
#include "support/array.h"

enum {
    VIEW_MARGIN = 90,
    FIREBALL_TICKS = 2 * EXPLOSION_FRAMES,
    SPARK_TICKS = 16,
    DEBRIS_TICKS = 34,
    /* Past these counts the rest go without trimmings, which bounds the cost of a frame. */
    LAVISH_EXPLOSIONS = 8,
    LAVISH_BOMBS = 2,
};

static const struct fireball {
    int radius;
    enum sheet_id flames, blast;
} fireballs[] = {
    {EXPLOSION_SMALL, SHEET_SMALL_EXPLOSION, SHEET_SMALL_BLAST},
    {EXPLOSION_MEDIUM, SHEET_MEDIUM_EXPLOSION, SHEET_MEDIUM_BLAST},
    {EXPLOSION_LARGE, SHEET_LARGE_EXPLOSION, SHEET_LARGE_BLAST},
};

static bool shows(const struct scene *scene, const struct effect *effect, enum effect_kind kind)
{
    return effect->kind == kind && camera_sees(&scene->game->camera, effect->at, VIEW_MARGIN);
}

static const struct fireball *nearest_fireball(int radius)
{
    int i = 0;
    while (i + 1 < LENGTH(fireballs) && 2 * radius > fireballs[i].radius + fireballs[i + 1].radius)
        i++;
    return &fireballs[i];
}

static void put_flames(const struct scene *scene, int radius, struct gyre_vec at, int age,
                       uint32_t seed)
{
    if (age < 0 || age >= FIREBALL_TICKS)
        return;
    int first = (int)(seed % EXPLOSION_VARIANTS) * EXPLOSION_FRAMES;
    put_sprite(scene, tile(scene, nearest_fireball(radius)->flames, first + age / 2), at);
}

/* Sparks shoot out, and scraps tumble after them; every third scrap burns. */
static void draw_shrapnel(const struct scene *scene, const struct effect *effect)
{
    struct gyre_random random = {effect->seed};
    int count = effect->size / 2, age = effect->age;
    if (age >= DEBRIS_TICKS || count < 1)
        return;
    gyre_fix angle = gyre_random_between(&random, 0, GYRE_FULL_TURN), step = GYRE_FULL_TURN / count;
    struct compass compass = compass_open((struct gyre_vec){0, 0}, GYRE_ONE, angle, step);
    for (int i = 0; i < count; i++, angle += step) {
        struct gyre_vec way = compass_next(&compass);
        gyre_fix reach = effect->size * gyre_random_between(&random, GYRE_FIX(1.3), GYRE_FIX(2.4));
        int life = DEBRIS_TICKS - gyre_random_between(&random, 0, DEBRIS_TICKS / 3);
        struct gyre_vec spark =
            gyre_vec_scale(way, gyre_mul(reach, ease_out(age + 2, SPARK_TICKS)));
        if (age < life / 2 - 2)
            put_sprite(scene, facing(scene, SHEET_SPARK, angle), gyre_vec_add(effect->at, spark));
        if (i % 2 || age >= life)
            continue;
        struct gyre_vec scrap = gyre_vec_scale(way, gyre_mul(reach, ease_out(age, DEBRIS_TICKS)));
        scrap = moved(gyre_vec_add(effect->at, scrap), 0, age * age / (4 * DEBRIS_TICKS));
        if (i % 3 == 0)
            put_sprite(scene, tile(scene, SHEET_SMOKE, age * PUFF_FRAMES / life),
                       gyre_vec_sub(scrap, gyre_vec_scale(way, gyre_from_int(6))));
        put_sprite(scene, tile(scene, SHEET_DEBRIS, age / 3 + i), scrap);
    }
}

/* A big one sets off smaller ones round it. */
static void draw_aftershocks(const struct scene *scene, const struct effect *effect)
{
    enum { DELAY = 4, SPREAD = GYRE_FIX(137) };
    int count = (effect->size - EXPLOSION_MEDIUM + 4) / 6;
    for (int i = 1; i <= count; i++) {
        gyre_fix bearing = gyre_from_int((int)(effect->seed % 360)) + i * SPREAD;
        /* They burn faster, so as to end with it. */
        int age = (effect->age - i * DELAY) * FIREBALL_TICKS / (FIREBALL_TICKS - i * DELAY);
        put_flames(scene, effect->size * 2 / 5,
                   gyre_ahead(effect->at, bearing, gyre_from_int(effect->size)), age,
                   effect->seed + i);
    }
}

void draw_explosions(const struct scene *scene)
{
    int lit = 0, drawn = 0;
    foreach (effect, scene->game->effects)
        if (shows(scene, effect, EFFECT_EXPLOSION) && effect->age < 2 * BLAST_FRAMES &&
            lit++ < LAVISH_EXPLOSIONS)
            put_glow(scene, tile(scene, nearest_fireball(effect->size)->blast, effect->age / 2),
                     effect->at);
    foreach (effect, scene->game->effects) {
        if (!shows(scene, effect, EFFECT_EXPLOSION))
            continue;
        if (drawn++ < LAVISH_EXPLOSIONS) {
            draw_shrapnel(scene, effect);
            draw_aftershocks(scene, effect);
        }
        put_flames(scene, effect->size, effect->at, effect->age * FIREBALL_TICKS / effect->lifetime,
                   effect->seed);
    }
}

/* It lights a band and never the whole canvas, so that bombs in quick succession cannot make the
 * screen flash. */
static void draw_bomb_wave(const struct scene *scene, const struct effect *bomb, bool lavish)
{
    enum { BAND = 44, FRONT = 14, STAR_SPACING = GYRE_FIX(17), BIG_STAR = 15, SMALL_STAR = 9 };
    int radius = gyre_max(bomb->age, 1) * BOMB_WAVE_SPEED;
    if (lavish) {
        put_lit_band(scene, bomb->at, radius - BAND, radius - FRONT, 1);
        put_lit_band(scene, bomb->at, radius - FRONT, radius, 3);
    }
    gyre_fix step = gyre_orbit_rate(gyre_from_int(radius), STAR_SPACING);
    struct compass compass = compass_open(bomb->at, gyre_from_int(radius), 0, step);
    for (int i = GYRE_FULL_TURN / step; i >= 0; i--)
        put_star(scene, bomb->seat, i % 2 ? BIG_STAR : SMALL_STAR, compass_next(&compass));
}

/* Fireballs burst in the wave's train. */
static void draw_bomb_fire(const struct scene *scene, const struct effect *bomb)
{
    enum { FIREBALLS = 14, SPREAD = GYRE_FIX(137) };

    for (int i = FIREBALLS; i > 0; i--) {
        int delay = 2 + i;
        gyre_fix bearing = gyre_from_int((int)(bomb->seed % 360)) + i * SPREAD;
        struct gyre_vec at = gyre_ahead(bomb->at, bearing, gyre_from_int(delay * BOMB_WAVE_SPEED));
        put_flames(scene, i % 2 ? EXPLOSION_LARGE : EXPLOSION_MEDIUM, at,
                   (bomb->age - delay) * FIREBALL_TICKS / (bomb->lifetime - delay), bomb->seed + i);
    }
}

void draw_bombs(const struct scene *scene)
{
    int drawn = 0;
    foreach (effect, scene->game->effects) {
        if (effect->kind != EFFECT_BOMB)
            continue;
        bool lavish = drawn++ < LAVISH_BOMBS;
        draw_bomb_wave(scene, effect, lavish);
        if (lavish)
            draw_bomb_fire(scene, effect);
    }
}

void draw_splashes(const struct scene *scene)
{
    enum { LARGE = 16 };
    foreach (effect, scene->game->effects)
        if (shows(scene, effect, EFFECT_SPLASH) ||
            (shows(scene, effect, EFFECT_DITCHING) && mostly_water(scene->canvas, effect->at)))
            put_sprite(scene,
                       tile(scene, effect->size < LARGE ? SHEET_SMALL_SPLASH : SHEET_SPLASH,
                            effect->age * PUFF_FRAMES / effect->lifetime),
                       effect->at);
}
