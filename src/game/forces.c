#include "game/forces.h"

#include "game/effects.h"
#include "game/enemy.h"
#include "game/pool.h"

enum {
    RIPPLE_TICKS = 36, /* between the first attacks of neighbours in a line */
    WARNING_MARGIN = 36,
    STATION_DISTANCE = GYRE_FIX(115), /* from the centre, toward the wave's edge */
    /* In an aircraft's radii */
    ENTRY_MARGIN = 2,
    RANK_GAP = GYRE_FIX(2.875),
    FILE_GAP = GYRE_FIX(4),

    RESERVE_INTERVAL = SECONDS(3) / 4, /* between looks at the field */
    RESERVE_OFFSET = 70,
};

/* It gets there under its own steam, so that all of a line keep to exactly the same track. */
static void take_place(struct game *game, struct enemy *enemy, int place)
{
    for (gyre_fix left = gyre_from_int(place * UNIT_SPACING); left > 0; left -= enemy->speed) {
        enemy_types[enemy->kind]->move(game, enemy, enemy->at);
        if (!enemy->speed)
            break;
    }
    enemy->reload += place * RIPPLE_TICKS;
}

void forces_place_unit(struct game *game, const struct unit *unit)
{
    struct enemy *enemy = enemy_add(game, unit->kind);
    if (!enemy)
        return;
    const struct gyre_vec *points = unit->route.points;
    enemy->squad = enemy->serial - unit->place;
    enemy->cargo = unit->cargo;
    enemy->bounty = unit->bounty;
    enemy->route = unit->route;
    enemy->world = points[0];
    enemy->course = unit->route.length > 1
                        ? gyre_bearing(points[0], points[1])
                        : gyre_random_between(&game->random, 0, GYRE_FULL_TURN - 1);
    enemy_drive(game, enemy, 0);
    take_place(game, enemy, unit->place);
    enemy->turret = enemy->heading;
}

static gyre_fix wave_heading(const struct wave *wave)
{
    return gyre_angle_wrap(GYRE_QUARTER_TURN * (1 + (int)wave->edge));
}

/* Where a wave's line of flight passes the centre. */
static struct gyre_vec wave_middle(const struct game *game, const struct wave *wave)
{
    bool vertical = wave->edge == EDGE_TOP || wave->edge == EDGE_BOTTOM;
    return gyre_ahead(camera_centre(&game->camera), vertical ? 0 : GYRE_QUARTER_TURN,
                      gyre_from_int(wave->offset));
}

/* Where that line crosses the canvas's own edge, grown by a margin. */
static struct gyre_vec wave_entrance(const struct game *game, const struct wave *wave, int margin)
{
    struct gyre_vec afar =
        gyre_ahead(wave_middle(game, wave), wave_heading(wave), gyre_from_int(-WORLD_SIDE));
    return camera_confine(&game->camera, afar, margin);
}

/* A member's place, seen from the head of its formation: x is forward and y is right. */
static struct gyre_vec formation_place(const struct wave *wave, int member)
{
    int radius = enemy_types[wave->kind]->radius;
    gyre_fix across = (2 * member - (wave->count - 1)) * radius * (RANK_GAP / 2);
    if (wave->formation == FORMATION_FILE)
        return (struct gyre_vec){-member * radius * FILE_GAP, 0};
    if (wave->formation == FORMATION_VEE)
        return (struct gyre_vec){across < 0 ? across : -across, across};
    return (struct gyre_vec){0, across};
}

static void announce(struct game *game, const struct wave *wave)
{
    struct gyre_vec at = wave_entrance(game, wave, -WARNING_MARGIN);
    effect_add(game,
               (struct effect){.kind = EFFECT_INCOMING, .at = at, .heading = wave_heading(wave)});
    cue_at(game, CUE_INCOMING, at);
}

void forces_send_wave(struct game *game, const struct wave *wave)
{
    gyre_fix heading = wave_heading(wave);
    struct gyre_vec entrance =
        wave_entrance(game, wave, ENTRY_MARGIN * enemy_types[wave->kind]->radius);
    struct gyre_vec station = gyre_ahead(wave_middle(game, wave), heading, -STATION_DISTANCE);
    gyre_fix to_centre = gyre_off_course(station, heading, camera_centre(&game->camera));
    announce(game, wave);
    for (int member = 0; member < wave->count; member++) {
        struct enemy *enemy = enemy_add(game, wave->kind);
        if (!enemy)
            return;
        struct gyre_vec place = formation_place(wave, member);
        enemy->squad = enemy->serial - member;
        enemy->cargo = wave->cargo;
        enemy->bounty = wave->bounty;
        enemy->delay = WAVE_NOTICE_LEAD;
        enemy->at = gyre_vec_add(entrance, gyre_vec_rotate(place, heading));
        enemy->station = gyre_ahead(station, heading + GYRE_QUARTER_TURN, place.y);
        enemy->heading = enemy->turret = heading;
        enemy->side = (to_centre > 0) - (to_centre < 0);
    }
}

/* Whether there is nothing in view to shoot or rescue, and no aircraft on its way. */
static bool field_is_idle(const struct game *game)
{
    foreach (enemy, game->enemies)
        if (enemy_exposed(game, enemy) || (enemy_flies(enemy) && !enemy->on_station))
            return false;
    for (const struct survivor *survivor = game->survivors;
         survivor < game->survivors + MAX_SURVIVORS; survivor++)
        if (survivor->phase == SURVIVOR_WAITING && camera_sees(&game->camera, survivor->at, 0))
            return false;
    return true;
}

void forces_call_reserve(struct game *game, const struct wave *reserve)
{
    static const enum edge edges[] = {EDGE_TOP, EDGE_LEFT, EDGE_TOP, EDGE_RIGHT, EDGE_TOP};
    if (!reserve->count || game->act_clock % RESERVE_INTERVAL || !field_is_idle(game))
        return;
    int turn = game->act_clock / RESERVE_INTERVAL;
    struct wave wave = *reserve;
    wave.edge = edges[turn % LENGTH(edges)];
    wave.offset = wave.edge == EDGE_TOP && turn % 2 ? RESERVE_OFFSET : -RESERVE_OFFSET;
    wave.formation = FORMATION_FILE;
    forces_send_wave(game, &wave);
}
