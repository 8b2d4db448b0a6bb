/* What a player shoots with in a gallery. gallery.c works the trigger and counts the shots. */
#ifndef GAME_GALLERY_WEAPON_H
#define GAME_GALLERY_WEAPON_H

#include "game/state.h"

enum { RECOIL_TICKS = 12 };

struct weapon {
    int reload; /* the time from one shot to the next */
    /* Moves the aim for one tick. `stick` is at most 1 long. */
    void (*steer)(const struct gallery *gallery, struct gunner *gunner, struct gyre_vec stick);
    /* Sets a player's `at` and `heading` from the aim. */
    void (*place)(const struct gallery *gallery, const struct gunner *gunner,
                  struct player *player);
    void (*fire)(struct game *game, const struct gallery_plan *plan, int seat);
};

/* A rifle hits at once whatever is in its sight. A cannon pivots, and its shot takes time. */
extern const struct weapon rifle_weapon, cannon_weapon;
extern const struct weapon *const weapons[WEAPON_KINDS];

enum {
    CANNON_MAX_SWING = GYRE_FIX(60),
    CANNONBALL_SPEED = GYRE_FIX(4.5),
    CANNONBALL_HEAD_START = 6, /* the ticks of its flight that the barrel stands for */
};

/* Of a ball fired at that swing. It climbs faster in a taller window, so that the same swing and
 * the same lead hit the same ship on every canvas. */
struct gyre_vec cannonball_velocity(const struct gallery *gallery, gyre_fix swing);
void cannonballs_tick(struct game *game, const struct gallery_plan *plan);

static inline bool gunner_has_shots(const struct gunner *gunner)
{
    return gunner->present && (!gunner->shots || gunner->fired < gunner->shots);
}

/* A held stick gathers speed, from `slow` to `fast`, so that a tap can be a fine adjustment. */
static inline gyre_fix gunner_gather_speed(struct gunner *gunner, bool held, gyre_fix slow,
                                           gyre_fix fast)
{
    enum { GATHERING_TICKS = 14 };
    gunner->push = held ? gyre_min(gunner->push + 1, GATHERING_TICKS) : 0;
    return slow + (fast - slow) * gunner->push / GATHERING_TICKS;
}

#endif
