/* The enemy's part of a game's state. */
#ifndef GAME_STATE_ENEMIES_H
#define GAME_STATE_ENEMIES_H

#include "game/stage.h"

enum { MAX_ENEMIES = STAGE_MAX_UNITS + 32, MAX_BULLETS = 160, WARNING_TICKS = 30 };

/* Refers to an enemy for as long as it lives. All zero refers to none. */
struct enemy_handle {
    int slot, serial;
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
    int radius;   /* within which shots hit it */
    int points;   /* for destroying it */
    int armoured; /* shots glance off it */
    int hidden;   /* under water or behind a wall: nothing can aim at it, hit it or catch it */
    int rung;     /* bit N: seat N's ring has closed on it; for a sturdy type to read and clear */
    enum pickup_kind cargo; /* that it drops */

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

/* From an enemy's gun. */
struct bullet {
    int live;
    int age;
    int heavy; /* a tank's shell: larger */
    int worthless;
    struct gyre_vec at, velocity;
};

/* Instead of the course: one kind of enemy, without end. */
struct drill {
    int on;
    enum enemy_kind kind;
    int lull; /* time since the last one went */
};

#endif
