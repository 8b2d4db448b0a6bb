/* Both seats' controls, as the few keys that work a menu. */
#ifndef CABINET_SERVICE_KEYS_H
#define CABINET_SERVICE_KEYS_H

#include <gyre/controls.h>

#include <stdbool.h>

enum key {
    KEY_NOTHING,
    KEY_ABOVE,
    KEY_BELOW,
    KEY_LESS,
    KEY_MORE,
    KEY_NEXT,     /* the service switch */
    KEY_CHOOSE,   /* fire, start or the test switch */
    KEY_GO_BACK,  /* gyre */
    KEY_PUT_BACK, /* bomb */
};

struct keys {
    unsigned held[GYRE_SEATS];    /* buttons; an analogue stick counts as its directions */
    unsigned pressed[GYRE_SEATS]; /* on this tick */

    /* The last to go down, for as long as it stays down. */
    unsigned button;
    int seat;
    int ticks;

    enum key key; /* what this tick does; at most one thing */
    int repeats;  /* 0 for the press itself */
};

void keys_tick(struct keys *keys, const struct gyre_controls *controls);

static inline bool keys_any_pressed(const struct keys *keys)
{
    return keys->pressed[0] || keys->pressed[1];
}

/* What is down now does nothing more until it is pressed again. */
void keys_forget(struct keys *keys);

#endif
