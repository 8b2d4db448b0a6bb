/* Reads a gallery's file. */
#include "game/gallery/plan.h"

#include "game/reading.h"
#include "game/ticks.h"
#include "support/array.h"

#include <string.h>

enum {
    MAX_QUOTA = 30,
    MAX_PENALTY = 9,
    MIN_SPEED = 10, /* pixels a second */
    MAX_SPEED = 180,
    MIN_SPACING = 60,
    MAX_SPACING = 600,
    MIN_RADIUS = 40,
    MAX_RADIUS = 80,
    MIN_PLACE = 10, /* in hundredths of the window */
    MAX_PLACE = 90,
};

enum statement { TITLE, INSTRUCTION, WEAPON, BACKDROP, QUOTA, SHOTS, SPARE, LANE, CIRCLE };
enum { FIRST_OPTIONAL = SHOTS, FIRST_REPEATED = LANE };

static const char *const keywords[] = {"title", "instruction", "weapon", "backdrop", "quota",
                                       "shots", "spare",       "lane",   "circle",   NULL};

static int read_title(struct text *text, struct gallery_plan *plan)
{
    return read_sign(text, "a title", GALLERY_MAX_TITLE, plan->title);
}

/* A line ends where it is full, or after a comma. */
static int read_instruction(struct text *text, struct gallery_plan *plan)
{
    int line = 0;
    do {
        const char *word;
        if (read_sign_word(text, "an instruction", &word) < 0)
            return -EINVAL;
        while (line < INSTRUCTION_LINES &&
               !sign_append(plan->instruction[line], INSTRUCTION_WIDTH, word))
            line++;
        if (line == INSTRUCTION_LINES)
            return text_fail(text, "an instruction must fit %d lines of %d characters",
                             INSTRUCTION_LINES, INSTRUCTION_WIDTH);
        if (line == 0 && word[strlen(word) - 1] == ',')
            line++;
    } while (text_more(text));
    return 0;
}

static int read_weapon(struct text *text, struct gallery_plan *plan)
{
    static const char *const names[WEAPON_KINDS + 1] = {"rifle", "cannon", NULL};
    int weapon = text_choice(text, "a weapon", names);
    plan->weapon = (enum weapon_kind)gyre_max(weapon, 0);
    return weapon;
}

static int read_backdrop(struct text *text, struct gallery_plan *plan)
{
    static const char *const names[BACKDROPS + 1] = {"night", "sunset", NULL};
    int backdrop = text_choice(text, "a backdrop", names);
    plan->backdrop = (enum backdrop)gyre_max(backdrop, 0);
    return backdrop;
}

static int check_shots(struct text *text, const struct gallery_plan *plan)
{
    if (plan->shots && plan->quota > plan->shots)
        return text_fail(text, "%d shots cannot meet a quota of %d", plan->shots, plan->quota);
    return 0;
}

static int read_quota(struct text *text, struct gallery_plan *plan)
{
    if (text_int(text, "a quota", 1, MAX_QUOTA, &plan->quota) < 0)
        return -EINVAL;
    return check_shots(text, plan);
}

static int read_shots(struct text *text, struct gallery_plan *plan)
{
    if (text_int(text, "a number of shots", 1, GALLERY_MAX_SHOTS, &plan->shots) < 0)
        return -EINVAL;
    return check_shots(text, plan);
}

static int read_toy(struct text *text, enum toy *toy)
{
    const char *names[TOY_KINDS + 1] = {NULL};
    for (int i = 0; i < TOY_KINDS; i++)
        names[i] = toy_types[i].name;
    int chosen = text_choice(text, "a target", names);
    *toy = (enum toy)gyre_max(chosen, 0);
    return chosen;
}

static int read_spare(struct text *text, struct gallery_plan *plan)
{
    if (read_toy(text, &plan->spared) < 0)
        return -EINVAL;
    return text_int(text, "a penalty", 1, MAX_PENALTY, &plan->penalty);
}

/* `ways` names the positive direction and then the negative one. */
static int read_motion(struct text *text, const char *const ways[], struct gallery_track *track)
{
    int backward = text_choice(text, "a direction", ways);
    if (backward < 0 || text_fix(text, "a speed", MIN_SPEED, MAX_SPEED, &track->speed) < 0)
        return -EINVAL;
    track->speed /= backward ? -SECONDS(1) : SECONDS(1);
    return 0;
}

static int read_pattern(struct text *text, struct gallery_track *track)
{
    do {
        if (track->pattern_length == TRACK_MAX_PATTERN)
            return text_fail(text, "a line names at most %d targets", TRACK_MAX_PATTERN);
        enum toy *toy = &track->pattern[track->pattern_length++];
        if (read_toy(text, toy) < 0)
            return -EINVAL;
        if (track->radius && toy_types[*toy].floats)
            return text_fail(text, "a %s cannot fly in a circle", toy_types[*toy].name);
        if (toy_types[*toy].floats != toy_types[track->pattern[0]].floats)
            return text_fail(text, "ships and aircraft cannot share a lane");
    } while (text_more(text));
    return 0;
}

static int add_track(struct text *text, struct gallery_plan *plan,
                     const struct gallery_track *track)
{
    int targets = track->count;
    for (int i = 0; i < plan->track_count; i++)
        targets += plan->tracks[i].count;
    if (check_room(text, plan->track_count, GALLERY_MAX_TRACKS, "lanes and circles") < 0)
        return -EINVAL;
    if (targets > GALLERY_MAX_TARGETS)
        return text_fail(text, "this makes %d targets: the limit is %d", targets,
                         GALLERY_MAX_TARGETS);
    int place = plan->track_count++;
    for (; place > 0 && plan->tracks[place - 1].row > track->row; place--)
        plan->tracks[place] = plan->tracks[place - 1];
    plan->tracks[place] = *track;
    return 0;
}

static int read_lane(struct text *text, struct gallery_plan *plan)
{
    static const char *const ways[] = {"right", "left", NULL};
    struct gallery_track lane = {.column = 50};
    if (text_int(text, "a row", MIN_PLACE, MAX_PLACE, &lane.row) < 0 ||
        read_motion(text, ways, &lane) < 0 ||
        text_int(text, "a spacing", MIN_SPACING, MAX_SPACING, &lane.spacing) < 0 ||
        read_pattern(text, &lane) < 0)
        return -EINVAL;
    while (lane.count * lane.spacing < LEAST_BELT)
        lane.count += lane.pattern_length;
    return add_track(text, plan, &lane);
}

static int read_circle(struct text *text, struct gallery_plan *plan)
{
    static const char *const ways[] = {"clockwise", "counter-clockwise", NULL};
    struct gallery_track circle = {0};
    if (text_int(text, "a column", MIN_PLACE, MAX_PLACE, &circle.column) < 0 ||
        text_int(text, "a row", MIN_PLACE, MAX_PLACE, &circle.row) < 0 ||
        read_motion(text, ways, &circle) < 0 ||
        text_int(text, "a radius", MIN_RADIUS, MAX_RADIUS, &circle.radius) < 0 ||
        read_pattern(text, &circle) < 0)
        return -EINVAL;
    circle.count = circle.pattern_length;
    return add_track(text, plan, &circle);
}

static int check_targets(struct text *text, const struct gallery_plan *plan)
{
    bool wanted = false, spared = false;
    for (const struct gallery_track *track = plan->tracks; track < plan->tracks + plan->track_count;
         track++)
        for (int i = 0; i < track->pattern_length; i++) {
            spared |= gallery_spares(plan, track->pattern[i]);
            wanted |= !gallery_spares(plan, track->pattern[i]);
        }
    if (!wanted)
        return text_fail(text, "the gallery has nothing to shoot");
    if (plan->penalty && !spared)
        return text_fail(text, "the gallery has no %s to spare", toy_types[plan->spared].name);
    return 0;
}

int gallery_parse(const char *name, char *contents, struct gallery_plan *plan,
                  struct gyre_error *error)
{
    static int (*const readers[])(struct text *, struct gallery_plan *) = {
        [TITLE] = read_title,   [INSTRUCTION] = read_instruction,
        [WEAPON] = read_weapon, [BACKDROP] = read_backdrop,
        [QUOTA] = read_quota,   [SHOTS] = read_shots,
        [SPARE] = read_spare,   [LANE] = read_lane,
        [CIRCLE] = read_circle,
    };
    struct text text = text_open(name, contents, error);
    bool given[LENGTH(readers)] = {false};
    *plan = (struct gallery_plan){0};
    while (text_next_line(&text)) {
        int statement = text_choice(&text, "a statement", keywords);
        if (statement < 0)
            return -EINVAL;
        if (given[statement] && statement < FIRST_REPEATED)
            return text_fail(&text, "the gallery already has its \"%s\" line", keywords[statement]);
        given[statement] = true;
        if (readers[statement](&text, plan) < 0 || text_end_line(&text) < 0)
            return -EINVAL;
    }
    for (int statement = 0; statement < FIRST_OPTIONAL; statement++)
        if (!given[statement])
            return text_fail(&text, "the gallery has no \"%s\" line", keywords[statement]);
    return check_targets(&text, plan);
}
