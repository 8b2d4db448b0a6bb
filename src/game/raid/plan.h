/* A ground raid as its file describes it. It never changes in play. docs/acts/raid.md has the
 * format.
 *
 * The compound is a square of cells, numbered row after row. The file's grid lies one cell in from
 * the top left, and all the rest is jungle: so every cell that was typed has eight neighbours. */
#ifndef GAME_RAID_PLAN_H
#define GAME_RAID_PLAN_H

#include <gyre/error.h>
#include <gyre/fixed.h>

enum {
    CELL_SIDE = 24, /* pixels */
    COMPOUND_SIDE = 42,
    COMPOUND_CELLS = COMPOUND_SIDE * COMPOUND_SIDE,
    RAID_MAX_TITLE = 14,
    RAID_MAX_UNITS = 64,
    RAID_MAX_PRISONERS = 24,
};

/* What a grid's characters mean, but for those of units. */
enum grid_mark {
    GRID_GRASS = '.',
    GRID_SAND = ',',
    GRID_TRACK = ':',
    GRID_PAVING = '_',
    GRID_CROPS = ';',
    GRID_BRIDGE = '=',
    GRID_WATER = '~',
    GRID_JUNGLE = '*',
    GRID_STONE = 'X',
    GRID_TIMBER = '+',
    GRID_GATE = 'G',
    GRID_PAD = 'H',
    GRID_PALM = 'Y',
    GRID_ROCKS = 'R',
    GRID_HUT = 'O',
    GRID_TENT = 'A',
    GRID_CRATES = 'K',
    GRID_FLAG = 'F',
    GRID_EMBERS = 'E',
    GRID_IDOL = 'I',
    GRID_BARRACKS = 'B', /* these two take a pair of cells */
    GRID_LORRY = 'L',
};

/* A low barrier stops wheels and feet. A high one stops shots and sight too. */
enum barrier { BARRIER_NONE = ' ', BARRIER_LOW = 'o', BARRIER_HIGH = 'X' };

enum unit_kind {
    UNIT_CAGE,
    UNIT_GATE,
    UNIT_DRUMS,
    UNIT_PILLBOX,
    UNIT_TOWER,
    UNIT_GUARD,
    UNIT_CAR,
    UNIT_KINDS,
};

struct unit_plan {
    enum unit_kind kind;
    int cell;
    int prisoners;
    int beat[2]; /* the cells between which it patrols */
};

struct raid_plan {
    char title[RAID_MAX_TITLE + 1];
    int duration;
    int patience; /* how long a buggy may loiter before a jet is sent */
    gyre_fix bullet_speed;

    int columns, rows;             /* that were typed */
    char marks[COMPOUND_CELLS];    /* in upper case */
    char barriers[COMPOUND_CELLS]; /* with every gate open */
    int partners[COMPOUND_CELLS];  /* the other cell of a pair, or 0 */
    int pad;
    int prisoners;
    int unit_count;
    struct unit_plan units[RAID_MAX_UNITS];
};

/* Reads `contents` in place. Returns 0, or -EINVAL worded as "NAME:LINE: cause". */
int raid_parse(const char *name, char *contents, struct raid_plan *plan, struct gyre_error *error);

#endif
