/* What a game's state holds of a storm arena. Its mines are among the enemies. */
#ifndef GAME_STORM_STATE_H
#define GAME_STORM_STATE_H

#include "game/storm/plan.h"
#include "game/ticks.h"

#include <gyre/controls.h>

enum {
    STORM_BRIEFING_TICKS = SECONDS(5) / 2,
    STORM_VERDICT_TICKS = SECONDS(3),
    MAX_ARRIVALS = STORM_MAX_WAVE_MINES * 3 / 2, /* two players meet half as many again */
    ARRIVAL_FUSE = SECONDS(1),
    BOLT_FUSE = SECONDS(5) / 4,
    BOLT_FLASH_TICKS = 20,
    BOLT_RADIUS = GYRE_FIX(38),
    GUST_WARNING_TICKS = SECONDS(3) / 2,
    GUST_TICKS = SECONDS(3),
};

enum storm_phase { STORM_BRIEFING, STORM_RAGING, STORM_VERDICT };
enum gust_phase { GUST_NONE, GUST_COMING, GUST_BLOWING };

/* The sea boils where a mine is about to rise. */
struct arrival {
    int live;
    int age;
    int fuse; /* time until it rises; it waits at 0 while a craft is near */
    struct gyre_vec at;
    struct mine_order order;
};

/* Lightning, whose place is marked before it strikes. */
struct bolt {
    int live;
    int fuse;  /* time until it strikes all within BOLT_RADIUS */
    int flash; /* and then, time left of its flash */
    struct gyre_vec at;
};

struct storm {
    enum storm_phase phase;
    int age;       /* in this phase */
    int time_left; /* on the clock */
    int wave;      /* from 1; 0 before the first */
    int won;
    int bonus; /* paid to each player for the time left */

    struct arrival arrivals[MAX_ARRIVALS];
    struct bolt bolts[GYRE_SEATS];
    int bolt_reloads[GYRE_SEATS];

    struct gust {
        enum gust_phase phase;
        int left; /* in this phase */
        gyre_fix heading;
    } gust;
    struct gyre_vec wind;   /* what it adds to a craft's velocity in a tick */
    struct gyre_vec breeze; /* only seen: the velocity that gusts give the rain and the clouds */
    struct gyre_vec blown;  /* only seen: how far that has carried them */
};

#endif
