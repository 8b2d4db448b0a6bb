#include "game/storm/weather.h"

#include "game/difficulty.h"
#include "game/effects.h"
#include "game/player.h"
#include "game/steering.h"
#include "game/timer.h"

enum { GUST_WAYS = 8, BREEZE_EASE = GYRE_FIX(0.06), THUNDER_SHAKE = 12 };

void weather_begin(struct storm *storm, const struct storm_plan *plan)
{
    storm->gust = (struct gust){.left = plan->gust_interval};
    /* Out of step, so that two strikes are never one great flash. */
    for (int seat = 0; seat < GYRE_SEATS; seat++)
        storm->bolt_reloads[seat] = plan->lightning_interval * (1 + seat) / GYRE_SEATS;
}

static void work_gust(struct game *game, const struct storm_plan *plan)
{
    struct storm *storm = &game->storm;
    struct gust *gust = &storm->gust;
    if ((gust->phase == GUST_NONE && storm->phase != STORM_RAGING) || !count_down(&gust->left))
        return;
    if (gust->phase == GUST_NONE) {
        int way = gyre_random_between(&game->random, 0, GUST_WAYS - 1);
        *gust = (struct gust){GUST_COMING, GUST_WARNING_TICKS, way * (GYRE_FULL_TURN / GUST_WAYS)};
        cue_centred(game, CUE_GUST);
    } else if (gust->phase == GUST_COMING) {
        *gust = (struct gust){GUST_BLOWING, GUST_TICKS, gust->heading};
        storm->wind = gyre_vec_polar(gust->heading, gyre_mul(plan->gust_speed, STORM_FRICTION));
    } else {
        *gust = (struct gust){GUST_NONE, plan->gust_interval, gust->heading};
        storm->wind = (struct gyre_vec){0, 0};
    }
}

static void blow_clouds(struct storm *storm)
{
    struct gyre_vec gale = gyre_vec_scale(storm->wind, gyre_div(GYRE_ONE, STORM_FRICTION));
    storm->breeze =
        gyre_vec_add(storm->breeze, gyre_vec_scale(gyre_vec_sub(gale, storm->breeze), BREEZE_EASE));
    storm->blown = gyre_vec_add(storm->blown, storm->breeze);
}

static bool wind_will_change(const struct gust *gust)
{
    return gust->phase != GUST_NONE && gust->left <= BOLT_FUSE;
}

/* It marks where the craft will be if its controls stay as they are, so any change escapes it. */
static void aim_bolt(struct game *game, struct bolt *bolt, struct player craft,
                     struct gyre_vec stick)
{
    for (int tick = 0; tick < BOLT_FUSE; tick++)
        steering_fly(game, &craft, stick);
    *bolt = (struct bolt){.live = true, .fuse = BOLT_FUSE, .at = craft.at};
    cue_at(game, CUE_STATIC, bolt->at);
}

static void burn_fuse(struct game *game, struct bolt *bolt)
{
    if (count_down(&bolt->flash) || (bolt->fuse && game->storm.phase != STORM_RAGING)) {
        *bolt = (struct bolt){0};
    } else if (count_down(&bolt->fuse)) {
        bolt->flash = BOLT_FLASH_TICKS;
        players_strike(game, bolt->at, BOLT_RADIUS - CRAFT_HIT_RADIUS);
        effect_add(game, (struct effect){.kind = EFFECT_SPLASH, .at = bolt->at});
        effect_jolt(game, THUNDER_SHAKE, 0);
        cue_at(game, CUE_THUNDER, bolt->at);
    }
}

static void work_lightning(struct game *game, const struct storm_plan *plan, int seat,
                           struct gyre_vec stick)
{
    struct storm *storm = &game->storm;
    const struct player *craft = &game->players[seat];
    burn_fuse(game, &storm->bolts[seat]);
    if (storm->phase != STORM_RAGING)
        return;
    count_down(&storm->bolt_reloads[seat]);
    if (storm->bolt_reloads[seat] || craft->phase != PLAYER_FLYING || craft->safety >= BOLT_FUSE ||
        wind_will_change(&storm->gust))
        return;
    aim_bolt(game, &storm->bolts[seat], *craft, stick);
    storm->bolt_reloads[seat] =
        difficulty_scale(game, plan->lightning_interval * 5 / 4, plan->lightning_interval);
}

void weather_tick(struct game *game, const struct storm_plan *plan,
                  const struct gyre_controls *controls)
{
    work_gust(game, plan);
    blow_clouds(&game->storm);
    for (int seat = 0; seat < GYRE_SEATS; seat++)
        work_lightning(game, plan, seat, gyre_seat_direction(&controls->seats[seat]));
}
