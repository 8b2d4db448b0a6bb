/* One player's entering of three letters. The stick goes round a wheel of them, fire takes one, and
 * either other button rubs one out. */
#ifndef CABINET_INITIALS_H
#define CABINET_INITIALS_H

#include "cabinet/score_table.h"

/* The wheel has A to Z, a stop and a dash, and then these. */
enum { WHEEL_LETTERS = 28, WHEEL_RUB_OUT = WHEEL_LETTERS, WHEEL_END, WHEEL_CHOICES };

enum {
    INITIALS_TICKS = SECONDS(25),
    INITIALS_DEAF_TICKS = SECONDS(1) / 2, /* at first, since the player may still be hammering */
};

struct initials {
    int letters[INITIALS]; /* spaces, past `count` */
    int count;
    int choice; /* on the wheel */
    int chosen; /* the stick has moved since a letter was last taken or rubbed out */
    int push;   /* how long the stick has been held; negative for backward */
    int age;    /* it is done by INITIALS_TICKS */
    int done;
};

struct initials initials_begin(void);
/* Start ends it, as running out of time does. */
void initials_tick(struct initials *initials, const struct gyre_seat *seat, unsigned pressed,
                   struct cues *cues);
/* Keeps a letter that was chosen but not yet taken. */
void initials_finish(struct initials *initials);

/* For a choice under WHEEL_LETTERS. */
char wheel_letter(int choice);

#endif
