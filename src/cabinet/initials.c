#include "cabinet/initials.h"

#include <stdlib.h>

enum { REPEAT_DELAY = 18, REPEAT_TICKS = 5, LEAST_PUSH = GYRE_ONE / 2 };

char wheel_letter(int choice)
{
    static const char letters[WHEEL_LETTERS + 1] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ.-";
    return letters[choice];
}

struct initials initials_begin(void)
{
    return (struct initials){.letters = {' ', ' ', ' '}};
}

/* Right or down is onward; a diagonal goes by its sideways part. */
static int way_of(const struct gyre_seat *seat)
{
    struct gyre_vec stick = gyre_seat_direction(seat);
    gyre_fix push = abs(stick.x) >= LEAST_PUSH ? stick.x : stick.y;
    return (push >= LEAST_PUSH) - (push <= -LEAST_PUSH);
}

static bool turn_wheel(struct initials *initials, int way)
{
    initials->push = initials->push * way > 0 ? initials->push + way : way;
    int held = abs(initials->push);
    if (held != 1 && (held < REPEAT_DELAY || (held - REPEAT_DELAY) % REPEAT_TICKS))
        return false;
    if (initials->count == INITIALS)
        initials->choice = initials->choice == WHEEL_END ? WHEEL_RUB_OUT : WHEEL_END;
    else
        initials->choice = (initials->choice + way + WHEEL_CHOICES) % WHEEL_CHOICES;
    initials->chosen = true;
    return true;
}

static void take_letter(struct initials *initials)
{
    initials->letters[initials->count++] = (unsigned char)wheel_letter(initials->choice);
    initials->chosen = false;
    if (initials->count == INITIALS)
        initials->choice = WHEEL_END;
}

/* The wheel goes back to the letter that was rubbed out, whose neighbour is most likely wanted. */
static void rub_out(struct initials *initials)
{
    if (!initials->count)
        return;
    int *letter = &initials->letters[--initials->count];
    for (initials->choice = 0; wheel_letter(initials->choice) != *letter;)
        initials->choice++;
    *letter = ' ';
    initials->chosen = false;
}

void initials_finish(struct initials *initials)
{
    if (initials->chosen && initials->choice < WHEEL_LETTERS)
        take_letter(initials);
    initials->done = true;
}

void initials_tick(struct initials *initials, const struct gyre_seat *seat, unsigned pressed,
                   struct cues *cues)
{
    if (++initials->age <= INITIALS_DEAF_TICKS)
        return;
    if (turn_wheel(initials, way_of(seat)))
        cues_add(cues, (struct cue_event){.cue = CUE_CURSOR});

    bool fire = pressed & GYRE_BUTTON_FIRE;
    enum cue cue = CUE_CONFIRM;
    if (initials->age >= INITIALS_TICKS || pressed & GYRE_BUTTON_START ||
        (fire && initials->choice == WHEEL_END)) {
        initials_finish(initials);
    } else if (pressed & (GYRE_BUTTON_GYRE | GYRE_BUTTON_BOMB) ||
               (fire && initials->choice == WHEEL_RUB_OUT)) {
        rub_out(initials);
        cue = CUE_CURSOR;
    } else if (fire) {
        take_letter(initials);
    } else {
        return;
    }
    cues_add(cues, (struct cue_event){.cue = cue});
}
