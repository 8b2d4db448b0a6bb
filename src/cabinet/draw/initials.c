/* The signing of the score table: each player's craft points at a wheel of letters. */
#include "cabinet/draw/modes.h"

#include "cabinet/draw/notices.h"
#include "game/draw/banner.h"
#include "game/draw/hud.h"
#include "game/draw/idling.h"
#include "game/draw/sunset.h"

#include <strings.h>

enum {
    PANEL_WIDTH = 174,
    PANEL_HEIGHT = 254,
    WHEEL_Y = 128,
    WHEEL_RADIUS = 70,
    NAME_Y = 218,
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

static void write_choice(const struct scene *scene, struct gyre_vec hub, int choice, int radius,
                         struct text_style style)
{
    struct gyre_vec at = gyre_ahead(hub, wheel_angle(choice), gyre_from_int(radius));
    int x = gyre_round(at.x), y = gyre_round(at.y) - text_height(style.size) / 2;
    if (choice == WHEEL_END)
        write_at(scene, x, y, style, "END");
    else
        print_at(scene, x, y, style, "%c", choice == WHEEL_RUB_OUT ? '<' : wheel_letter(choice));
}

static void draw_wheel(const struct scene *scene, const struct cabinet_state *state, int seat,
                       int x, int y)
{
    enum { CHOSEN_RADIUS = 52, SPIN = GYRE_FIX(8) };
    const struct initials *initials = &state->seats[seat].initials;
    struct gyre_vec hub = {gyre_from_int(x), gyre_from_int(y)};
    struct gyre_vec steady = gyre_vec_sub(hub, scene->game->shake);
    gyre_fix heading = wheel_angle(initials->choice);
    if (initials->done)
        heading += state->age % (GYRE_FULL_TURN / SPIN) * SPIN;
    put_lit_band(scene, steady, WHEEL_RADIUS - 9, WHEEL_RADIUS + 10, 2);
    put_idling_craft(scene, &(struct idling_craft){seat, steady, heading, state->age, true});
    if (!initials->done)
        put_star(scene, seat, STAR_SIZES - state->age / 8 % 2 * 2,
                 gyre_ahead(steady, heading, gyre_from_int(WHEEL_RADIUS)));
    for (int choice = 0; choice < WHEEL_CHOICES; choice++) {
        bool offered = !initials->done && (initials->count < INITIALS || choice >= WHEEL_LETTERS);
        struct text_style style = {TEXT_SMALL, offered ? TEXT_WHITE : TEXT_BLUE, TEXT_CENTRE};
        if (offered && choice == initials->choice)
            write_choice(scene, hub, choice, choice == WHEEL_END ? CHOSEN_RADIUS : WHEEL_RADIUS,
                         (struct text_style){TEXT_BIG, seat_score_colour(seat), TEXT_CENTRE});
        else
            write_choice(scene, hub, choice, WHEEL_RADIUS, style);
    }
}

static void draw_signer(const struct scene *scene, const struct cabinet_state *state, int seat,
                        int left, int top)
{
    enum { INSET = 9, HEADER_Y = 8, SCORE_Y = 27 };
    const struct seat *own = &state->seats[seat];
    int middle = left + PANEL_WIDTH / 2, place = ffs((int)own->new_rows) - 1;
    draw_seat_panel(scene, seat, (struct gyre_rect){left, top, PANEL_WIDTH, PANEL_HEIGHT});
    print_at(scene, left + INSET, top + HEADER_Y,
             (struct text_style){.colour = seat_text_colour(seat)}, "%s", seat_name(seat));
    print_at(scene, left + PANEL_WIDTH - INSET, top + HEADER_Y,
             (struct text_style){.align = TEXT_RIGHT}, "RANK %d", place + 1);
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
