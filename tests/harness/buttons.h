/* Short names for the buttons, for tests that play. */
#ifndef TESTS_HARNESS_BUTTONS_H
#define TESTS_HARNESS_BUTTONS_H

#include <gyre/controls.h>

enum {
    UP = GYRE_BUTTON_UP,
    DOWN = GYRE_BUTTON_DOWN,
    LEFT = GYRE_BUTTON_LEFT,
    RIGHT = GYRE_BUTTON_RIGHT,
    FIRE = GYRE_BUTTON_FIRE,
    GYRE = GYRE_BUTTON_GYRE,
    BOMB = GYRE_BUTTON_BOMB,
};

#endif
