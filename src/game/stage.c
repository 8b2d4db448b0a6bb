/* Reads a stage's file. */
#include "game/stage.h"

#include "game/enemies/table.h"
#include "support/array.h"
#include "support/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_SECONDS = 600,
    MAX_SPEED = 120,      /* pixels a second */
    TURN_RATE_LIMIT = 20, /* degrees a second */
    MAX_OFFSET = 160,     /* keeps a wave within the 360 pixels that every canvas has */
};

struct reader {
    struct text text;
    struct stage *stage;
    bool started;
    /* Where the course has got to. */
    struct gyre_vec position;
    gyre_fix heading;
};

static int read_point(struct text *text, struct gyre_vec *point)
{
    if (text_fix(text, "an x", 0, WORLD_SIDE, &point->x) < 0)
        return -EINVAL;
    return text_fix(text, "a y", 0, WORLD_SIDE, &point->y);
}

static int read_seconds(struct text *text, const char *what, int least, int *ticks)
{
    gyre_fix seconds;
    if (text_fix(text, what, least, MAX_SECONDS, &seconds) < 0)
        return -EINVAL;
    *ticks = (int)(((int64_t)seconds * GYRE_TICKS_PER_SECOND + GYRE_ONE / 2) / GYRE_ONE);
    return 0;
}

/* A time during the course, late enough for a wave to be announced. */
static int read_time(struct reader *reader, int *time)
{
    if (read_seconds(&reader->text, "a time in seconds", WAVE_NOTICE_LEAD / SECONDS(1), time) < 0)
        return -EINVAL;
    if (*time >= reader->stage->duration)
        return text_fail(&reader->text, "the course above this line is over by then");
    return 0;
}

static int read_kind(struct text *text, bool flies, enum enemy_kind *kind)
{
    const char *word;
    struct gyre_error cause;
    if (text_word(text, "an enemy", &word) < 0)
        return -EINVAL;
    int found = enemy_kind_named(word, &cause);
    if (found < 0)
        return text_fail(text, "%s", cause.message);
    if ((enemy_types[found]->habitat == HABITAT_AIR) != flies)
        return text_fail(text, "a %s needs a \"%s\" line", enemy_types[found]->name,
                         flies ? "unit" : "wave");
    *kind = (enum enemy_kind)found;
    return 0;
}

static int check_room(struct text *text, int count, int limit, const char *things)
{
    return count < limit ? 0 : text_fail(text, "too many %s: the limit is %d", things, limit);
}

static int read_name(struct reader *reader)
{
    char *name = reader->stage->name;
    if (*name)
        return text_fail(&reader->text, "the stage already has a name");
    do {
        const char *word;
        if (text_word(&reader->text, "a name", &word) < 0)
            return -EINVAL;
        size_t length = strlen(name);
        if (length)
            name[length++] = ' ';
        if (length + strlen(word) > STAGE_MAX_NAME)
            return text_fail(&reader->text, "a name has at most %d characters", STAGE_MAX_NAME);
        for (; *word; word++) {
            int letter = *word >= 'a' && *word <= 'z' ? *word - 'a' + 'A' : *word;
            if (!strchr("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", letter))
                return text_fail(&reader->text, "a name has only A to Z, digits and spaces");
            name[length++] = (char)letter;
        }
    } while (text_more(&reader->text));
    return 0;
}

static int read_start(struct reader *reader)
{
    struct text *text = &reader->text;
    gyre_fix speed;
    if (reader->started)
        return text_fail(text, "the course already has a start");
    if (read_point(text, &reader->position) < 0 ||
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
        read_seconds(text, "a length in seconds", 1, &leg.duration) < 0)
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

static int read_straight(struct reader *reader)
{
    return read_leg(reader, 0);
}

static int read_turn(struct reader *reader)
{
    static const char *const sides[] = {"left", "right", NULL};
    gyre_fix degrees;
    int right = text_choice(&reader->text, "a side", sides);
    if (right < 0 || text_fix(&reader->text, "an angle", 1, 360, &degrees) < 0)
        return -EINVAL;
    return read_leg(reader, right ? degrees : -degrees);
}

static int read_unit(struct reader *reader)
{
    struct text *text = &reader->text;
    struct stage *stage = reader->stage;
    struct unit unit = {0};
    if (check_room(text, stage->unit_count, STAGE_MAX_UNITS, "units") < 0 ||
        read_kind(text, false, &unit.kind) < 0)
        return -EINVAL;
    do {
        if (check_room(text, unit.route.length, ROUTE_MAX_POINTS, "points") < 0 ||
            read_point(text, &unit.route.points[unit.route.length++]) < 0)
            return -EINVAL;
    } while (text_take(text, "to"));
    stage->units[stage->unit_count++] = unit;
    return 0;
}

static int read_wave(struct reader *reader)
{
    static const char *const edges[] = {"top", "right", "bottom", "left", NULL};
    static const char *const formations[] = {"file", "row", "vee", NULL};
    struct text *text = &reader->text;
    struct stage *stage = reader->stage;
    struct wave wave = {0};
    if (check_room(text, stage->wave_count, STAGE_MAX_WAVES, "waves") < 0 ||
        read_time(reader, &wave.time) < 0 || read_kind(text, true, &wave.kind) < 0 ||
        text_int(text, "a count", 1, WAVE_MAX_COUNT, &wave.count) < 0)
        return -EINVAL;
    int edge = text_choice(text, "an edge", edges);
    if (edge < 0 || text_int(text, "an offset", -MAX_OFFSET, MAX_OFFSET, &wave.offset) < 0)
        return -EINVAL;
    int formation = text_more(text) ? text_choice(text, "a formation", formations) : FORMATION_ROW;
    if (formation < 0)
        return -EINVAL;
    wave.edge = (enum edge)edge;
    wave.formation = (enum formation)formation;
    stage->waves[stage->wave_count++] = wave;
    return 0;
}

static int read_finale(struct reader *reader)
{
    if (reader->stage->finale)
        return text_fail(&reader->text, "the stage already has a finale");
    return read_time(reader, &reader->stage->finale);
}

static int read_castaways(struct reader *reader, bool afloat)
{
    struct stage *stage = reader->stage;
    do {
        struct castaway castaway = {.afloat = afloat};
        if (check_room(&reader->text, stage->survivor_count, STAGE_MAX_SURVIVORS, "survivors") <
                0 ||
            read_point(&reader->text, &castaway.world) < 0)
            return -EINVAL;
        stage->survivors[stage->survivor_count++] = castaway;
    } while (text_take(&reader->text, "and"));
    return 0;
}

static int read_survivor(struct reader *reader)
{
    return read_castaways(reader, false);
}

static int read_raft(struct reader *reader)
{
    return read_castaways(reader, true);
}

static int read_helipad(struct reader *reader)
{
    struct stage *stage = reader->stage;
    if (check_room(&reader->text, stage->helipad_count, STAGE_MAX_HELIPADS, "helipads") < 0)
        return -EINVAL;
    return read_point(&reader->text, &stage->helipads[stage->helipad_count++]);
}

static int read_act(struct text *text, const char *act, act_name name)
{
    const char *word;
    if (*name)
        return text_fail(text, "the stage already has a %s", act);
    if (text_word(text, "a file's name", &word) < 0)
        return -EINVAL;
    if (strlen(word) > STAGE_MAX_NAME)
        return text_fail(text, "a name has at most %d characters", STAGE_MAX_NAME);
    for (; *word; word++)
        if (!strchr("abcdefghijklmnopqrstuvwxyz0123456789-",
                    *name++ = (char)tolower((unsigned char)*word)))
            return text_fail(text, "a %s's name has only a to z, digits and hyphens", act);
    return 0;
}

static int read_boss(struct reader *reader)
{
    return read_act(&reader->text, "boss", reader->stage->boss_name);
}

static int read_raid(struct reader *reader)
{
    return read_act(&reader->text, "raid", reader->stage->raid_name);
}

static int read_storm(struct reader *reader)
{
    return read_act(&reader->text, "storm", reader->stage->storm_name);
}

static int read_gallery(struct reader *reader)
{
    struct stage *stage = reader->stage;
    if (check_room(&reader->text, stage->gallery_count, STAGE_MAX_GALLERIES, "galleries") < 0)
        return -EINVAL;
    return read_act(&reader->text, "gallery", stage->gallery_names[stage->gallery_count++]);
}

static int read_statement(struct reader *reader)
{
    static const struct {
        const char *keyword;
        int (*read)(struct reader *reader);
    } statements[] = {
        {"name", read_name},       {"start", read_start},       {"straight", read_straight},
        {"turn", read_turn},       {"unit", read_unit},         {"wave", read_wave},
        {"finale", read_finale},   {"survivor", read_survivor}, {"raft", read_raft},
        {"helipad", read_helipad}, {"boss", read_boss},         {"raid", read_raid},
        {"storm", read_storm},     {"gallery", read_gallery},
    };
    const char *keywords[LENGTH(statements) + 1] = {0};
    for (int i = 0; i < LENGTH(statements); i++)
        keywords[i] = statements[i].keyword;

    int chosen = text_choice(&reader->text, "a statement", keywords);
    if (chosen < 0 || statements[chosen].read(reader) < 0)
        return -EINVAL;
    return text_end_line(&reader->text);
}

int stage_parse(const char *name, char *contents, struct stage *stage, struct gyre_error *error)
{
    struct reader reader = {.text = text_open(name, contents, error), .stage = stage};
    *stage = (struct stage){0};
    while (text_next_line(&reader.text))
        if (read_statement(&reader) < 0)
            return -EINVAL;
    if (!*stage->name)
        return text_fail(&reader.text, "the stage has no \"name\" line");
    if (!stage->leg_count && !*stage->storm_name)
        return text_fail(&reader.text, "the stage has no course");
    stage->end = reader.position;
    return 0;
}
