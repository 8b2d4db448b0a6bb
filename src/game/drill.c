#include "game/drill.h"

#include "game/enemy.h"
#include "game/forces.h"
#include "game/pool.h"
#include "game/sky.h"

enum {
    LULL = SECONDS(3) / 2,
    UNIT_RISE = GYRE_FIX(60),    /* above the middle of the screen */
    GROUP_REACH = GYRE_FIX(110), /* of the first unit, within which others of its kind join it */
};

static struct unit first_unit(const struct game *game, const struct stage *stage)
{
    for (int i = 0; i < stage->unit_count; i++)
        if (stage->units[i].kind == game->drill.kind)
            return stage->units[i];
    return (struct unit){.kind = game->drill.kind, .route = {1, {stage->start}}};
}

static struct gyre_vec middle_of(const struct route *route)
{
    struct gyre_vec sum = {0, 0};
    for (int i = 0; i < route->length; i++)
        sum = gyre_vec_add(sum, route->points[i]);
    return (struct gyre_vec){sum.x / route->length, sum.y / route->length};
}

/* The camera's, where it passes nearest. The ground is painted to be seen so. */
static gyre_fix angle_at(const struct stage *stage, struct gyre_vec place)
{
    struct gyre_vec position = stage->start;
    gyre_fix least = gyre_distance(position, place);
    int nearest = 0;
    for (int time = 0; time < stage->duration; time++) {
        position = gyre_vec_add(position, stage_travel(stage, time));
        if (gyre_vec_within(position, place, least)) {
            least = gyre_distance(position, place);
            nearest = time;
        }
    }
    return stage_camera_angle(stage, nearest);
}

void drill_begin(struct game *game, const struct stage *stage)
{
    struct unit unit = first_unit(game, stage);
    struct gyre_vec place = middle_of(&unit.route);
    gyre_fix angle = angle_at(stage, place);
    game->flown = gyre_ahead(place, angle + GYRE_QUARTER_TURN, UNIT_RISE);
    game->camera = camera_create(game->camera.width, game->camera.height, game->flown, angle);
    game->drill.lull = LULL - 1;
}

static void place_group(struct game *game, const struct stage *stage)
{
    struct unit first = first_unit(game, stage);
    int serial = game->last_serial;
    for (const struct unit *unit = stage->units; unit < stage->units + stage->unit_count; unit++)
        if (unit->kind == first.kind &&
            gyre_vec_within(middle_of(&unit->route), middle_of(&first.route), GROUP_REACH))
            forces_place_unit(game, unit);
    if (game->last_serial == serial)
        forces_place_unit(game, &first);
}

/* The stage's waves of the kind come round in turn. */
static void send_next_wave(struct game *game, const struct stage *stage)
{
    struct wave wave = {.kind = game->drill.kind, .count = 1};
    for (int tried = 0; tried < stage->wave_count; tried++) {
        const struct wave *next = &stage->waves[game->drill.next_wave];
        game->drill.next_wave = (game->drill.next_wave + 1) % stage->wave_count;
        if (next->kind == wave.kind) {
            wave = *next;
            break;
        }
    }
    forces_send_wave(game, &wave);
}

void drill_tick(struct game *game, const struct stage *stage)
{
    struct drill *drill = &game->drill;
    bool flies = enemy_types[drill->kind]->habitat == HABITAT_AIR;
    foreach (enemy, game->enemies) {
        enemy->worthless = game->paid_rings >= ENDLESS_PAYING_RINGS;
        enemy->cargo = enemy->worthless ? PICKUP_NONE : enemy->cargo;
        drill->lull = 0;
    }
    if (++drill->lull < (flies ? LULL - WAVE_NOTICE_LEAD : LULL))
        return;
    if (flies)
        send_next_wave(game, stage);
    else
        place_group(game, stage);
}
