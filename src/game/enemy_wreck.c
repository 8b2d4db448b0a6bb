/* An enemy's end: its explosion, and the wreck that burns, sinks or falls. A wreck harms nobody. */
#include "game/enemy.h"

#include "game/effects.h"
#include "game/timer.h"

enum {
    BLAST_BEYOND_RADIUS = 8,
    SMALL_RADIUS = 16, /* up to which it goes with a small bang */
    HUGE_RADIUS = 30,  /* from which it blows up piece by piece as it falls */
    KILL_SHAKE = 6,
    MIGHTY_SHAKE = 14,
    MIGHTY_STOP = 3,
    BLAST_INTERVAL = 9,
    BLAST_STEP = GYRE_FIX(137),
    DRAG = GYRE_FIX(0.97),
    /* A falling aircraft closes on its shadow. */
    FALL_RIGHT = GYRE_FIX(0.3),
    FALL_DOWN = GYRE_FIX(0.4),
};

static void explode(struct game *game, const struct enemy *enemy, struct gyre_vec at, int size)
{
    effect_add(game, (struct effect){.kind = EFFECT_EXPLOSION,
                                     .at = at,
                                     .grounded = !enemy_flies(enemy),
                                     .size = size});
}

void enemy_blow_up(struct game *game, struct enemy *enemy)
{
    const struct enemy_type *type = enemy_types[enemy->kind];
    int size = enemy->radius + BLAST_BEYOND_RADIUS;
    if (type->habitat == HABITAT_WATER) {
        effect_add(game, (struct effect){.kind = EFFECT_SPLASH,
                                         .at = enemy->at,
                                         .grounded = true,
                                         .size = enemy->radius});
        cue_at(game, CUE_SPLASH, enemy->at);
    }
    explode(game, enemy, enemy->at, size + (type->mighty ? BLAST_BEYOND_RADIUS : 0));
    if (type->mighty)
        effect_jolt(game, MIGHTY_SHAKE, MIGHTY_STOP);
    else if (!type->fleeting)
        effect_jolt(game, KILL_SHAKE, 0);
    enum cue bang = enemy->radius > SMALL_RADIUS ? CUE_BLAST : CUE_SMALL_BLAST;
    cue_at(game, type->mighty ? CUE_BIG_BLAST : bang, enemy->at);

    enemy->wreck = type->wreck;
    enemy->age = enemy->flash = 0;
}

static void fall(struct game *game, struct enemy *wreck)
{
    bool huge = wreck->radius >= HUGE_RADIUS;
    wreck->at = gyre_vec_add(gyre_ahead(wreck->at, wreck->heading, wreck->speed),
                             (struct gyre_vec){FALL_RIGHT, FALL_DOWN});
    if (huge && wreck->age % BLAST_INTERVAL == 0) {
        gyre_fix bearing = wreck->age / BLAST_INTERVAL * BLAST_STEP;
        explode(game, wreck, gyre_ahead(wreck->at, bearing, gyre_from_int(wreck->radius)),
                wreck->radius / 3);
        cue_at(game, CUE_SMALL_BLAST, wreck->at);
    }
    if (wreck->wreck)
        return;
    effect_add(game, (struct effect){.kind = EFFECT_DITCHING,
                                     .at = wreck->at,
                                     .grounded = true,
                                     .size = wreck->radius});
    explode(game, wreck, wreck->at, huge ? wreck->radius + SMALL_RADIUS : wreck->radius);
    cue_at(game, huge ? CUE_BIG_BLAST : CUE_SMALL_BLAST, wreck->at);
    if (huge)
        effect_jolt(game, MIGHTY_SHAKE, 0);
}

void enemy_tick_wreck(struct game *game, struct enemy *wreck)
{
    count_down(&wreck->wreck);
    wreck->age++;
    wreck->speed = gyre_mul(wreck->speed, DRAG);
    if (enemy_flies(wreck))
        fall(game, wreck);
    else
        enemy_drive(game, wreck, enemy_types[wreck->kind]->trails ? wreck->speed : 0);
}
