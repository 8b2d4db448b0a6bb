/* The power-ups. */
#ifndef GAME_PICKUP_KINDS_H
#define GAME_PICKUP_KINDS_H

enum pickup_kind {
    PICKUP_NONE,
    PICKUP_POWER,
    PICKUP_MISSILES,
    PICKUP_SHIELD,
    PICKUP_BOMB,
    PICKUP_KINDS,
};

/* As a stage's file gives them, from PICKUP_POWER on. NULL ends the list. */
extern const char *const pickup_names[PICKUP_KINDS];

#endif
