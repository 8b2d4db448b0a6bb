/* What a cabinet holds, for the screens that draw it. Others go through cabinet/cabinet.h. */
#ifndef CABINET_STATE_H
#define CABINET_STATE_H

#include "cabinet/cabinet.h"
#include "cabinet/credits.h"
#include "game/campaign.h"
#include "game/state.h"
#include "workshop/workshop.h"

enum cabinet_mode {
    /* The attract cycle */
    CABINET_TITLE,
    CABINET_LESSON,
    CABINET_DEMO,
    CABINET_SCORES,
    /* A paid game, and what follows it */
    CABINET_GAME,
    CABINET_CONTINUE,
    CABINET_GAME_OVER,
    CABINET_INITIALS,

    CABINET_WORKSHOP,
};

enum { GAME_OVER_TICKS = SECONDS(4) };

struct cabinet {
    struct campaign campaign;

    /* All that changes. As in a game, every member is 32 bits wide. */
    struct cabinet_state {
        struct workshop workshop; /* in CABINET_WORKSHOP */
        enum cabinet_mode mode;
        int age; /* ticks in this mode */
        int width, height;
        int lives;
        enum steering steering;
        struct cues cues; /* the cabinet's own, from this tick */
        struct credits credits;
        uint32_t high_score; /* rises as it is beaten */
        unsigned held[GYRE_SEATS];
        struct gyre_random random;
        struct game game; /* the one in play or on show, or the last one */
    } state;
};

/* The stage that `state.game` is on. */
const struct stage *cabinet_stage(const struct cabinet *cabinet);
/* Whether the last tick ran `state.game`, so that its cues are fresh. */
bool cabinet_runs_game(const struct cabinet *cabinet);

#endif
