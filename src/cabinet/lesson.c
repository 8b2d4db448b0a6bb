#include "cabinet/lesson.h"

#include "game/difficulty.h"
#include "game/game.h"
#include "game/pilot/pilot.h"
#include "game/pool.h"

#include <gyre/motion.h>

#include <errno.h>
#include <stdlib.h>

enum {
    STICK_BUTTONS = GYRE_BUTTON_UP | GYRE_BUTTON_DOWN | GYRE_BUTTON_LEFT | GYRE_BUTTON_RIGHT,
    TICKS_PER_DECISION = 6, /* of a direct stick, so that it is seen to move and not to shiver */
    PRESS_TICKS = 24,       /* long enough to be seen */
    COASTING_TICKS = 8,     /* a craft drifts about so many ticks' travel */
    NEAR_ENOUGH = GYRE_FIX(14),
    ON_COURSE = GYRE_FIX(8),
    THRUSTING_ARC = GYRE_FIX(40),
};

/* When each begins. The stage's waves are timed to these. */
static const int beat_times[BEATS] = {0, SECONDS(2), SECONDS(11) / 2, SECONDS(8), SECONDS(11)};

int lesson_load(const struct assets *assets, struct stage *stage, struct gyre_error *error)
{
    static const char name[] = "stages/lesson.stage";
    char *contents;
    int result = assets->text(assets, name, &contents, error);
    if (result < 0)
        return result;
    result = stage_parse(name, contents, stage, error);
    free(contents);
    if (result == 0 && (!stage->helipad_count || !stage->survivor_count ||
                        stage->duration <= LESSON_TICKS + CURTAIN_TICKS))
        return gyre_fail(error, -EINVAL, "%s: it needs a helipad, a survivor and a course of %d s",
                         name, LESSON_TICKS / SECONDS(1) + 1);
    return result;
}

void lesson_begin(struct lesson *lesson, struct game *game, const struct stage *stage)
{
    *lesson = (struct lesson){.beat = BEAT_FLY};
    game_join(game, stage, 0);
    game->curtain = 0;
    game->notice.kind = NOTICE_NONE;
    game->players[0].at = game->helipads[0].at;
    game->players[0].safety = 0;
}

static unsigned turn_to(const struct player *player, struct gyre_vec target)
{
    gyre_fix off = gyre_off_course(player->at, player->heading, target);
    return off > ON_COURSE ? GYRE_BUTTON_RIGHT : off < -ON_COURSE ? GYRE_BUTTON_LEFT : 0;
}

static unsigned fly_to(const struct lesson *lesson, const struct game *game, struct gyre_vec target)
{
    const struct player *player = &game->players[0];
    struct gyre_vec rest =
        gyre_vec_add(player->at, gyre_vec_scale(player->velocity, gyre_from_int(COASTING_TICKS)));
    if (gyre_vec_within(rest, target, NEAR_ENOUGH))
        return 0;
    if (game->steering == STEERING_CLASSIC) {
        bool lined_up = abs(gyre_off_course(player->at, player->heading, target)) < THRUSTING_ARC;
        return turn_to(player, target) | (lined_up ? GYRE_BUTTON_UP : 0);
    }
    return lesson->beat_age % TICKS_PER_DECISION ? lesson->buttons & STICK_BUTTONS
                                                 : pilot_stick(gyre_bearing(rest, target));
}

/* A direct stick cannot turn the nose without moving the craft a little. */
static unsigned face(const struct game *game, struct gyre_vec target)
{
    enum { NEAREST_WAY = GYRE_FIX(25) };
    const struct player *player = &game->players[0];
    if (game->steering == STEERING_CLASSIC)
        return turn_to(player, target);
    bool facing = abs(gyre_off_course(player->at, player->heading, target)) < NEAREST_WAY;
    return facing ? 0 : pilot_stick(gyre_bearing(player->at, target));
}

static unsigned press_once(struct lesson *lesson, bool now, unsigned button)
{
    if (now && !lesson->pressed_at)
        lesson->pressed_at = lesson->beat_age;
    return lesson->pressed_at && lesson->beat_age < lesson->pressed_at + PRESS_TICKS ? button : 0;
}

/* Up, across, and to a ring's radius from the first survivor. */
static unsigned show_flying(struct lesson *lesson, const struct game *game)
{
    enum { PAUSE = CURTAIN_TICKS, CLIMB = PAUSE + 26, RADIUS = GYRE_FIX(66) };
    struct gyre_vec pad = game->helipads[0].at, survivor = game->survivors[0].at;
    if (lesson->beat_age < PAUSE)
        return 0;
    if (lesson->beat_age < CLIMB)
        return fly_to(lesson, game, (struct gyre_vec){pad.x, 0});
    return fly_to(lesson, game, (struct gyre_vec){survivor.x - RADIUS, survivor.y});
}

static unsigned show_circling(struct lesson *lesson, const struct game *game)
{
    enum { READING_TICKS = SECONDS(1) / 2 };
    bool ready = game->players[0].marker.snapped && lesson->beat_age >= READING_TICKS;
    unsigned gyre = press_once(lesson, ready, GYRE_BUTTON_GYRE);
    return lesson->pressed_at ? gyre : face(game, game->survivors[0].at);
}

static unsigned show_landing(struct lesson *lesson, const struct game *game)
{
    return fly_to(lesson, game, game->helipads[0].at);
}

/* It lets them come well into view. */
static unsigned show_firing(struct lesson *lesson, const struct game *game)
{
    enum { RANGE = GYRE_FIX(190) };
    const struct player *player = &game->players[0];
    struct gyre_vec east = gyre_ahead(player->at, 0, RANGE);
    bool in_range = false;
    foreach (enemy, game->enemies)
        in_range = in_range || gyre_vec_within(enemy->at, player->at, RANGE);
    press_once(lesson, in_range, GYRE_BUTTON_FIRE);
    if (lesson->pressed_at)
        return GYRE_BUTTON_FIRE;
    /* A direct stick is held over until the nose has come right round. */
    return game->steering == STEERING_CLASSIC ? turn_to(player, east)
           : turn_to(player, east)            ? GYRE_BUTTON_RIGHT
                                              : 0;
}

/* At the last moment, with as much as can be in the air. */
static unsigned show_bombing(struct lesson *lesson, const struct game *game)
{
    enum { TOO_CLOSE = GYRE_FIX(44) };
    bool threatened = false;
    foreach (bullet, game->bullets)
        threatened = threatened || gyre_vec_within(bullet->at, game->players[0].at, TOO_CLOSE);
    return press_once(lesson, threatened, GYRE_BUTTON_BOMB);
}

struct gyre_seat lesson_tick(struct lesson *lesson, struct game *game)
{
    static unsigned (*const shows[BEATS])(struct lesson *, const struct game *) = {
        show_flying, show_circling, show_landing, show_firing, show_bombing};
    if (lesson->beat + 1 < BEATS && game->act_clock >= beat_times[lesson->beat + 1]) {
        lesson->beat++;
        lesson->beat_age = lesson->pressed_at = 0;
    }
    difficulty_begin(game, lesson->beat == BEAT_BOMB && !lesson->pressed_at);
    lesson->buttons = shows[lesson->beat](lesson, game);
    lesson->beat_age++;
    lesson->lean = gyre_toward(lesson->lean, pilot_direction(lesson->buttons), GYRE_ONE / 3);
    return (struct gyre_seat){.buttons = (uint16_t)lesson->buttons};
}

bool lesson_over(const struct lesson *lesson)
{
    return lesson->beat == BEAT_BOMB && lesson->pressed_at &&
           lesson->beat_age > lesson->pressed_at + SECONDS(1);
}
