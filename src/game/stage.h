/* A stage as its file describes it: docs/stages.md has the format. It never changes in play.
 * Positions are in the world and times are ticks, unless they say otherwise. */
#ifndef GAME_STAGE_H
#define GAME_STAGE_H

#include "support/assets.h"

#include <gyre/controls.h>
#include <gyre/fixed.h>

#include <stdbool.h>

#define SECONDS(whole) ((whole)*GYRE_TICKS_PER_SECOND)

enum {
    WORLD_SIDE = 2048,
    STAGE_MAX_NAME = 24,
    STAGE_MAX_LEGS = 32,
    STAGE_MAX_UNITS = 64,
    STAGE_MAX_WAVES = 64,
    STAGE_MAX_SURVIVORS = 64,
    STAGE_MAX_HELIPADS = 8,
    ROUTE_MAX_POINTS = 6,
    WAVE_MAX_COUNT = 8,
    TURN_NOTICE_LEAD = SECONDS(3) / 2, /* how long before a turn it is announced */
    WAVE_NOTICE_LEAD = SECONDS(1),
};

enum enemy_kind { ENEMY_TANK, ENEMY_GUNBOAT, ENEMY_JET, ENEMY_GUNSHIP, ENEMY_KINDS };

/* A piece of the camera's course. */
struct leg {
    int begin, duration;
    gyre_fix heading; /* of travel, as it begins */
    gyre_fix turn;    /* over its length; positive to the right */
};

/* A closed path that starts from its first point. A unit with only one stands still. */
struct route {
    int length;
    struct gyre_vec points[ROUTE_MAX_POINTS];
};

struct unit {
    enum enemy_kind kind;
    struct route route;
};

enum edge { EDGE_TOP, EDGE_RIGHT, EDGE_BOTTOM, EDGE_LEFT };
enum formation { FORMATION_FILE, FORMATION_ROW, FORMATION_VEE };

struct wave {
    int time;
    enum enemy_kind kind;
    int count;
    enum edge edge;
    int offset; /* canvas pixels right of, or below, the middle of that edge */
    enum formation formation;
};

struct stage {
    char name[STAGE_MAX_NAME + 1]; /* in capitals */
    struct gyre_vec start;
    gyre_fix speed; /* pixels a tick */
    int duration;
    int finale; /* when the last wave is announced; 0 for never */

    int leg_count, unit_count, wave_count, survivor_count, helipad_count;
    struct leg legs[STAGE_MAX_LEGS];
    struct unit units[STAGE_MAX_UNITS];
    struct wave waves[STAGE_MAX_WAVES];
    struct castaway {
        struct gyre_vec world;
        bool afloat;
    } survivors[STAGE_MAX_SURVIVORS];
    struct gyre_vec helipads[STAGE_MAX_HELIPADS];
};

/* Reads `contents` in place. Returns 0, or -EINVAL worded as "NAME:LINE: cause". */
int stage_parse(const char *name, char *contents, struct stage *stage, struct gyre_error *error);
/* `name` is like "stages/atoll.stage". */
int stage_load(const struct assets *assets, const char *name, struct stage *stage,
               struct gyre_error *error);

/* The camera's heading of travel at a time; after the course's end, its last. */
gyre_fix stage_heading(const struct stage *stage, int time);
/* How far the camera travels during that tick. */
struct gyre_vec stage_travel(const struct stage *stage, int time);

#endif
