/* The autopilot. It has what a player has: an eight-way stick, three buttons, and what is on the
 * screen. Whatever it decides reaches the controls only after its reaction time.
 *
 * It is pure, and every member is 32 bits wide, as in a game's state. */
#ifndef GAME_PILOT_PILOT_H
#define GAME_PILOT_PILOT_H

#include "game/pilot/gallery.h"
#include "game/pilot/raid.h"
#include "game/pilot/sky.h"
#include "game/state.h"

enum skill { SKILL_NOVICE, SKILL_EXPERT, SKILLS };
/* NULL ends the list. */
extern const char *const skill_names[SKILLS + 1];

/* In ticks: 250 ms and 100 ms. */
enum { NOVICE_REACTION = 15, EXPERT_REACTION = 6 };

struct pilot {
    enum skill skill;
    int seat;
    unsigned forbidden;        /* buttons that it does without, to measure what they are worth */
    struct gyre_random random; /* its own: it never reads the game's */
    int reaction;
    unsigned pending[NOVICE_REACTION]; /* buttons decided on for the next `reaction` ticks */

    /* What it keeps in mind during an act. All zero as each begins. */
    enum game_phase phase;
    struct sky_mind sky;
    struct raid_mind raid;
    struct gallery_mind gallery;
};

struct pilot pilot_create(enum skill skill, int seat, uint32_t seed);
/* The controls for the game's next tick. */
struct gyre_seat pilot_tick(struct pilot *pilot, const struct game *game,
                            const struct stage *stage);

/* The direction buttons nearest an angle on the screen. */
unsigned pilot_stick(gyre_fix angle);
/* Where some buttons point, as a game reads them. */
struct gyre_vec pilot_direction(unsigned buttons);

#endif
