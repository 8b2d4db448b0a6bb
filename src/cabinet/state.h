/* What a cabinet holds, for the screens that draw it. Others go through cabinet/cabinet.h. */
#ifndef CABINET_STATE_H
#define CABINET_STATE_H

#include "cabinet/cabinet.h"
#include "cabinet/credits.h"
#include "game/state.h"
#include "workshop/workshop.h"

enum cabinet_mode { CABINET_TITLE, CABINET_GAME, CABINET_WORKSHOP };

struct cabinet {
    struct stage stage;

    /* All that changes. As in a game, every member is 32 bits wide. */
    struct cabinet_state {
        struct workshop workshop; /* in CABINET_WORKSHOP */
        enum cabinet_mode mode;
        int age; /* ticks in this mode */
        int width, height;
        int lives;
        struct credits credits;
        uint32_t high_score; /* rises as it is beaten */
        unsigned held[GYRE_SEATS];
        struct gyre_random random;
        struct game game; /* in CABINET_GAME */
    } state;
};

#endif
