/* A gallery as its file describes it (docs/acts/gallery.md). It never changes in play. */
#ifndef GAME_GALLERY_PLAN_H
#define GAME_GALLERY_PLAN_H

#include "game/gallery/kinds.h"

#include <gyre/error.h>
#include <gyre/fixed.h>

enum {
    GALLERY_MAX_TITLE = 12,
    INSTRUCTION_LINES = 2,
    INSTRUCTION_WIDTH = 18,
    GALLERY_MAX_SHOTS = 20,
    GALLERY_MAX_TRACKS = 8,
    GALLERY_MAX_TARGETS = 64,
    TRACK_MAX_PATTERN = 8,
    LEAST_BELT = 720, /* a lane's belt turns round out of sight on the widest canvas */
};

enum weapon_kind { WEAPON_RIFLE, WEAPON_CANNON, WEAPON_KINDS };
enum backdrop { BACKDROP_NIGHT, BACKDROP_SUNSET, BACKDROPS };

/* A lane, which is an endless belt of targets, or a circle of them. */
struct gallery_track {
    int column, row; /* of its middle, in hundredths of the booth's window */
    int radius;      /* 0 for a lane */
    gyre_fix speed;  /* pixels a tick; positive is right, or clockwise */
    int spacing;     /* between a lane's targets */
    int count;       /* of targets: a lane repeats its pattern to fill its belt */
    int pattern_length;
    enum toy pattern[TRACK_MAX_PATTERN];
};

struct gallery_plan {
    char title[GALLERY_MAX_TITLE + 1];
    char instruction[INSTRUCTION_LINES][INSTRUCTION_WIDTH + 1];
    enum weapon_kind weapon;
    enum backdrop backdrop;
    int shots; /* 0 for no limit */
    int quota;
    enum toy spared;
    int penalty; /* hits lost for striking what is to be spared; 0 if nothing is */
    int track_count;
    struct gallery_track
        tracks[GALLERY_MAX_TRACKS]; /* from the top down, which is from back to front */
};

static inline bool gallery_spares(const struct gallery_plan *plan, enum toy toy)
{
    return plan->penalty && toy == plan->spared;
}

/* Reads `contents` in place. Returns 0, or -EINVAL worded as "NAME:LINE: cause". */
int gallery_parse(const char *name, char *contents, struct gallery_plan *plan,
                  struct gyre_error *error);

#endif
