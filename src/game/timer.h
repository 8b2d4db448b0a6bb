/* A timer is a count of the ticks that are left. */
#ifndef GAME_TIMER_H
#define GAME_TIMER_H

#include <stdbool.h>

/* Takes a tick off a timer that is running, and says whether that ran it out. */
static inline bool count_down(int *timer)
{
    return *timer > 0 && --*timer == 0;
}

#endif
