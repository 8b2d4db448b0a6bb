/* How to play: a word for each beat over the game, and under it the controls that are flying it. */
#include "cabinet/draw/modes.h"

#include "cabinet/draw/notices.h"
#include "game/draw/banner.h"
#include "game/draw/play.h"
#include "support/array.h"
#include "support/title_layers.h"

enum {
    CONSOLE_WIDTH = 252,
    CONSOLE_HEIGHT = 62,
    CONSOLE_SLOPE = 4, /* rows to each pixel that its sides spread */
    STICK_X = -76,     /* from its middle */
    FIRST_BUTTON_X = -2,
    BUTTON_PITCH = 48,
    CONTROLS_Y = 28, /* from its top */
    NAMES_Y = 51,
    LOWEST_DROP = 190, /* of the console's foot below the canvas's middle; likewise the caption */
};

static void draw_caption(const struct scene *scene, const struct cabinet_state *state)
{
    enum { HEIGHT = 44, INSET = 5, LINE = 12 };
    static const char *const captions[BEATS] = {"POINT TO FLY", "CIRCLE TO RESCUE",
                                                "LAND TO SAVE THEM", "FIRE!", "BOMB THE BULLETS"};
    const struct lesson *lesson = &state->lesson;
    const char *caption = lesson->beat == BEAT_FLY && state->game.steering == STEERING_CLASSIC
                              ? "TURN AND THRUST"
                              : captions[lesson->beat];
    enum text_size size = state->width > state->height ? TEXT_HUGE : TEXT_BIG;
    int top = gyre_max(state->height / 2 - LOWEST_DROP - HEIGHT, 4), middle = state->width / 2;
    draw_band(scene, top + HEIGHT / 2, HEIGHT, RAMP_GOLD, CURTAIN_TICKS + state->age, INT32_MAX);
    print_at(scene, middle, top + INSET, (struct text_style){.align = TEXT_CENTRE},
             "HOW TO PLAY  %d/%d", lesson->beat + 1, BEATS);
    write_at(scene, middle + still_to_slide(scene, lesson->beat_age),
             top + INSET + LINE + (text_height(TEXT_HUGE) - text_height(size)) / 2,
             (struct text_style){size, TEXT_GOLD, TEXT_CENTRE}, caption);
}

/* A cabinet's control panel, in perspective. */
static void draw_console(const struct scene *scene, int middle, int top)
{
    enum { LIP = 3 };
    for (int y = -1; y <= CONSOLE_HEIGHT + LIP; y++) {
        int half =
            CONSOLE_WIDTH / 2 + (gyre_min(y, CONSOLE_HEIGHT) - CONSOLE_HEIGHT) / CONSOLE_SLOPE;
        uint8_t trim = colour_of(RAMP_STEEL, y <= CONSOLE_HEIGHT ? 5 : 2);
        bool face = y > 0 && y < CONSOLE_HEIGHT;
        gyre_draw_rect(scene->canvas,
                       (struct gyre_rect){middle - half - 1, top + y, 2 * half + 2, 1}, COLOUR_INK);
        if (y >= 0 && y < CONSOLE_HEIGHT + LIP)
            gyre_draw_rect(scene->canvas, (struct gyre_rect){middle - half, top + y, 2 * half, 1},
                           trim);
        if (face)
            gyre_draw_rect(scene->canvas,
                           (struct gyre_rect){middle - half + 2, top + y, 2 * half - 4, 1},
                           colour_of(RAMP_SEA, y >= NAMES_Y - 3 ? 0
                                               : y < 6          ? 2
                                                                : 1));
    }
}

static void draw_name(const struct scene *scene, int x, int top, bool lit, const char *name)
{
    write_at(scene, x, top + NAMES_Y,
             (struct text_style){TEXT_SMALL, lit ? TEXT_GOLD : TEXT_WHITE, TEXT_CENTRE}, name);
}

static void draw_stick(const struct scene *scene, const struct cabinet_state *state, int x, int top)
{
    enum { HEIGHT = 19, THROW_ACROSS = 15, THROW_DOWN = 11, ARROW_ACROSS = 31, ARROW_DOWN = 26 };
    static const int shaft[] = {0, 6, 7, 4, 2, 0};
    struct gyre_vec lean = state->lesson.lean, push = pilot_direction(state->lesson.buttons);
    bool pushed = push.x || push.y;
    int y = top + CONTROLS_Y + 3;
    int ball_x = x + gyre_round(THROW_ACROSS * lean.x);
    int ball_y = y - HEIGHT + gyre_round(THROW_DOWN * lean.y);
    gyre_draw_sprite(scene->canvas, tile(scene, SHEET_STICK, STICK_BASE), x, y);
    for (int i = 0; i < LENGTH(shaft); i++)
        gyre_draw_line(scene->canvas, x + i - 3, y, ball_x + i - 3, ball_y,
                       colour_of(RAMP_STEEL, shaft[i]));
    gyre_draw_sprite(scene->canvas, tile(scene, SHEET_STICK, STICK_BALL), ball_x, ball_y);
    if (pushed)
        gyre_draw_sprite(scene->canvas, facing(scene, SHEET_ARROW, gyre_vec_angle(push)),
                         ball_x + gyre_round(ARROW_ACROSS * push.x * 2 / 3),
                         ball_y + gyre_round(ARROW_DOWN * push.y * 3 / 4));
    const char *name = state->game.steering != STEERING_CLASSIC ? "FLY"
                       : push.y                                 ? "THRUST"
                       : push.x                                 ? "TURN"
                                                                : "STEER";
    draw_name(scene, x, top, pushed, name);
}

static void draw_buttons(const struct scene *scene, const struct lesson *lesson, int x, int top)
{
    enum { GLOW_RADIUS = 24 };
    static const char *const names[TITLE_BUTTONS] = {"FIRE", "GYRE", "BOMB"};
    for (int i = 0; i < TITLE_BUTTONS; i++, x += BUTTON_PITCH) {
        bool held = lesson->buttons & GYRE_BUTTON_FIRE << i;
        int y = top + CONTROLS_Y - 2;
        if (held)
            put_lit_band(scene, unshaken(scene, x, y), 0, GLOW_RADIUS, 3);
        gyre_draw_sprite(scene->canvas, tile(scene, SHEET_PUSH_BUTTONS, 2 * i + held), x, y);
        if (held)
            gyre_draw_sprite(scene->canvas, facing(scene, SHEET_ARROW, GYRE_QUARTER_TURN), x,
                             y - 16);
        draw_name(scene, x, top, held, names[i]);
    }
}

/* They have whichever part of the line the credits leave. */
static void draw_invitations(const struct scene *scene, const struct cabinet_state *state, int y)
{
    struct invitation invitation = {EITHER_SEAT,
                                    state->width / 2,
                                    y,
                                    state->width / 3 - CREDITS_MARGIN / 2,
                                    {TEXT_SMALL, TEXT_GOLD, TEXT_CENTRE}};
    if (credits_shown_apart(state)) {
        draw_invitation(scene, state, invitation);
        return;
    }
    for (int seat = 0; seat < GYRE_SEATS; seat++) {
        invitation.x = seat ? state->width - CREDITS_MARGIN : CREDITS_MARGIN;
        invitation.style.align = seat ? TEXT_RIGHT : TEXT_LEFT;
        draw_invitation(scene, state, invitation);
    }
}

void draw_lesson(const struct scene *scene, const struct cabinet_state *state)
{
    int middle = state->width / 2, line = state->height - CREDITS_RISE;
    int top = gyre_min(line - 9, state->height / 2 + LOWEST_DROP + 30) - CONSOLE_HEIGHT;
    draw_play(scene);
    draw_caption(scene, state);
    draw_console(scene, middle, top);
    draw_stick(scene, state, middle + STICK_X, top);
    draw_buttons(scene, &state->lesson, middle + FIRST_BUTTON_X, top);
    draw_invitations(scene, state, line);
}
