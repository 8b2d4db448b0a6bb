/* A boss as its file describes it: docs/acts/boss.md has the format. It never changes in play.
 * Times are ticks, and speeds are pixels a tick. */
#ifndef GAME_BOSS_PLAN_H
#define GAME_BOSS_PLAN_H

#include "game/pickup_kinds.h"

#include <gyre/error.h>
#include <gyre/fixed.h>

#include <stdbool.h>

enum {
    BOSS_MAX_NAME = 24,
    BOSS_MAX_PARTS = 24, /* counting ports, and the weak point once */
    BOSS_MAX_PORTS = 4,
    BOSS_MAX_PHASES = 6,
    BOSS_MAX_ATTACKS = 8, /* in a phase */
};

/* game/boss/parts.c has each one's size, and game/draw/boss/parts.c its look. */
enum part_kind {
    PART_TURRET,
    PART_FLAK,
    PART_LAUNCHER,
    PART_BRIDGE,
    PART_FUNNEL,
    PART_REACTOR, /* the weak point */
    PART_PORT,    /* a gun in the hull, which nothing can hurt */
    PART_KINDS,
};

struct part_plan {
    enum part_kind kind;
    struct gyre_vec place; /* on the hull: x is forward and y is right */
    int height;
    int phase; /* the one in which it fights; the weak point and the ports fight in all */
    int health, points;
    enum pickup_kind cargo;
    int sailors; /* who jump overboard when it breaks */
};

enum attack_shape { SHAPE_FAN, SHAPE_ARROW, SHAPE_RING };

struct attack {
    enum part_kind by;
    int reload; /* after it, until the next is announced */
    enum attack_shape shape;
    int count;
    gyre_fix gap; /* between the bullets of a salvo, in degrees */
    gyre_fix speed;
    bool heavy;
    int salvos, interval;
    gyre_fix twist; /* from one salvo to the next */
};

struct boss_phase {
    int health, points; /* of the weak point */
    int guard;          /* the longest that it waits for the phase's parts to be broken */
    int open;           /* how long a ring opens it for */
    int attack_count;
    struct attack attacks[BOSS_MAX_ATTACKS];
};

/* A ship sails from one point through the other, and on round the map. */
struct lane {
    struct gyre_vec from, to;
    int side; /* that it swerves to: 1 for right, -1 for left */
};

struct boss_plan {
    char name[BOSS_MAX_NAME + 1];
    int duration; /* of the fight */
    int bonus, bonus_per_second;
    struct lane lane;
    int weak_point; /* which of the parts */
    int part_count, phase_count;
    struct part_plan parts[BOSS_MAX_PARTS];
    struct boss_phase phases[BOSS_MAX_PHASES];
};

/* Reads `contents` in place. Returns 0, or -EINVAL worded as "NAME:LINE: cause". */
int boss_parse(const char *name, char *contents, struct boss_plan *plan, struct gyre_error *error);

#endif
