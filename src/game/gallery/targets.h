/* A gallery's targets, which go round their tracks whatever the players do. */
#ifndef GAME_GALLERY_TARGETS_H
#define GAME_GALLERY_TARGETS_H

#include "game/state.h"

enum {
    TARGET_WINCE_TICKS = 50, /* of one that was to be spared; it is never knocked down */
    TARGET_RISING_TICKS = 20,

};

/* Each track starts at a random point of its lap. */
void targets_begin(struct game *game, const struct gallery_plan *plan);
void targets_tick(struct gallery *gallery);

static inline bool target_standing(const struct target *target)
{
    return !target->struck || target->spared;
}

/* Where it will be in so many ticks, or was; within a few seconds. */
struct gyre_vec target_after(const struct target *target, int ticks);
/* The slot of the standing target whose box, grown by `slack` pixels, holds a point: of several,
 * the nearest. -1 if there is none. */
int target_under(const struct gallery *gallery, struct gyre_vec at, int slack);

#endif
