#include "game/raid/plan.h"

#include "game/raid/compound.h"
#include "game/reading.h"
#include "game/ticks.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum {
    MAX_SIDE = COMPOUND_SIDE - 2,
    FULLEST_CAGE = 3,
    GUARD_BEAT = 2, /* cells each way */
    CAR_BEAT = 8,
    PAD_REACH = 2, /* the cells round it that the landing needs */
    ROLL_OUT_REACH = 3,
};

static const char open_marks[] = ".,:_;=HG123DMC", low_marks[] = "~YRKFEPW",
                  high_marks[] = "*X+OAIBL";
/* In the order of their kinds. Any digit is a cage. */
static const char unit_marks[] = "1GDPWMC";

struct reader {
    struct text text;
    struct raid_plan *plan;
    int lines[COMPOUND_SIDE]; /* of each row */
};

/* Reads the statements up to "grid". */
static int read_heading(struct text *text, struct raid_plan *plan)
{
    enum { TITLE, TIME, PATIENCE, BULLETS, GRID };
    static const char *const statements[] = {"title", "time", "patience", "bullets", "grid", NULL};
    unsigned seen = 0;
    while (text_next_line(text)) {
        int statement = text_choice(text, "a statement", statements), result = 0;
        if (statement < 0)
            return statement;
        if (seen & 1U << statement)
            return text_fail(text, "\"%s\" is given twice", statements[statement]);
        seen |= 1U << statement;
        if (statement == TITLE)
            result = read_sign(text, "a title", RAID_MAX_TITLE, plan->title);
        else if (statement == TIME)
            result = read_seconds(text, "a time in seconds", 10, 99, &plan->duration);
        else if (statement == PATIENCE)
            result = read_seconds(text, "a time in seconds", 3, 10, &plan->patience);
        else if (statement == BULLETS)
            result = text_fix(text, "a speed", 1, 3, &plan->bullet_speed);
        if (result < 0 || text_end_line(text) < 0)
            return -EINVAL;
        if (statement == GRID)
            return 0;
    }
    return text_fail(text, "expected \"grid\", but the file ends");
}

static int read_cell(struct text *text, struct raid_plan *plan, int column, unsigned char typed)
{
    int mark = toupper(typed), cell = plan->rows * COMPOUND_SIDE + column;
    if (column > MAX_SIDE)
        return text_fail(text, "the row is too long; the limit is %d cells", MAX_SIDE);
    if (strchr(open_marks, mark))
        plan->barriers[cell] = BARRIER_NONE;
    else if (strchr(low_marks, mark))
        plan->barriers[cell] = BARRIER_LOW;
    else if (!strchr(high_marks, mark))
        return text_fail(text, "column %d: expected one of %s%s%s, not \"%c\"", column, open_marks,
                         low_marks, high_marks, isgraph(typed) ? typed : '?');
    plan->marks[cell] = (char)mark;
    return 0;
}

/* Spaces between cells are ignored. */
static int read_row(struct reader *reader)
{
    struct text *text = &reader->text;
    struct raid_plan *plan = reader->plan;
    int columns = 0;
    if (plan->rows == MAX_SIDE)
        return text_fail(text, "too many rows; the limit is %d", MAX_SIDE);
    reader->lines[++plan->rows] = text->line;
    for (const char *word; text_more(text) && text_word(text, "cells", &word) == 0;)
        while (*word)
            if (read_cell(text, plan, ++columns, (unsigned char)*word++) < 0)
                return -EINVAL;
    if (plan->rows > 1 && columns != plan->columns)
        return text_fail(text, "the row has %d cells, but the first has %d", columns,
                         plan->columns);
    plan->columns = columns;
    return 0;
}

static int fail_at(struct reader *reader, int cell, const char *cause)
{
    reader->text.line = reader->lines[cell / COMPOUND_SIDE];
    return text_fail(&reader->text, "column %d: %s", cell % COMPOUND_SIDE, cause);
}

static int fail_past_limit(struct reader *reader, int cell, const char *what, int limit)
{
    char cause[64];
    snprintf(cause, sizeof cause, "too many %s; the limit is %d", what, limit);
    return fail_at(reader, cell, cause);
}

static bool is_bare(const struct raid_plan *plan, int cell)
{
    return plan->barriers[cell] == BARRIER_NONE && !isalnum((unsigned char)plan->marks[cell]);
}

static int bare_run(const struct raid_plan *plan, int cell, int step, int limit)
{
    int run = 0;
    while (run < limit && is_bare(plan, cell + (run + 1) * step))
        run++;
    return run;
}

/* Across or down, whichever has more room. */
static void lay_beat(const struct raid_plan *plan, struct unit_plan *unit)
{
    int limit = unit->kind == UNIT_CAR ? CAR_BEAT : unit->kind == UNIT_GUARD ? GUARD_BEAT : 0;
    int longest = -1;
    for (int step = 1; step <= COMPOUND_SIDE; step *= COMPOUND_SIDE) {
        int back = bare_run(plan, unit->cell, -step, limit);
        int on = bare_run(plan, unit->cell, step, limit);
        if (back + on <= longest)
            continue;
        longest = back + on;
        unit->beat[0] = unit->cell - back * step;
        unit->beat[1] = unit->cell + on * step;
    }
}

static int place_unit(struct reader *reader, int cell, enum unit_kind kind)
{
    struct raid_plan *plan = reader->plan;
    if (plan->unit_count == RAID_MAX_UNITS)
        return fail_past_limit(reader, cell, "units", RAID_MAX_UNITS);
    struct unit_plan *unit = &plan->units[plan->unit_count++];
    *unit = (struct unit_plan){.kind = kind, .cell = cell};
    unit->prisoners = kind == UNIT_CAGE ? plan->marks[cell] - '0' : 0;
    lay_beat(plan, unit);
    plan->prisoners += unit->prisoners;
    if (plan->prisoners > RAID_MAX_PRISONERS)
        return fail_past_limit(reader, cell, "prisoners", RAID_MAX_PRISONERS);
    return 0;
}

static int place_pad(struct reader *reader, int cell)
{
    struct raid_plan *plan = reader->plan;
    if (plan->pad)
        return fail_at(reader, cell, "there is already a pad");
    plan->pad = cell;
    bool roomy = bare_run(plan, cell, -COMPOUND_SIDE, ROLL_OUT_REACH) == ROLL_OUT_REACH &&
                 bare_run(plan, cell, COMPOUND_SIDE, PAD_REACH) == PAD_REACH;
    for (int down = -ROLL_OUT_REACH; down <= PAD_REACH && roomy; down++)
        roomy = bare_run(plan, cell + down * COMPOUND_SIDE, -1, PAD_REACH) == PAD_REACH &&
                bare_run(plan, cell + down * COMPOUND_SIDE, 1, PAD_REACH) == PAD_REACH;
    if (!roomy)
        return fail_at(reader, cell,
                       "the pad needs bare ground for 3 cells above it and 2 on its "
                       "other sides");
    return 0;
}

static int place_pair(struct reader *reader, int cell)
{
    struct raid_plan *plan = reader->plan;
    for (int step = 1; step <= COMPOUND_SIDE && !plan->partners[cell]; step *= COMPOUND_SIDE)
        if (plan->marks[cell + step] == plan->marks[cell] && !plan->partners[cell + step]) {
            plan->partners[cell] = cell + step;
            plan->partners[cell + step] = cell;
        }
    if (!plan->partners[cell])
        return fail_at(reader, cell, "a barracks or a lorry takes two cells, across or down");
    return 0;
}

static int place(struct reader *reader, int cell)
{
    char mark = reader->plan->marks[cell];
    const char *unit = strchr(unit_marks, isdigit((unsigned char)mark) ? '1' : mark);
    if (unit)
        return place_unit(reader, cell, (enum unit_kind)(unit - unit_marks));
    if (mark == GRID_BARRACKS || mark == GRID_LORRY)
        return place_pair(reader, cell);
    return mark == GRID_PAD ? place_pad(reader, cell) : 0;
}

static int check_can_be_won(struct reader *reader)
{
    const struct raid_plan *plan = reader->plan;
    if (!plan->pad)
        return text_fail(&reader->text, "the grid has no pad (H)");
    if (!plan->prisoners)
        return text_fail(&reader->text, "the grid has no cage (1 to %d)", FULLEST_CAGE);
    struct ways ways;
    ways_find(&ways, plan->barriers, &plan->pad, 1);
    for (const struct unit_plan *unit = plan->units; unit < plan->units + plan->unit_count; unit++)
        if (unit->prisoners && ways.steps[unit->cell] == NO_WAY)
            return fail_at(reader, unit->cell, "no buggy can reach this cage from the pad");
    return 0;
}

int raid_parse(const char *name, char *contents, struct raid_plan *plan, struct gyre_error *error)
{
    struct reader reader = {.text = text_open(name, contents, error), .plan = plan};
    memset(plan, 0, sizeof *plan);
    memset(plan->marks, GRID_JUNGLE, sizeof plan->marks);
    memset(plan->barriers, BARRIER_HIGH, sizeof plan->barriers);
    plan->duration = SECONDS(45);
    plan->patience = SECONDS(6);
    plan->bullet_speed = GYRE_FIX(1.75);

    int result = read_heading(&reader.text, plan);
    if (!*plan->title)
        strcpy(plan->title, "GROUND RAID");
    while (result == 0 && text_next_line(&reader.text))
        result = read_row(&reader);
    for (int cell = 0; cell < COMPOUND_CELLS && result == 0; cell++)
        result = place(&reader, cell);
    return result < 0 ? result : check_can_be_won(&reader);
}
