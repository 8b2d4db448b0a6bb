/* What the autopilot in the air sets out to do, before it thinks of dodging. */
#ifndef GAME_PILOT_TACTICS_H
#define GAME_PILOT_TACTICS_H

#include "game/pilot/forecast.h"

struct aim {
    struct gyre_vec spot;         /* where it would like to be */
    const struct sighted *target; /* that it would like to face; may be NULL */
    bool to_ring;                 /* the target, rather than shoot it */
    int ring_worth;               /* of the best ring that it sees */
};

/* What a ring must be worth to be flown at all. */
enum { LEAST_RING_WORTH = 4 };

/* `forbidden` is the buttons that it does without. */
struct aim tactics_choose(const struct ghost *ghost, unsigned forbidden);
/* What a ring that began now would catch, if its centre kept this velocity. */
int tactics_ring_worth(const struct ghost *ghost, struct gyre_vec centre, struct gyre_vec velocity,
                       gyre_fix radius);

#endif
