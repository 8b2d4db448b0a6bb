#include "view/key_guess.h"

enum {
    /* Repeats come 25 to 90 ms apart, and fingers tap no faster than this. */
    REPEAT_GAP = 105,
    /* A repeating key that is silent for this long has been let go. */
    RELEASE_GAP = 170,
    /* The first repeat comes after 250 to 500 ms on most systems, and 660 on bare X11. */
    ASSUMED_DELAY = 660,
    SHORTEST_DELAY = 150,
    LONGEST_DELAY = 1200,
    DELAY_MARGIN = 70,
    /* Arrows pressed this close together are a diagonal. */
    CHORD_GAP = 200,
    /* A latched key outlives the last sign of any key by this long. */
    LATCH_TIME = 2000,
    SHOT_GAP = 100,
};

enum {
    VERTICAL = KEY_BIT(KEY_UP) | KEY_BIT(KEY_DOWN),
    HORIZONTAL = KEY_BIT(KEY_LEFT) | KEY_BIT(KEY_RIGHT),
    ARROWS = VERTICAL | HORIZONTAL,
    FIRE = KEY_BIT(KEY_FIRE),
    HOLDABLE = ARROWS | FIRE,
};

static unsigned held_at(const struct key_guess *guess, int64_t now)
{
    unsigned held = 0;
    for (int key = 0; key < KEY_COUNT; key++)
        if (now < guess->until[key])
            held |= KEY_BIT(key);
    return held;
}

static void hold_until(struct key_guess *guess, unsigned keys, int64_t time)
{
    for (int key = 0; key < KEY_COUNT; key++)
        if (keys & HOLDABLE & KEY_BIT(key))
            guess->until[key] = time;
}

static void let_go(struct key_guess *guess, unsigned keys)
{
    hold_until(guess, keys, 0);
    guess->followers &= ~keys;
    guess->latched &= ~keys;
}

static void settle_doubt(struct key_guess *guess)
{
    if (guess->in_doubt)
        guess->tapped |= KEY_BIT(guess->last);
    guess->in_doubt = false;
}

/* `key` silences the last one. Decides which of those held go on with it. */
static void take_over(struct key_guess *guess, enum key key, int64_t now)
{
    unsigned bit = KEY_BIT(key), held = held_at(guess, now), last = KEY_BIT(guess->last);
    bool was_repeating = guess->repeats > 0 && now - guess->last_at <= REPEAT_GAP;
    unsigned surely_held = was_repeating ? held & (last | (guess->followers & ARROWS)) : 0;

    if (bit & ARROWS) {
        unsigned across = bit & VERTICAL ? HORIZONTAL : VERTICAL;
        bool together = was_repeating || now - guess->pressed_at <= CHORD_GAP;
        unsigned partner = together ? held & last & across : 0;
        /* An arrow that has yet to repeat may be held or not, so it just runs its time. */
        unsigned undecided = guess->repeats == 0 ? last & across : 0;
        let_go(guess, ARROWS & ~partner & ~undecided);
        guess->followers = partner | (held & FIRE);
        guess->latched |= surely_held & FIRE;
    } else if (key == KEY_GYRE) {
        /* The stick slides the ring, so a guess would drag it off its target. */
        let_go(guess, ARROWS);
        guess->followers = 0;
    } else {
        guess->followers = held & ~bit;
        guess->latched = (guess->latched | surely_held) & ~bit;
    }

    settle_doubt(guess);
    guess->last = key;
    guess->pressed_at = now;
    guess->repeats = 0;
    guess->lead_in = 0;
}

/* The last key has come again. Counts repeats, and learns the delay before them. */
static void come_again(struct key_guess *guess, int64_t now)
{
    int64_t gap = now - guess->last_at;
    /* Doubt that was not yet settled means that the reader was late, not the key. */
    if (gap > (guess->repeats > 1 ? RELEASE_GAP : REPEAT_GAP) && !guess->in_doubt) {
        guess->lead_in = guess->repeats == 0 ? gap : 0;
        guess->repeats = 0;
        return;
    }
    if (guess->repeats == 1 && guess->lead_in >= SHORTEST_DELAY && guess->lead_in <= LONGEST_DELAY)
        guess->repeat_delay = guess->lead_in;
    guess->repeats += guess->repeats < 2;
}

/* Gyre, bomb and the like act once for each press. A second press looks just like the first
 * repeat, until the next repeat comes or fails to. */
static void press_once(struct key_guess *guess, enum key key, bool surely_pressed)
{
    if (surely_pressed)
        guess->tapped |= KEY_BIT(key);
    guess->in_doubt = !surely_pressed && guess->repeats == 0;
}

static void press_in_menu(struct key_guess *guess, enum key key, int64_t now)
{
    bool repeats = key == guess->last && now - guess->last_at <= REPEAT_GAP;
    guess->until[guess->last] = 0;
    if (key != KEY_NONE && repeats)
        guess->until[key] = now + RELEASE_GAP;
    else if (key != KEY_NONE)
        guess->tapped |= KEY_BIT(key);
    guess->last = key;
    guess->last_at = now;
}

void key_guess_press(struct key_guess *guess, enum key key, int64_t now)
{
    if (guess->in_menu) {
        press_in_menu(guess, key, now);
        return;
    }
    unsigned held = held_at(guess, now);
    let_go(guess, key == KEY_STOP ? HOLDABLE : ~held);

    bool surely_pressed = key != guess->last || now - guess->last_at > LONGEST_DELAY;
    if (surely_pressed)
        take_over(guess, key, now);
    else
        come_again(guess, now);
    guess->last_at = now;

    int64_t delay = guess->repeat_delay ? guess->repeat_delay : ASSUMED_DELAY;
    hold_until(guess, KEY_BIT(key) | guess->followers,
               now + (guess->repeats ? RELEASE_GAP : delay + DELAY_MARGIN));
    hold_until(guess, guess->latched, now + LATCH_TIME);

    if (key == KEY_FIRE) {
        guess->strafing = guess->repeats > 1;
        if (!(held & FIRE))
            guess->next_shot = now;
    } else if (!(KEY_BIT(key) & ARROWS) && key != KEY_NONE) {
        press_once(guess, key, surely_pressed);
    }
}

void key_guess_release_all(struct key_guess *guess)
{
    *guess = (struct key_guess){.repeat_delay = guess->repeat_delay, .in_menu = guess->in_menu};
}

void key_guess_set_in_menu(struct key_guess *guess, bool in_menu)
{
    if (in_menu != guess->in_menu)
        *guess = (struct key_guess){.repeat_delay = guess->repeat_delay, .in_menu = in_menu};
}

struct keys key_guess_read(struct key_guess *guess, int64_t now)
{
    if (now - guess->last_at > REPEAT_GAP)
        settle_doubt(guess);

    struct keys keys = {held_at(guess, now), guess->tapped};
    guess->tapped = 0;
    /* Until fire is known to be held it is tapped, which leaves the nose free to turn. */
    if (keys.held & FIRE && !guess->strafing && !guess->in_menu) {
        keys.held &= ~(unsigned)FIRE;
        if (now >= guess->next_shot) {
            keys.tapped |= FIRE;
            guess->next_shot = now + SHOT_GAP;
        }
    }
    return keys;
}
