#include "game/effects.h"

#include "game/pool.h"
#include "game/timer.h"

enum { SHAKE_TICKS_PER_PIXEL = 5, MAX_SHAKE = 4, SCORE_WIDTH = GYRE_FIX(44) };

static const int lifetimes[] = {
    [EFFECT_EXPLOSION] = 48, [EFFECT_SPARK] = 8,
    [EFFECT_RICOCHET] = 10,  [EFFECT_SPLASH] = 36,
    [EFFECT_DITCHING] = 64,  [EFFECT_PAIRED] = 80,
    [EFFECT_MUZZLE] = 5,     [EFFECT_POP] = 12,
    [EFFECT_SCORE] = 54,     [EFFECT_BANKED] = 80,
    [EFFECT_BOMB] = 48,      [EFFECT_READY] = 20,
    [EFFECT_PICKUP] = 60,    [EFFECT_EXTEND] = EXTEND_TICKS,
    [EFFECT_SHIELD] = 24,    [EFFECT_INCOMING] = WAVE_NOTICE_LEAD,
};

static struct effect *nearest_its_end(struct game *game)
{
    struct effect *nearest = game->effects;
    foreach (effect, game->effects)
        if (effect->lifetime - effect->age < nearest->lifetime - nearest->age)
            nearest = effect;
    return nearest;
}

/* Plain scores that would be written over each other are shown as their sum. */
static void absorb_near_scores(struct game *game, struct effect *score)
{
    foreach (other, game->effects)
        if (other->kind == EFFECT_SCORE && other->multiplier <= 1 && other->seat == score->seat &&
            gyre_vec_within(other->at, score->at, SCORE_WIDTH)) {
            score->points += other->points;
            other->live = false;
        }
}

void effect_add(struct game *game, struct effect effect)
{
    if (effect.kind == EFFECT_SCORE && effect.multiplier <= 1)
        absorb_near_scores(game, &effect);
    struct effect *slot = pool_vacancy(game->effects);
    if (!slot)
        slot = nearest_its_end(game);
    effect.live = true;
    effect.lifetime = effect.lifetime ? effect.lifetime : lifetimes[effect.kind];
    effect.world = camera_to_world(&game->camera, effect.at);
    effect.course = effect.heading + game->camera.angle;
    /* Not from the game's generator, so that adding an effect never changes play. */
    effect.seed =
        gyre_scramble((uint32_t)game->clock * MAX_EFFECTS + (uint32_t)(slot - game->effects));
    *slot = effect;
}

void effect_jolt(struct game *game, int shake, int stop)
{
    game->shake_left = gyre_max(game->shake_left, shake);
    game->hit_stop = gyre_max(game->hit_stop, stop);
}

void effects_tick(struct game *game)
{
    foreach (effect, game->effects) {
        effect->live = ++effect->age < effect->lifetime;
        if (effect->grounded) {
            effect->at = camera_to_canvas(&game->camera, effect->world);
            effect->heading = camera_angle_to_canvas(&game->camera, effect->course);
        }
    }
}

void effects_shake(struct game *game)
{
    count_down(&game->shake_left);
    int reach =
        gyre_min((game->shake_left + SHAKE_TICKS_PER_PIXEL - 1) / SHAKE_TICKS_PER_PIXEL, MAX_SHAKE);
    struct gyre_random random = {(uint32_t)game->age};
    game->shake.x = gyre_from_int(gyre_random_between(&random, -reach, reach));
    game->shake.y = gyre_from_int(gyre_random_between(&random, -reach, reach));
}
