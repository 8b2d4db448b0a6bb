/* The machine as a player meets it: credits, the attract cycle, a game and the score table.
 * It is pure: the same setup and controls give the same state on every processor. */
#ifndef CABINET_CABINET_H
#define CABINET_CABINET_H

#include "cabinet/shape.h"
#include "support/assets.h"

#include <gyre/controls.h>
#include <gyre/error.h>

#include <stdbool.h>
#include <stdint.h>

struct cabinet_setup {
    const char *scene; /* as for --scene; need not outlive cabinet_create */
    uint32_t seed;
    int width, height; /* the game's canvas: 640x360, 480x360, 360x640 or 360x480 */
    int coins_per_credit;
    bool free_play;
    int lives;
    bool classic_steering;
};

/* What --trace and `gyrectl status` say. Strings are static. */
struct cabinet_report {
    const char *phase;
    int stage; /* from 1; 0 outside a game */
    int credits;
    int player_count; /* up to the last seat that has joined, or a workshop scene's subjects */
    struct player_report {
        bool playing;
        gyre_fix x, y;  /* canvas pixels */
        gyre_fix angle; /* on screen */
        int frame;      /* the tile shown */
        uint32_t score;
        int lives; /* counting the one in play */
    } players[GYRE_SEATS];
};

struct cabinet;

/* The workshop's scenes, from 0; NULL past the last. */
const char *cabinet_workshop_name(int index);

/* Returns -ESRCH, with the scenes that there are, if the setup's is none of them. */
int cabinet_create(const struct cabinet_setup *setup, const struct assets *assets,
                   struct cabinet **cabinet, struct gyre_error *error);
void cabinet_destroy(struct cabinet *cabinet);

/* The canvas that it must be drawn on now. A workshop scene has its own size. */
struct shape_size cabinet_canvas_size(const struct cabinet *cabinet);

/* Changes when a stage's files do. */
uint32_t cabinet_stages_checksum(const struct cabinet *cabinet);

/* None of these allocates. */
void cabinet_tick(struct cabinet *cabinet, const struct gyre_controls *controls);
struct cabinet_report cabinet_report(const struct cabinet *cabinet);
uint64_t cabinet_hash(const struct cabinet *cabinet);

#endif
