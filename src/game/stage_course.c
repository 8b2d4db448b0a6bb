/* Reads the statements that lay out the camera's course. */
#include "game/stage_reader.h"

#include <stdlib.h>

enum {
    MAX_SPEED = 120,      /* pixels a second */
    TURN_RATE_LIMIT = 20, /* degrees a second */
};

int stage_read_start(struct reader *reader)
{
    struct text *text = &reader->text;
    gyre_fix speed;
    if (reader->started)
        return text_fail(text, "the course already has a start");
    if (stage_read_point(text, &reader->position) < 0 ||
        text_fix(text, "a heading", 0, 360, &reader->heading) < 0 ||
        text_fix(text, "a speed", 0, MAX_SPEED, &speed) < 0)
        return -EINVAL;
    reader->stage->start = reader->position;
    reader->stage->speed = speed / GYRE_TICKS_PER_SECOND;
    reader->started = true;
    return 0;
}

static bool on_map(struct gyre_vec point)
{
    return gyre_min(point.x, point.y) >= 0 &&
           gyre_max(point.x, point.y) <= gyre_from_int(WORLD_SIDE);
}

static int read_leg(struct reader *reader, gyre_fix turn)
{
    struct text *text = &reader->text;
    struct stage *stage = reader->stage;
    struct leg leg = {.begin = stage->duration, .heading = reader->heading, .turn = turn};
    if (!reader->started)
        return text_fail(text, "the course needs a \"start\" line before this one");
    if (check_room(text, stage->leg_count, STAGE_MAX_LEGS, "legs") < 0 ||
        read_seconds(text, "a length in seconds", 1, MAX_SECONDS, &leg.duration) < 0)
        return -EINVAL;
    if (abs(turn) * GYRE_TICKS_PER_SECOND / leg.duration >= gyre_from_int(TURN_RATE_LIMIT))
        return text_fail(text, "a turn must be under %d degrees a second", TURN_RATE_LIMIT);
    if (turn && leg.begin < TURN_NOTICE_LEAD)
        return text_fail(text, "this turn comes too soon to be announced");
    if (leg.begin + leg.duration > SECONDS(MAX_SECONDS))
        return text_fail(text, "a course lasts at most %d seconds", MAX_SECONDS);

    stage->legs[stage->leg_count++] = leg;
    stage->duration += leg.duration;
    reader->heading = stage_heading(stage, stage->duration);
    for (int time = leg.begin; time < stage->duration; time++) {
        reader->position = gyre_vec_add(reader->position, stage_travel(stage, time));
        if (!on_map(reader->position))
            return text_fail(text, "the course leaves the map");
    }
    return 0;
}

int stage_read_straight(struct reader *reader)
{
    return read_leg(reader, 0);
}

int stage_read_turn(struct reader *reader)
{
    static const char *const sides[] = {"left", "right", NULL};
    gyre_fix degrees;
    int right = text_choice(&reader->text, "a side", sides);
    if (right < 0 || text_fix(&reader->text, "an angle", 1, 360, &degrees) < 0)
        return -EINVAL;
    return read_leg(reader, right ? degrees : -degrees);
}
