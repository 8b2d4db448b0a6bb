#include "cabinet/service/keys.h"

#include "support/array.h"

#include <stddef.h>

enum {
    DIRECTIONS = GYRE_BUTTON_UP | GYRE_BUTTON_DOWN | GYRE_BUTTON_LEFT | GYRE_BUTTON_RIGHT,
    REPEATING = DIRECTIONS | GYRE_BUTTON_SERVICE,
    LEANING = GYRE_STICK_MAX / 2,
    REPEAT_DELAY = 24,
    REPEAT_PERIOD = 6,
};

/* Of several that go down at once, the first here counts: so the harmless come first. */
static const struct meaning {
    enum gyre_button button;
    enum key key;
} meanings[] = {
    {GYRE_BUTTON_GYRE, KEY_GO_BACK}, {GYRE_BUTTON_UP, KEY_ABOVE},
    {GYRE_BUTTON_DOWN, KEY_BELOW},   {GYRE_BUTTON_SERVICE, KEY_NEXT},
    {GYRE_BUTTON_LEFT, KEY_LESS},    {GYRE_BUTTON_RIGHT, KEY_MORE},
    {GYRE_BUTTON_FIRE, KEY_CHOOSE},  {GYRE_BUTTON_START, KEY_CHOOSE},
    {GYRE_BUTTON_TEST, KEY_CHOOSE},  {GYRE_BUTTON_BOMB, KEY_PUT_BACK},
};

static const struct meaning *first_meaning(unsigned buttons)
{
    for (int i = 0; i < LENGTH(meanings); i++)
        if (buttons & meanings[i].button)
            return &meanings[i];
    return NULL;
}

/* It lets go nearer the middle than it takes hold, so a trembling stick presses once. */
static unsigned leaning(int axis, unsigned held, unsigned low, unsigned high)
{
    unsigned side = axis < 0 ? low : high;
    return gyre_max(axis, -axis) >= (held & side ? LEANING / 2 : LEANING) ? side : 0;
}

static unsigned buttons_of(const struct gyre_seat *seat, unsigned held)
{
    return seat->buttons | leaning(seat->stick_x, held, GYRE_BUTTON_LEFT, GYRE_BUTTON_RIGHT) |
           leaning(seat->stick_y, held, GYRE_BUTTON_UP, GYRE_BUTTON_DOWN);
}

static void take_press(struct keys *keys, int seat, unsigned pressed)
{
    /* A stick that rolls into a corner must not change a value on its way down the page. */
    if (seat == keys->seat && keys->button & DIRECTIONS)
        pressed &= ~(unsigned)DIRECTIONS;
    const struct meaning *meaning = first_meaning(pressed);
    if (!meaning || keys->key != KEY_NOTHING)
        return;
    keys->button = meaning->button;
    keys->seat = seat;
    keys->ticks = keys->repeats = 0;
    keys->key = meaning->key;
}

void keys_tick(struct keys *keys, const struct gyre_controls *controls)
{
    keys->key = KEY_NOTHING;
    for (int seat = 0; seat < GYRE_SEATS; seat++) {
        unsigned held = buttons_of(&controls->seats[seat], keys->held[seat]);
        keys->pressed[seat] = held & ~keys->held[seat];
        keys->held[seat] = held;
    }
    keys->button &= keys->held[keys->seat];
    keys->ticks = keys->button ? keys->ticks + 1 : 0;
    for (int seat = 0; seat < GYRE_SEATS; seat++)
        take_press(keys, seat, keys->pressed[seat]);

    int late = keys->ticks - REPEAT_DELAY;
    if (keys->button & REPEATING && late >= 0 && late % REPEAT_PERIOD == 0) {
        keys->key = first_meaning(keys->button)->key;
        keys->repeats++;
    }
}

void keys_forget(struct keys *keys)
{
    *keys = (struct keys){.held = {keys->held[0], keys->held[1]}};
}
