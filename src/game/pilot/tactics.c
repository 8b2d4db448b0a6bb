#include "game/pilot/tactics.h"

#include "game/ring.h"

#include <gyre/motion.h>

enum {
    LAP_TICKS = 90,
    RING_LEAD = SECONDS(1), /* how long before the gyre is full it lines a ring up */
    RING_STEP = GYRE_FIX(20),
    RING_SLACK = GYRE_FIX(10), /* so that the marker is still in range when it taps */
    GUN_RANGE = GYRE_FIX(125),
    PICKUP_RANGE = GYRE_FIX(260),
    ROOM = 40, /* that it keeps from the edges */
    RING_ROOM = 70,
    CRAMPED_COST = 300,
    HOME_BELOW_CENTRE = GYRE_FIX(50),
    RICH_RING_WORTH = 16,
    LOAD_WORTH_BANKING = 3,
};

static const int ring_worths[] = {
    [SIGHTED_ENEMY] = 2,    [SIGHTED_FLEETING] = 1, [SIGHTED_ARMOURED] = 9, [SIGHTED_PART] = 2,
    [SIGHTED_SURVIVOR] = 4, [SIGHTED_PICKUP] = 2,   [SIGHTED_OPENED] = 2,   [SIGHTED_PARTNER] = 0,
};

static struct gyre_vec place_of(const struct ghost *ghost, const struct sighted *thing)
{
    return carried_on(thing->at, thing->velocity, ghost->ticks);
}

int tactics_ring_worth(const struct ghost *ghost, struct gyre_vec centre, struct gyre_vec velocity,
                       gyre_fix radius)
{
    const struct sight *sight = ghost->sight;
    struct gyre_vec closing = carried_on(centre, velocity, LAP_TICKS);
    bool full = ghost->craft.passengers == MAX_PASSENGERS;
    int worth = 0;
    for (const struct sighted *thing = sight->things; thing < sight->things + sight->count;
         thing++) {
        struct gyre_vec then = carried_on(thing->at, thing->velocity, ghost->ticks + LAP_TICKS);
        if (gyre_vec_within(then, closing, radius) && camera_sees(&ghost->game->camera, then, 0) &&
            !thing->claimed && !(full && thing->kind == SIGHTED_SURVIVOR))
            worth += ring_worths[thing->kind];
    }
    return worth;
}

/* The nearest place with room that is `range` from a point. */
static struct gyre_vec stand_off(const struct ghost *ghost, struct gyre_vec from, gyre_fix range)
{
    enum { TRIES = 9, SWING = GYRE_FIX(40) };
    gyre_fix bearing = gyre_bearing(from, ghost->at);
    struct gyre_vec spot = from;
    for (int i = 0; i < TRIES; i++) {
        spot = gyre_ahead(from, bearing + (i + 1) / 2 * (i % 2 ? SWING : -SWING), range);
        if (camera_sees(&ghost->game->camera, spot, -ROOM))
            break;
    }
    return spot;
}

static struct aim best_ring(const struct ghost *ghost)
{
    const struct sight *sight = ghost->sight;
    struct aim aim = {.to_ring = true};
    gyre_fix best_radius = 0;
    int best = 0;
    for (const struct sighted *thing = sight->things; thing < sight->things + sight->count;
         thing++) {
        if (thing->kind == SIGHTED_FLEETING || thing->kind > SIGHTED_SURVIVOR)
            continue;
        struct gyre_vec centre = place_of(ghost, thing);
        int away = gyre_floor(gyre_distance(centre, ghost->at));
        for (gyre_fix radius = MAX_RING_RADIUS - RING_SLACK; radius > MIN_RING_RADIUS + RING_SLACK;
             radius -= RING_STEP) {
            int worth = tactics_ring_worth(ghost, centre, thing->velocity, radius);
            /* A pixel of the way there costs a hundredth of a unit of worth. */
            int merit =
                100 * worth - gyre_max(away - gyre_floor(radius), gyre_floor(radius) - away);
            merit -= camera_sees(&ghost->game->camera, centre, -RING_ROOM) ? 0 : CRAMPED_COST;
            if (merit > best) {
                best = merit;
                best_radius = radius;
                aim.target = thing;
                aim.ring_worth = worth;
            }
        }
    }
    if (aim.target)
        aim.spot = stand_off(ghost, place_of(ghost, aim.target), best_radius);
    return aim;
}

/* `kinds` has a bit for each that will do. */
static const struct sighted *nearest(const struct ghost *ghost, unsigned kinds, gyre_fix range)
{
    const struct sight *sight = ghost->sight;
    const struct sighted *found = NULL;
    for (const struct sighted *thing = sight->things; thing < sight->things + sight->count; thing++)
        if (kinds >> thing->kind & 1 && gyre_vec_within(ghost->at, place_of(ghost, thing), range)) {
            found = thing;
            range = gyre_distance(ghost->at, place_of(ghost, thing));
        }
    return found;
}

struct aim tactics_choose(const struct ghost *ghost, unsigned forbidden)
{
    enum { ANYWHERE = GYRE_FIX(800), LEAD_TICKS = 12 };
    const struct player *craft = &ghost->craft;
    const struct sighted *opened = nearest(ghost, 1 << SIGHTED_OPENED, ANYWHERE);
    if (opened && !(forbidden & GYRE_BUTTON_FIRE))
        return (struct aim){stand_off(ghost, place_of(ghost, opened), GUN_RANGE), opened,
                            .ring_worth = RICH_RING_WORTH};
    struct aim ring = {0};
    if (!(forbidden & GYRE_BUTTON_GYRE) && craft->charge >= FULL_CHARGE - RING_LEAD)
        ring = best_ring(ghost);

    unsigned shootable = 1 << SIGHTED_ENEMY | 1 << SIGHTED_FLEETING | 1 << SIGHTED_PART;
    struct aim aim = {.spot = gyre_vec_add(camera_centre(&ghost->game->camera),
                                           (struct gyre_vec){0, HOME_BELOW_CENTRE}),
                      .target =
                          forbidden & GYRE_BUTTON_FIRE ? NULL : nearest(ghost, shootable, ANYWHERE),
                      .ring_worth = ring.ring_worth};
    const struct sighted *errand = nearest(ghost, 1 << SIGHTED_PICKUP, PICKUP_RANGE);
    if (!errand && craft->passengers >= LOAD_WORTH_BANKING)
        errand = nearest(ghost, 1 << SIGHTED_HELIPAD, ANYWHERE);

    if (errand)
        aim.spot = carried_on(errand->at, errand->velocity, ghost->ticks + LEAD_TICKS);
    else if (ring.ring_worth >= LEAST_RING_WORTH)
        return ring;
    else if (aim.target)
        aim.spot = stand_off(ghost, place_of(ghost, aim.target), GUN_RANGE);
    return aim;
}
