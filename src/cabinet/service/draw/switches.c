/* The input test's control panel. A switch is bright while it is on, and green once it has been. */
#include "cabinet/service/draw/pen.h"
#include "game/draw/art.h"
#include "support/array.h"

enum {
    GAP = 3,
    KEY_HEIGHT = 20,
    CELL = 20, /* the stick's gate is three of these each way */
    SEAT_WIDTH = 156,
    SEAT_HEIGHT = KEY_HEIGHT + 3 * CELL + KEY_HEIGHT + 3 * GAP,
    BOTH_SEATS = (1 << GYRE_SEATS) - 1,
};

static uint8_t lamp_colour(const struct pen *pen, unsigned seats, unsigned button)
{
    unsigned held = 0, tried = 0;
    for (int seat = 0; seat < GYRE_SEATS; seat++)
        if (seats & 1U << seat) {
            held |= pen->menu->keys.held[seat];
            tried |= pen->menu->inputs.tried[seat];
        }
    return held & button    ? COLOUR(RAMP_FIRE, 3)
           : tried & button ? COLOUR(RAMP_JUNGLE, 3)
                            : COLOUR(RAMP_STEEL, 2);
}

static void draw_button(const struct pen *pen, unsigned seats, enum gyre_button button,
                        struct gyre_rect rect)
{
    pen_key(pen, rect, lamp_colour(pen, seats, button), INK_WHITE,
            gyre_button_names[__builtin_ctz(button)]);
}

static void draw_stick(const struct pen *pen, int seat, int left, int top)
{
    enum { ARROW = 6, BALL = 6, TRAVEL = (CELL - BALL) / 2 };
    static const struct {
        enum gyre_button button;
        int right, down;
    } ways[] = {{GYRE_BUTTON_UP, 0, -1},
                {GYRE_BUTTON_DOWN, 0, 1},
                {GYRE_BUTTON_LEFT, -1, 0},
                {GYRE_BUTTON_RIGHT, 1, 0}};
    int x = left + 3 * CELL / 2, y = top + 3 * CELL / 2;
    for (int i = 0; i < LENGTH(ways); i++) {
        int across = x + ways[i].right * CELL, down = y + ways[i].down * CELL;
        pen_slab(pen, (struct gyre_rect){across - CELL / 2, down - CELL / 2, CELL, CELL},
                 lamp_colour(pen, 1U << seat, ways[i].button));
        pen_arrow(pen, across + ways[i].right * ARROW / 2, down + ways[i].down * ARROW / 2,
                  ways[i].right, ways[i].down, ARROW, COLOUR_WHITE);
    }
    const struct gyre_seat *stick = &pen->view->controls.seats[seat];
    pen_slab(pen,
             (struct gyre_rect){x - BALL / 2 + stick->stick_x * TRAVEL / GYRE_STICK_MAX,
                                y - BALL / 2 + stick->stick_y * TRAVEL / GYRE_STICK_MAX, BALL,
                                BALL},
             COLOUR(RAMP_GOLD, 5));
}

static void draw_seat(const struct pen *pen, int seat, int left, int top)
{
    enum { BUTTONS = 3, BUTTON_WIDTH = (SEAT_WIDTH - GAP) / BUTTONS - GAP, SIDE = 4 * CELL };
    pen_slab(pen, (struct gyre_rect){left, top, SEAT_WIDTH, SEAT_HEIGHT}, COLOUR(RAMP_SEA, 1));
    pen_key(pen, (struct gyre_rect){left, top, SEAT_WIDTH, KEY_HEIGHT}, COLOUR(seat_ramp(seat), 2),
            INK_WHITE, seat ? "Player 2" : "Player 1");
    top += KEY_HEIGHT + GAP;
    draw_stick(pen, seat, left + GAP, top);
    draw_button(pen, 1U << seat, GYRE_BUTTON_START,
                (struct gyre_rect){left + SIDE, top, SEAT_WIDTH - SIDE - GAP, KEY_HEIGHT});

    const struct gyre_seat *stick = &pen->view->controls.seats[seat];
    for (int axis = 0; axis < 2; axis++) {
        int value = axis ? stick->stick_y : stick->stick_x;
        char text[LINE_SIZE];
        SPELL(text, "%c %+d", axis ? 'Y' : 'X', value);
        pen_write(pen, left + (SIDE + SEAT_WIDTH - GAP) / 2,
                  top + KEY_HEIGHT + 2 * GAP + axis * HELP_PITCH, value ? INK_GOLD : INK_DIM,
                  TEXT_CENTRE, text);
    }
    for (int i = 0; i < BUTTONS; i++)
        draw_button(pen, 1U << seat, GYRE_BUTTON_FIRE << i,
                    (struct gyre_rect){left + GAP + i * (BUTTON_WIDTH + GAP), top + 3 * CELL + GAP,
                                       BUTTON_WIDTH, KEY_HEIGHT});
}

int draw_switches(const struct pen *pen, int top)
{
    int apart = (pen->at.width - GYRE_SEATS * SEAT_WIDTH) / 2, under = top + SEAT_HEIGHT + GAP;
    for (int seat = 0; seat < GYRE_SEATS; seat++) {
        int left = pen->width / 2 + (seat ? apart / 2 : -apart / 2 - SEAT_WIDTH);
        draw_seat(pen, seat, left, top - GAP);
        draw_button(pen, BOTH_SEATS, seat ? GYRE_BUTTON_SERVICE : GYRE_BUTTON_TEST,
                    (struct gyre_rect){left, under, SEAT_WIDTH, KEY_HEIGHT});
    }
    return under + KEY_HEIGHT + 2 * GAP;
}
