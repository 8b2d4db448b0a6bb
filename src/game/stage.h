/* A stage as its file describes it: docs/stages.md has the format. It never changes in play.
 * Positions are in the world and times are ticks, unless they say otherwise. */
#ifndef GAME_STAGE_H
#define GAME_STAGE_H

#include <gyre/fixed.h>

enum {
    WORLD_SIDE = 2048,
    STAGE_MAX_NAME = 24,
    STAGE_MAX_UNITS = 96,
    STAGE_MAX_SURVIVORS = 64,
    STAGE_MAX_HELIPADS = 8,
    ROUTE_MAX_POINTS = 6,
};

enum enemy_kind { ENEMY_TANK, ENEMY_GUNBOAT, ENEMY_JET, ENEMY_GUNSHIP, ENEMY_KINDS };

struct route {
    int length;
    struct gyre_vec points[ROUTE_MAX_POINTS];
};

struct stage {
    char name[STAGE_MAX_NAME + 1]; /* capitals, digits and spaces */
};

#endif
