/* It picks a target that it can see, leads it by eye, and fires when its aim feels right. */
#include "game/pilot/pilot.h"

#include "game/gallery/booth.h"
#include "game/gallery/targets.h"
#include "game/gallery/weapon.h"
#include "game/pool.h"
#include "game/timer.h"

#include <gyre/motion.h>

#include <stdlib.h>

enum {
    PATIENCE = 20,
    CLEAR_OF_CURTAINS = 14,
    SIGHT_TOLERANCE = GYRE_FIX(5),
    SWING_TOLERANCE = GYRE_FIX(1.5),
    SPARING_MARGIN = 14,
    NO_SHOT = INT32_MAX,
};

static const struct marksmanship {
    int across, down; /* the most that it errs by, in pixels */
    int dawdle;       /* the most time that it wastes after a shot */
    int carelessness; /* in percent of its shots */
} skills[SKILLS] = {
    [SKILL_NOVICE] = {33, 15, 62, 25},
    [SKILL_EXPERT] = {15, 8, 30, 0},
};

/* The pilot's idea of the moment at which its next decision will land. */
struct outlook {
    const struct gallery *gallery;
    const struct gallery_mind *mind;
    struct gunner gunner;
    int delay;
};

/* How to bring a weapon to bear on a target. */
struct approach {
    int effort;     /* to compare it with others by; NO_SHOT if it cannot be hit */
    unsigned stick; /* 0 when it is time to fire */
};

static struct approach with_rifle(const struct outlook *outlook, const struct target *target)
{
    struct gyre_vec place = target_after(target, outlook->delay), sight = outlook->gunner.sight;
    struct gyre_vec aim = gyre_vec_add(place, outlook->mind->error);
    if (!booth_shows(outlook->gallery, aim, CLEAR_OF_CURTAINS))
        return (struct approach){.effort = NO_SHOT};
    gyre_fix distance = gyre_distance(sight, aim);
    return (struct approach){
        distance, distance <= SIGHT_TOLERANCE ? 0 : pilot_stick(gyre_bearing(sight, aim))};
}

/* From now until a ball fired at that swing gets as high as `y`. */
static int time_to_row(const struct outlook *outlook, gyre_fix swing, gyre_fix y)
{
    gyre_fix climb = -cannonball_velocity(outlook->gallery, swing).y;
    return outlook->delay + (outlook->gunner.mount.y - y) / climb - CANNONBALL_HEAD_START;
}

static bool endangers_spared(const struct outlook *outlook, gyre_fix swing, gyre_fix farthest)
{
    gyre_fix drift = cannonball_velocity(outlook->gallery, swing).x;
    foreach (other, outlook->gallery->targets) {
        if (!other->spared || other->at.y < farthest ||
            !booth_shows(outlook->gallery, other->at, -toy_types[other->toy].half_width))
            continue;
        int time = time_to_row(outlook, swing, other->at.y);
        gyre_fix x =
            outlook->gunner.mount.x + drift * (time - outlook->delay + CANNONBALL_HEAD_START);
        if (abs(target_after(other, time).x - x) <
            gyre_from_int(toy_types[other->toy].half_width + SPARING_MARGIN))
            return true;
    }
    return false;
}

static struct approach with_cannon(const struct outlook *outlook, const struct target *target)
{
    enum { GUESSES = 3 };
    struct gyre_vec aim = target->at;
    gyre_fix swing = 0;
    for (int guess = 0; guess < GUESSES; guess++) {
        aim = target_after(target, time_to_row(outlook, swing, aim.y));
        aim.x += outlook->mind->error.x;
        struct gyre_vec way = gyre_vec_sub(aim, outlook->gunner.mount);
        way.y = gyre_div(way.y, booth_stretch(outlook->gallery));
        swing = gyre_angle_between(-GYRE_QUARTER_TURN, gyre_vec_angle(way));
        if (abs(swing) > CANNON_MAX_SWING)
            return (struct approach){.effort = NO_SHOT};
    }
    if (!booth_shows(outlook->gallery, aim, CLEAR_OF_CURTAINS) ||
        (!outlook->mind->careless && endangers_spared(outlook, swing, aim.y)))
        return (struct approach){.effort = NO_SHOT};
    gyre_fix turn = swing - outlook->gunner.swing;
    unsigned stick = turn > 0 ? GYRE_BUTTON_RIGHT : GYRE_BUTTON_LEFT;
    return (struct approach){abs(turn), abs(turn) <= SWING_TOLERANCE ? 0 : stick};
}

static struct approach approach(const struct outlook *outlook, enum weapon_kind weapon, int slot)
{
    const struct target *target = &outlook->gallery->targets[slot];
    if (!target->live || target->spared || target->struck || slot + 1 == outlook->mind->shot_at ||
        !booth_shows(outlook->gallery, target->at, 0))
        return (struct approach){.effort = NO_SHOT};
    return weapon == WEAPON_RIFLE ? with_rifle(outlook, target) : with_cannon(outlook, target);
}

static int choose(const struct outlook *outlook, enum weapon_kind weapon)
{
    int chosen = 0, least = NO_SHOT;
    for (int slot = 0; slot < GALLERY_MAX_TARGETS; slot++) {
        int effort = approach(outlook, weapon, slot).effort;
        if (effort < least) {
            least = effort;
            chosen = slot + 1;
        }
    }
    return chosen;
}

static void steady_for_next_shot(struct pilot *pilot, int rest)
{
    const struct marksmanship *skill = &skills[pilot->skill];
    struct gallery_mind *mind = &pilot->gallery;
    *mind = (struct gallery_mind){.shot_at = mind->chosen};
    mind->rest = rest + gyre_random_between(&pilot->random, 0, skill->dawdle);
    mind->error.x = skill->across * gyre_random_between(&pilot->random, -GYRE_ONE, GYRE_ONE);
    mind->error.y = skill->down * gyre_random_between(&pilot->random, -GYRE_ONE, GYRE_ONE);
    mind->careless = gyre_random_between(&pilot->random, 1, 100) <= skill->carelessness;
}

unsigned pilot_gallery(struct pilot *pilot, const struct game *game, const struct stage *stage)
{
    const struct gallery *gallery = &game->gallery;
    struct gallery_mind *mind = &pilot->gallery;
    enum weapon_kind weapon = gallery_plan_of(game, stage)->weapon;
    struct outlook outlook = {gallery, mind, gallery->gunners[pilot->seat], pilot->reaction + 1};
    if (gallery->step != GALLERY_SHOOTING || !gunner_has_shots(&outlook.gunner)) {
        steady_for_next_shot(pilot, 0);
        return 0;
    }
    for (int i = 0; i < pilot->reaction; i++)
        weapons[weapon]->steer(gallery, &outlook.gunner, pilot_direction(pilot->pending[i]));

    count_down(&mind->rest);
    count_down(&mind->patience);
    if (!mind->patience) {
        mind->chosen = choose(&outlook, weapon);
        mind->patience = mind->chosen ? PATIENCE : PATIENCE / 4;
    }
    if (!mind->chosen)
        return 0;
    struct approach next = approach(&outlook, weapon, mind->chosen - 1);
    if (next.effort == NO_SHOT)
        mind->patience = 0;
    else if (!next.stick && !mind->rest) {
        steady_for_next_shot(pilot, weapons[weapon]->reload);
        return GYRE_BUTTON_FIRE;
    }
    return next.stick;
}
