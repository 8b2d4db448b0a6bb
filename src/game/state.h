/* Everything about a game in progress, which is all that drawing needs.
 *
 * Positions named `at`, velocities and angles are on the canvas; speeds are pixels a tick, and
 * times are ticks. What stands on the ground also has a `world` position, from which its `at` is
 * worked out every tick. A pool's slot counts only while it is `live`.
 *
 * Every member is 32 bits wide, flags too, and none is a pointer. So there is no padding, and the
 * state is the same row of words on every processor. */
#ifndef GAME_STATE_H
#define GAME_STATE_H

#include "game/camera.h"
#include "game/stage.h"

#include <gyre/controls.h>
#include <gyre/random.h>

#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"

enum {
    HEADINGS = 36,
    MAX_PASSENGERS = 8,
    MAX_ENEMIES = STAGE_MAX_UNITS + 32,
    MAX_SURVIVORS = STAGE_MAX_SURVIVORS,
    MAX_HELIPADS = STAGE_MAX_HELIPADS,
    MAX_SHOTS = 96,
    MAX_ROCKETS = 24,
    MAX_BULLETS = 160,
    MAX_MEDALS = 96,
    MAX_EFFECTS = 128,

    FULL_CHARGE = SECONDS(6),
    FULL_HEAT = SECONDS(85),
    BANKING_TICKS = SECONDS(1) / 2,
    RING_FADE_TICKS = 24,
    WINCH_TICKS = 36,
    SCATTER_TICKS = 40,
    WARNING_TICKS = 30,
    NOTICE_TICKS = SECONDS(5) / 2,
    TALLY_TICKS = SECONDS(6),
    GAME_OVER_TICKS = SECONDS(4),

    HELIPAD_RADIUS = 30,
    BOMB_WAVE_SPEED = 14,
    ROCKET_TRAIL = 12,
    ROCKET_TRAIL_TICKS = 2, /* between its points */
};

/* Refers to an enemy for as long as it lives. All zero refers to none. */
struct enemy_handle {
    int slot, serial;
};

enum ring_phase { RING_NONE, RING_DRAWING, RING_CLOSED, RING_BROKEN };

struct ring {
    enum ring_phase phase; /* a closed or broken ring fades for RING_FADE_TICKS */
    int age;               /* in this phase */
    struct gyre_vec at;    /* its centre */
    struct gyre_vec world; /* its anchor */
    gyre_fix radius;
    gyre_fix start; /* from the centre, where the lap began */
    gyre_fix sweep; /* flown so far, up to 360; the craft is at start + direction * sweep */
    int direction;  /* 1 for clockwise, -1 for counter-clockwise */
    struct enemy_handle target; /* that the anchor rides */
    struct gyre_vec slide;      /* how far the stick has moved the centre from the anchor */
    int points;                 /* that closing it paid */
    int pairing;                /* time left for the other player to close a ring across it */
};

/* The ring that a tap would fly. */
struct marker {
    int shown;   /* the gyre is full and the craft is flying free */
    int snapped; /* to an enemy or a survivor */
    struct gyre_vec at;
    gyre_fix radius;
    struct enemy_handle target;
};

enum player_phase {
    PLAYER_ABSENT,   /* never joined */
    PLAYER_FLYING,   /* the craft is seen only in this phase and the next */
    PLAYER_ORBITING, /* flying a ring */
    PLAYER_DOWN,     /* shot down, with another craft to come */
    PLAYER_OUT,      /* no lives left */
};

struct player {
    enum player_phase phase;
    int age; /* since this craft appeared, or since it was lost */
    struct gyre_vec at, velocity;
    gyre_fix heading;
    int safety;      /* time left in which nothing can hit it */
    int muzzle;      /* time left of the muzzle flash, from 3 */
    int door_muzzle; /* likewise for the door guns */
    gyre_fix door_aim;
    int sling;  /* time left of a sling's extra speed */
    int charge; /* of the gyre, up to FULL_CHARGE */
    int passengers;
    int banking; /* time over a helipad, up to BANKING_TICKS */
    int lives;   /* counting the one in play */
    int bombs;
    uint32_t score;
    struct marker marker;
    struct ring ring;

    unsigned held, pressed; /* buttons; presses wait here through a hit-stop */

    int burst; /* time left for which the last tap keeps the gun firing */
    int reload, door_reload;

    struct tally {
        int rescued; /* banked, or still aboard at the end */
        int kills;
        int best_ring; /* the most caught in one */
        int bonus;     /* paid when the stage is cleared */
    } tally;
};

struct enemy {
    int live;
    enum enemy_kind kind;
    int age;
    struct gyre_vec at, world;
    gyre_fix heading, turret;
    gyre_fix speed;
    int flash;   /* time left of the flash of a hit, from 3 */
    int warning; /* time until the attack that it is announcing, from WARNING_TICKS */
    int ringed;  /* bit N: inside the ring that seat N is drawing */
    int locked;  /* bit N: seat N's rocket is on its way */
    int health;

    int serial;
    int worthless;   /* an endless enemy that has stopped scoring */
    gyre_fix course; /* a ground unit's heading in the world */
    struct route route;
    int waypoint;            /* the one that it is making for */
    struct gyre_vec station; /* where an aircraft is making for */
    int side;       /* the way that an aircraft turns: 1 clockwise, -1 counter-clockwise, or 0 */
    int on_station; /* time since it got there */
    int reload;     /* time until it next announces an attack */
    int volley;     /* time left of the attack under way */
};

enum survivor_phase {
    SURVIVOR_GONE,
    SURVIVOR_WAITING,
    SURVIVOR_WINCHED,   /* on a line from `seat`'s craft, for WINCH_TICKS */
    SURVIVOR_ABOARD,    /* not seen */
    SURVIVOR_SCATTERED, /* thrown from a wreck, for SCATTER_TICKS; then waiting again */
};

struct survivor {
    enum survivor_phase phase;
    int age; /* in this phase */
    struct gyre_vec at, world;
    int afloat; /* on a raft; the scattered get one, wherever they come down */
    int ringed; /* as for an enemy */
    int seat;
    int scored;
    struct gyre_vec drift; /* in the world, while scattered */
};

struct helipad {
    int live;
    struct gyre_vec at, world;
};

/* From a player's gun. */
struct shot {
    int live;
    int seat;
    int from_door; /* a passenger's: smaller */
    struct gyre_vec at, velocity;
    gyre_fix heading;
};

struct rocket {
    int live;
    int seat;
    int age;
    int spent; /* time since it burst; only its thinning trail is left */
    struct gyre_vec at;
    gyre_fix heading;
    struct enemy_handle target;
    int trail_length;
    struct gyre_vec trail[ROCKET_TRAIL]; /* newest first */
};

/* From an enemy's gun. */
struct bullet {
    int live;
    int age;
    int heavy; /* a tank's shell: larger */
    int worthless;
    struct gyre_vec at, velocity;
};

/* A caught bullet. It hangs for a moment, and then flies to its player. */
struct medal {
    int live;
    int seat;
    int age;
    struct gyre_vec at;
};

enum effect_kind {
    EFFECT_EXPLOSION, /* `size` is its radius */
    EFFECT_SPARK,     /* `seat`'s shot struck, flying along `heading` */
    EFFECT_SPLASH,    /* `size` is its radius */
    EFFECT_WRECK,     /* of an `enemy` that faced `heading`: a tank smoulders, a boat sinks */
    EFFECT_MUZZLE,    /* an enemy's gun fired along `heading` */
    EFFECT_POP,       /* a bullet vanished */
    EFFECT_SCORE,     /* `seat` won `points`, in which `multiplier` is counted; 1 if none */
    EFFECT_BANKED,    /* `seat` won `points` for setting down `size` passengers */
    EFFECT_BOMB,      /* `seat`'s; the wave's radius is age * BOMB_WAVE_SPEED */
    EFFECT_READY,     /* `seat`'s gyre has just filled; follows the craft */
    EFFECT_INCOMING,  /* at the edge: aircraft are about to enter along `heading` */
};

/* Only seen: no rule depends on one. It stays where it began, on the ground or on the canvas. */
struct effect {
    int live;
    enum effect_kind kind;
    int age, lifetime;
    uint32_t seed; /* for drawing to vary it by */
    int grounded;
    struct gyre_vec at, world;
    gyre_fix heading, course; /* on the canvas, and in the world */
    int size;
    int seat;
    int points, multiplier;
    enum enemy_kind enemy;
};

enum notice_kind {
    NOTICE_NONE,
    NOTICE_STAGE,     /* its number and name */
    NOTICE_TURN_LEFT, /* the camera is about to turn */
    NOTICE_TURN_RIGHT,
    NOTICE_FINAL_WAVE,
};

enum game_phase {
    GAME_FLIGHT,
    GAME_TALLY, /* the stage is cleared; for TALLY_TICKS */
    GAME_OVER,  /* for GAME_OVER_TICKS */
};

struct game {
    enum game_phase phase;
    int phase_age;
    int clock; /* the stage's time, which a hit-stop halts; animate by this */
    int stage_number;
    int cleared;
    struct camera camera;
    struct gyre_vec shake; /* whole pixels, to add to all that is drawn but the HUD */
    int shake_left;
    int hit_stop; /* time left for which nothing moves */
    struct notice {
        enum notice_kind kind;
        int age; /* up to NOTICE_TICKS */
    } notice;

    struct player players[GYRE_SEATS];
    struct enemy enemies[MAX_ENEMIES];
    struct survivor survivors[MAX_SURVIVORS];
    struct helipad helipads[MAX_HELIPADS];
    struct shot shots[MAX_SHOTS];
    struct rocket rockets[MAX_ROCKETS];
    struct bullet bullets[MAX_BULLETS];
    struct medal medals[MAX_MEDALS];
    struct effect effects[MAX_EFFECTS];

    struct gyre_random random;
    int lives_per_credit;
    int last_serial;
    int heat;              /* how hard the enemy fights: time survived, up to FULL_HEAT */
    struct gyre_vec flown; /* in the world, how far along its course the camera should be */
    struct drill {
        int on; /* instead of the stage: one kind of enemy, without end */
        enum enemy_kind kind;
        int lull;  /* time since the last one went */
        int rings; /* that have paid */
    } drill;
};

#pragma GCC diagnostic pop

#endif
