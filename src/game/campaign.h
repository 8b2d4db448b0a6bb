/* Every stage, with its acts, read from their files. */
#ifndef GAME_CAMPAIGN_H
#define GAME_CAMPAIGN_H

#include "game/stage.h"

enum { STAGE_COUNT = 2 };

struct campaign {
    struct stage stages[STAGE_COUNT];
    uint32_t
        checksum; /* of the files' words; their comments, spacing and letter case are ignored */
};

int campaign_load(const struct assets *assets, struct campaign *campaign, struct gyre_error *error);

#endif
