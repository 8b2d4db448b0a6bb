/* The flight: moves the camera along the course, makes the announcements and sends in the enemies.
 */
#include "game/act.h"
#include "game/effects.h"
#include "game/enemy.h"
#include "game/pool.h"
#include "game/ring.h"
#include "game/sky.h"
#include "game/survivors.h"

enum {
    ENTRY_MARGIN = 32, /* aircraft start this far beyond the edge */
    WARNING_MARGIN = 36,
    STATION_DISTANCE = GYRE_FIX(115), /* from the centre, toward the wave's edge */
    RANK_GAP = GYRE_FIX(46),
    FILE_GAP = GYRE_FIX(64),
    DRILL_LULL = SECONDS(3) / 2,
    DRILL_DISTANCE = GYRE_FIX(60),
};

static void announce(struct game *game, enum notice_kind kind)
{
    game->notice = (struct notice){.kind = kind};
}

static void add_unit(struct game *game, const struct unit *unit)
{
    struct enemy *enemy = enemy_add(game, unit->kind);
    if (!enemy)
        return;
    const struct gyre_vec *points = unit->route.points;
    enemy->route = unit->route;
    enemy->world = points[0];
    enemy->course = unit->route.length > 1
                        ? gyre_bearing(points[0], points[1])
                        : gyre_random_between(&game->random, 0, GYRE_FULL_TURN - 1);
    enemy_follow_route(game, enemy, 0, 0);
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
    gyre_fix across = (2 * member - (wave->count - 1)) * RANK_GAP / 2;
    if (wave->formation == FORMATION_FILE)
        return (struct gyre_vec){-member * FILE_GAP, 0};
    if (wave->formation == FORMATION_VEE)
        return (struct gyre_vec){across < 0 ? across : -across, across};
    return (struct gyre_vec){0, across};
}

static void add_wave(struct game *game, const struct wave *wave)
{
    gyre_fix heading = wave_heading(wave);
    struct gyre_vec entrance = wave_entrance(game, wave, ENTRY_MARGIN);
    struct gyre_vec station = gyre_ahead(wave_middle(game, wave), heading, -STATION_DISTANCE);
    gyre_fix to_centre = gyre_off_course(station, heading, camera_centre(&game->camera));
    for (int member = 0; member < wave->count; member++) {
        struct enemy *enemy = enemy_add(game, wave->kind);
        if (!enemy)
            return;
        struct gyre_vec place = formation_place(wave, member);
        enemy->at = gyre_vec_add(entrance, gyre_vec_rotate(place, heading));
        enemy->station = gyre_ahead(station, heading + GYRE_QUARTER_TURN, place.y);
        enemy->heading = heading;
        enemy->side = (to_centre > 0) - (to_centre < 0);
    }
}

/* `wait` is the time until the wave is due. */
static void cue_wave(struct game *game, const struct wave *wave, int wait)
{
    if (wait == WAVE_NOTICE_LEAD)
        effect_add(game, (struct effect){.kind = EFFECT_INCOMING,
                                         .at = wave_entrance(game, wave, -WARNING_MARGIN),
                                         .heading = wave_heading(wave),
                                         .enemy = wave->kind});
    if (wait == 0)
        add_wave(game, wave);
}

static void run_stage(struct game *game, const struct stage *stage)
{
    int now = game->act_clock;
    game->flown = gyre_vec_add(game->flown, stage_travel(stage, now));
    camera_follow(&game->camera, game->flown, stage_camera_angle(stage, now + 1));
    for (const struct leg *leg = stage->legs; leg < stage->legs + stage->leg_count; leg++)
        if (leg->turn && leg->begin - now == TURN_NOTICE_LEAD)
            announce(game, leg->turn < 0 ? NOTICE_TURN_LEFT : NOTICE_TURN_RIGHT);
    if (stage->finale && stage->finale == now)
        announce(game, NOTICE_FINAL_WAVE);
    for (int i = 0; i < stage->wave_count; i++)
        cue_wave(game, &stage->waves[i], stage->waves[i].time - now);
}

/* A drill on the ground borrows the place and route of the stage's first such unit. */
static struct unit drill_unit(const struct game *game, const struct stage *stage)
{
    for (int i = 0; i < stage->unit_count; i++)
        if (stage->units[i].kind == game->drill.kind)
            return stage->units[i];
    return (struct unit){game->drill.kind, {1, {stage->start}}};
}

static void run_drill(struct game *game, const struct stage *stage)
{
    struct drill *drill = &game->drill;
    foreach (enemy, game->enemies) {
        enemy->worthless = game->paid_rings >= ENDLESS_PAYING_RINGS;
        drill->lull = 0;
    }
    int wait = DRILL_LULL - 1 - drill->lull;
    drill->lull = (drill->lull + 1) % DRILL_LULL;
    if (enemy_types[drill->kind]->habitat == HABITAT_AIR) {
        int offset =
            game->last_serial % 2 ? -gyre_floor(DRILL_DISTANCE) : gyre_floor(DRILL_DISTANCE);
        cue_wave(game, &(struct wave){.kind = drill->kind, .count = 1, .offset = offset}, wait);
    } else if (wait == 0) {
        struct unit unit = drill_unit(game, stage);
        add_unit(game, &unit);
    }
}

static void begin_drill(struct game *game, const struct stage *stage, int width, int height)
{
    game->flown = drill_unit(game, stage).route.points[0];
    game->flown.y += DRILL_DISTANCE;
    game->camera = camera_create(width, height, game->flown, 0);
    game->drill.lull = DRILL_LULL - 1;
}

static void begin(struct game *game, const struct stage *stage)
{
    int width = game->camera.width, height = game->camera.height;
    if (game->drill.on) {
        begin_drill(game, stage, width, height);
        return;
    }
    game->flown = stage->start;
    game->camera = camera_create(width, height, stage->start, stage_camera_angle(stage, 0));
    announce(game, NOTICE_STAGE);
    for (int i = 0; i < stage->unit_count; i++)
        add_unit(game, &stage->units[i]);
    for (int i = 0; i < stage->survivor_count; i++)
        game->survivors[i] = (struct survivor){.phase = SURVIVOR_WAITING,
                                               .world = stage->survivors[i].world,
                                               .afloat = stage->survivors[i].afloat};
    for (int i = 0; i < stage->helipad_count; i++)
        game->helipads[i] = (struct helipad){.live = true, .world = stage->helipads[i]};
    survivors_tick(game);
}

static void admit(struct game *game, const struct stage *stage, struct player *player)
{
    (void)stage;
    ring_preview(game, player);
}

static void tick(struct game *game, const struct stage *stage, const struct gyre_controls *controls)
{
    if (game->drill.on)
        run_drill(game, stage);
    else
        run_stage(game, stage);
    sky_tick(game, controls);
    if (!game->drill.on && game->act_clock + 1 >= stage->duration && !sky_orbiting(game))
        game->act_over = true;
}

const struct act flight_act = {.name = "flight", .begin = begin, .admit = admit, .tick = tick};
