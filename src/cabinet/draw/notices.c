#include "cabinet/draw/notices.h"

#include "cabinet/session.h"
#include "game/draw/banner.h"
#include "game/draw/hud.h"

#include <stdio.h>

struct wording {
    char text[48];
};

static const char *plural(int count)
{
    return count == 1 ? "" : "S";
}

static struct wording word_pocket(const struct credits *credits, int which)
{
    const struct pocket *pocket = &credits->purse.pockets[which];
    struct wording line;
    if (pocket->coins)
        snprintf(line.text, sizeof line.text, "CREDIT %d %d/%d", pocket->credits, pocket->coins,
                 credits->coinage.coins);
    else
        snprintf(line.text, sizeof line.text, "CREDIT %d", pocket->credits);
    return line;
}

bool credits_shown_apart(const struct cabinet_state *state)
{
    return state->credits.coinage.separate && !state->credits.coinage.free_play;
}

static enum text_colour credits_colour(const struct cabinet_state *state, enum text_colour usual)
{
    return state->credits.flash ? TEXT_GOLD : usual;
}

/* Each at its seat's side or, where the crews' plates leave no room, the first over the second. */
static void draw_pockets(const struct scene *scene, const struct cabinet_state *state)
{
    enum { GAP = 6, LINE_PITCH = LETTER_HEIGHT + 3 };
    bool has_hud = state->mode == CABINET_DEMO ||
                   (state->mode >= CABINET_GAME && state->mode < CABINET_INITIALS);
    struct gyre_rect crew = hud_layout(scene).crews[0];
    int in = has_hud ? crew.x + crew.width + GAP : CREDITS_MARGIN;
    int middle = state->width / 2, y = state->height - CREDITS_RISE;
    struct wording lines[GYRE_SEATS];
    bool stacked = false;
    for (int seat = 0; seat < GYRE_SEATS; seat++) {
        lines[seat] = word_pocket(&state->credits, seat);
        stacked = stacked || in + text_width(TEXT_SMALL, lines[seat].text) + GAP > middle;
    }
    for (int seat = 0; seat < GYRE_SEATS; seat++) {
        struct text_style style = {TEXT_SMALL, credits_colour(state, seat_text_colour(seat)),
                                   TEXT_CENTRE};
        if (stacked) {
            write_at(scene, middle, seat ? y : y - LINE_PITCH, style, lines[seat].text);
        } else {
            style.align = seat ? TEXT_RIGHT : TEXT_LEFT;
            write_at(scene, seat ? state->width - in : in, y, style, lines[seat].text);
        }
    }
}

/* It has the credits' place for most of the time. Returns whether that is now. */
static bool draw_jam(const struct scene *scene, const struct cabinet_state *state)
{
    enum { PERIOD = SECONDS(4), SHOWN = SECONDS(3), WIDTH = 112, RIM = 3 };
    static const char *const notices[2][2] = {{NULL, "COIN 2 JAMMED"},
                                              {"COIN 1 JAMMED", "COINS JAMMED"}};
    const char *notice = notices[state->jammed[0]][state->jammed[1]];
    if (!notice || state->age % PERIOD >= SHOWN || state->credits.flash)
        return false;
    int middle = state->width / 2, y = state->height - CREDITS_RISE;
    gyre_draw_rect(scene->canvas,
                   (struct gyre_rect){middle - WIDTH / 2, y - RIM, WIDTH, LETTER_HEIGHT + 2 * RIM},
                   colour_of(RAMP_RED, 3));
    write_at(scene, middle, y, (struct text_style){.align = TEXT_CENTRE}, notice);
    return true;
}

void draw_credits(const struct scene *scene, const struct cabinet_state *state)
{
    const struct credits *credits = &state->credits;
    if (draw_jam(scene, state))
        return;
    if (credits_shown_apart(state))
        draw_pockets(scene, state);
    else
        write_at(scene, state->width / 2, state->height - CREDITS_RISE,
                 (struct text_style){TEXT_SMALL, credits_colour(state, TEXT_WHITE), TEXT_CENTRE},
                 credits->coinage.free_play ? "FREE PLAY" : word_pocket(credits, 0).text);
}

static int coins_wanting(const struct cabinet_state *state, int seat)
{
    return credits_coins_wanting(&state->credits, seat, session_price(state, seat));
}

/* The fullest wording that fits. */
static struct wording word_coins(const struct cabinet_state *state, int seat, int most_letters)
{
    const struct credits *credits = &state->credits;
    const struct pocket *pocket = &credits->purse.pockets[credits_pocket_of(credits, seat)];
    int coins = coins_wanting(state, seat);
    const char *more = pocket->coins || pocket->credits ? " MORE" : "", *s = plural(coins);
    struct wording line = {"INSERT COIN"};
    if (coins == 1 && !*more)
        return line;
    size_t size = sizeof line.text;
    if (snprintf(line.text, size, "INSERT %d%s COIN%s", coins, more, s) > most_letters &&
        snprintf(line.text, size, "%d%s COIN%s", coins, more, s) > most_letters)
        snprintf(line.text, size, "%d COIN%s", coins, s);
    return line;
}

static struct wording word_invitation(const struct cabinet_state *state, int seat, int most_letters)
{
    bool either = seat == EITHER_SEAT;
    if (either)
        seat = coins_wanting(state, 1) < coins_wanting(state, 0);
    if (coins_wanting(state, seat))
        return word_coins(state, seat, most_letters);
    struct wording line = {"PUSH START"};
    if (either && coins_wanting(state, 1 - seat) && most_letters >= (int)sizeof "PUSH 1P START" - 1)
        snprintf(line.text, sizeof line.text, "PUSH %dP START", seat + 1);
    return line;
}

void draw_invitation(const struct scene *scene, const struct cabinet_state *state,
                     struct invitation invitation)
{
    enum { PERIOD = SECONDS(1), SHOWN = PERIOD * 3 / 4 };
    int letter = text_width(invitation.style.size, "00") - text_width(invitation.style.size, "0");
    /* A coin is answered at once, even between blinks. */
    if (state->age % PERIOD < SHOWN || state->credits.flash)
        write_at(scene, invitation.x, invitation.y, invitation.style,
                 word_invitation(state, invitation.seat, invitation.room / letter).text);
}

void draw_tariff(const struct scene *scene, const struct cabinet_state *state, int y)
{
    enum { TICKS_PER_LINE = SECONDS(2), MOST_LINES = 5, RIM = 3, SHADES = 4 };
    const struct coinage *coinage = &state->credits.coinage;
    struct wording lines[MOST_LINES];
    size_t size = sizeof lines->text;
    int count = 0;
    if (coinage->coins != 1 || coinage->credits != 1)
        snprintf(lines[count++].text, size, "%d COIN%s = %d CREDIT%s", coinage->coins,
                 plural(coinage->coins), coinage->credits, plural(coinage->credits));
    if (coinage->chute2_value != 1)
        snprintf(lines[count++].text, size, "CHUTE 2 COUNTS AS %d COINS", coinage->chute2_value);
    if (coinage->bonus_every)
        snprintf(lines[count++].text, size, "BUY %d CREDIT%s, GET 1 FREE", coinage->bonus_every,
                 plural(coinage->bonus_every));
    if (coinage->start_price != 1 || coinage->continue_price != 1) {
        snprintf(lines[count++].text, size, "%d CREDIT%s TO START", coinage->start_price,
                 plural(coinage->start_price));
        snprintf(lines[count++].text, size, "%d CREDIT%s TO CONTINUE", coinage->continue_price,
                 plural(coinage->continue_price));
    }
    if (!count || coinage->free_play)
        return;
    /* The title's ring of fire passes behind it. */
    const char *line = lines[state->age / TICKS_PER_LINE % count].text;
    int width = text_width(TEXT_SMALL, line) + 4 * RIM;
    gyre_shade_rect(
        scene->canvas,
        (struct gyre_rect){(state->width - width) / 2, y - RIM, width, LETTER_HEIGHT + 2 * RIM},
        -SHADES);
    write_at(scene, state->width / 2, y, (struct text_style){.align = TEXT_CENTRE}, line);
}

void draw_continue_price(const struct scene *scene, const struct cabinet_state *state, int y)
{
    const struct coinage *coinage = &state->credits.coinage;
    int price = coinage->continue_price;
    if (!coinage->free_play && (price != 1 || coinage->start_price != 1))
        print_at(scene, state->width / 2, y, (struct text_style){.align = TEXT_CENTRE},
                 "%d CREDIT%s TO CONTINUE", price, plural(price));
}

void draw_last_scores(const struct scene *scene, const struct cabinet_state *state)
{
    enum { TOP = 6, MARGIN = 11 };
    int name = text_width(TEXT_SMALL, "1UP "), whole = text_width(TEXT_SMALL, "1UP 0000000");
    draw_high_score(scene, state->width / 2, TOP, state->high_score);
    for (int seat = 0; seat < GYRE_SEATS; seat++) {
        int x = seat ? state->width - MARGIN - whole : MARGIN;
        write_at(scene, x, TOP, (struct text_style){.colour = seat_text_colour(seat)},
                 seat_name(seat));
        print_at(scene, x + name, TOP, (struct text_style){.colour = seat_score_colour(seat)},
                 SCORE_FORMAT, state->seats[seat].score);
    }
}
