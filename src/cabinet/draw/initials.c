/* The signing of the score table: each player's craft points at a wheel of letters. */
#include "cabinet/draw/modes.h"

#include "cabinet/draw/notices.h"
#include "game/draw/banner.h"
#include "game/draw/hud.h"
#include "game/draw/idling.h"
#include "game/draw/sunset.h"
#include "support/title_layers.h"

#include <strings.h>

#include <stdlib.h>

enum {
    PANEL_WIDTH = 174,
    PANEL_HEIGHT = 254,
    WHEEL_Y = 130,
    NAME_Y = 220,
    /* END takes three places on the wheel. */
    WHEEL_STEP = GYRE_FULL_TURN / (WHEEL_CHOICES + 2),
};

void draw_initials_so_far(const struct scene *scene, const struct initials *initials, int x, int y,
                          struct text_style style)
{
    int side = text_width(style.size, "A"), pitch = side + side / 4;
    for (int i = 0; i < INITIALS; i++) {
        bool open = i == initials->count && !initials->done;
        int middle = x + (i - 1) * pitch, foot = y + text_height(style.size) + (int)style.size;
        char letter = (char)initials->letters[i];
        struct text_style own = style;
        if (open && initials->choice < WHEEL_LETTERS) {
            letter = wheel_letter(initials->choice);
            own.colour = TEXT_WHITE;
        }
        print_at(scene, middle, y, own, "%c", letter);
        if (!initials->done && !(open && blink(initials->age, SECONDS(1) / 2)))
            gyre_draw_rect(scene->canvas,
                           (struct gyre_rect){middle - side / 2, foot, side, (int)style.size},
                           open ? COLOUR_WHITE : COLOUR(RAMP_STEEL, 3));
    }
}

static gyre_fix wheel_angle(int choice)
{
    return (choice + (choice == WHEEL_END)) * WHEEL_STEP - GYRE_QUARTER_TURN;
}

static struct gyre_vec place_on_wheel(struct gyre_vec hub, int choice)
{
    return gyre_ahead(hub, wheel_angle(choice), gyre_from_int(DIAL_RADIUS));
}

/* The knob is wider than a place, so it shoulders the other choices toward the far side. */
static struct gyre_vec place_beside_knob(struct gyre_vec hub, int choice, int chosen)
{
    enum { SHOULDER = GYRE_FIX(7) };
    gyre_fix off = gyre_angle_between(wheel_angle(chosen), wheel_angle(choice));
    gyre_fix push = gyre_mul(SHOULDER, GYRE_ONE - abs(off) / 180);
    return gyre_ahead(hub, wheel_angle(choice) + (off < 0 ? -push : push),
                      gyre_from_int(DIAL_RADIUS));
}

static void write_choice(const struct scene *scene, struct gyre_vec at, int choice,
                         enum text_size size)
{
    struct text_style style = {choice == WHEEL_END ? TEXT_SMALL : size,
                               choice < WHEEL_LETTERS ? TEXT_WHITE : TEXT_GOLD, TEXT_CENTRE};
    int x = gyre_round(at.x), y = gyre_round(at.y) - text_height(style.size) / 2;
    if (choice == WHEEL_END)
        write_at(scene, x, y, style, "END");
    else
        print_at(scene, x, y, style, "%c", choice == WHEEL_RUB_OUT ? '<' : wheel_letter(choice));
}

/* Once it is done, the craft spins for joy. */
static void draw_wheel(const struct scene *scene, const struct cabinet_state *state, int seat,
                       int x, int y)
{
    enum { SPIN = GYRE_FIX(10) };
    const struct initials *initials = &state->seats[seat].initials;
    struct gyre_vec hub = {gyre_from_int(x), gyre_from_int(y)}, steady = unshaken(scene, x, y);
    struct idling_craft craft = {seat,       steady, wheel_angle(initials->choice),
                                 state->age, true,   SHEET_PLAYER};
    if (initials->done)
        craft.heading += state->age % (GYRE_FULL_TURN / SPIN) * SPIN;
    put_sprite(scene, seat_tile(scene, seat, SHEET_DIAL, DIAL_FACE), steady);
    for (int choice = 0; choice < WHEEL_CHOICES; choice++)
        if (initials->done)
            write_choice(scene, place_on_wheel(hub, choice), choice, TEXT_SMALL);
        else if (choice != initials->choice)
            write_choice(scene, place_beside_knob(hub, choice, initials->choice), choice,
                         TEXT_SMALL);
    put_idling_craft(scene, &craft);
    if (initials->done)
        return;
    put_sprite(scene, seat_tile(scene, seat, SHEET_DIAL, DIAL_KNOB),
               place_on_wheel(steady, initials->choice));
    write_choice(scene, place_on_wheel(hub, initials->choice), initials->choice, TEXT_BIG);
}

static void draw_signer(const struct scene *scene, const struct cabinet_state *state, int seat,
                        int left, int top)
{
    enum { INSET = 9, HEADER_Y = 7, SCORE_Y = 27 };
    const struct seat *own = &state->seats[seat];
    int middle = left + PANEL_WIDTH / 2,
        place = ffs((int)(own->unsigned_rows ? own->unsigned_rows : own->new_rows)) - 1;
    draw_seat_panel(scene, seat, (struct gyre_rect){left, top, PANEL_WIDTH, PANEL_HEIGHT});
    write_at(scene, left + INSET, top + HEADER_Y, (struct text_style){0}, seat_name(seat));
    print_at(scene, left + PANEL_WIDTH - INSET, top + HEADER_Y,
             (struct text_style){TEXT_SMALL, TEXT_GOLD, TEXT_RIGHT}, "RANK %d", place + 1);
    print_at(scene, middle, top + SCORE_Y,
             (struct text_style){TEXT_BIG, seat_score_colour(seat), TEXT_CENTRE}, SCORE_FORMAT,
             state->table.rows[place].score);
    draw_wheel(scene, state, seat, middle, top + WHEEL_Y);
    draw_initials_so_far(scene, &own->initials, middle, top + NAME_Y,
                         (struct text_style){TEXT_HUGE, seat_score_colour(seat), TEXT_CENTRE});
}

static void draw_footer(const struct scene *scene, const struct cabinet_state *state, int y)
{
    struct text_style style = {TEXT_SMALL, TEXT_WHITE, TEXT_CENTRE};
    for (int seat = 0; seat < GYRE_SEATS; seat++)
        if (state->seats[seat].status == SEAT_QUEUED && blink(state->age, SECONDS(3))) {
            style.colour = seat_score_colour(seat);
            print_at(scene, state->width / 2, y, style, "%s STARTS NEXT", seat_name(seat));
            return;
        }
    write_at(scene, state->width / 2, y, style, "STICK: CHOOSE  FIRE: TAKE  GYRE: RUB OUT");
}

void draw_initials(const struct scene *scene, const struct cabinet_state *state)
{
    enum { HEADING = 50, FOOTER = 24, GAP = 4, WIDE_GAP = 40, URGENT_SECONDS = 5 };
    int top = (state->height - CREDITS_RISE - PANEL_HEIGHT - HEADING - FOOTER) / 2 + HEADING;
    int gap = gyre_clamp(state->width - 2 * PANEL_WIDTH - 2 * GAP, GAP, WIDE_GAP), age = 0;
    bool both = state->seats[0].new_rows && state->seats[1].new_rows;
    draw_sunset_sea(scene, sunset_horizon(scene), state->age);
    for (int seat = 0; seat < GYRE_SEATS; seat++) {
        if (!state->seats[seat].new_rows)
            continue;
        int beside = both ? (2 * seat - 1) * (PANEL_WIDTH + gap) / 2 : 0;
        draw_signer(scene, state, seat, (state->width - PANEL_WIDTH) / 2 + beside, top);
        age = gyre_max(age, state->seats[seat].initials.age);
    }
    int seconds = (INITIALS_TICKS - age + SECONDS(1) - 1) / SECONDS(1);
    write_at(scene, state->width / 2, top - HEADING + 4,
             (struct text_style){TEXT_BIG, TEXT_GOLD, TEXT_CENTRE}, "ENTER YOUR INITIALS");
    print_at(scene, state->width / 2, top - HEADING + 27,
             (struct text_style){TEXT_BIG, seconds > URGENT_SECONDS ? TEXT_WHITE : TEXT_RED,
                                 TEXT_CENTRE},
             "%02d", seconds);
    draw_footer(scene, state, top + PANEL_HEIGHT + 10);
}
