#include "survey.h"

#include "game/act.h"
#include "support/array.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    LIVES = 3,
    UP = GYRE_BUTTON_UP,
    DOWN = GYRE_BUTTON_DOWN,
    LEFT = GYRE_BUTTON_LEFT,
    RIGHT = GYRE_BUTTON_RIGHT,
    FIRE = GYRE_BUTTON_FIRE,
};

static int compare_ints(const void *a, const void *b)
{
    return (*(const int *)a > *(const int *)b) - (*(const int *)a < *(const int *)b);
}

static int median(int *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare_ints);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

static void keep_worst(struct worst *worst, int ticks, const struct trial *trial, const char *what,
                       int detail)
{
    if (ticks <= worst->ticks)
        return;
    worst->ticks = ticks;
    snprintf(worst->where, sizeof worst->where, "seed %u, %s %d", trial->setup.seed, what, detail);
}

static struct outcome play(struct survey *survey, const struct trial *trial)
{
    struct outcome outcome = trial_run(trial);
    keep_worst(&survey->lull, outcome.longest_lull, trial, "ending at second",
               outcome.lull_ended / SECONDS(1));
    for (int phase = 0; phase < GAME_PHASES; phase++)
        keep_worst(&survey->act, outcome.act_ticks[phase], trial, acts[phase]->name,
                   trial->stage->number);
    return outcome;
}

static struct outcome fly(struct survey *survey, struct trial trial, enum skill skill,
                          unsigned forbidden)
{
    trial.continues = true;
    trial.skill = skill;
    trial.forbidden = forbidden;
    struct outcome outcome = play(survey, &trial), *totals = &survey->totals[skill];
    for (int phase = 0; phase < GAME_PHASES && !forbidden; phase++) {
        totals->act_ticks[phase] += outcome.act_ticks[phase];
        totals->act_losses[phase] += outcome.act_losses[phase];
        totals->act_points[phase] += outcome.act_points[phase];
    }
    return outcome;
}

/* Each seed tries one of the corners, edges and middle, and one place at random. */
static void stand_still(struct survey *survey, struct trial trial, int turn)
{
    struct gyre_random random = {gyre_scramble(trial.setup.seed)};
    struct gyre_vec spots[2] = {{turn % 3 * GYRE_ONE / 2, turn / 3 % 3 * GYRE_ONE / 2}};
    spots[1].x = gyre_random_between(&random, 0, GYRE_ONE);
    spots[1].y = gyre_random_between(&random, 0, GYRE_ONE);
    trial.by = PLAYED_BY_STATUE;
    trial.rooted = true;
    for (int i = 0; i < LENGTH(spots); i++) {
        trial.spot = spots[i];
        trial.held = (turn + i) % 2 ? FIRE : 0;
        keep_worst(&survey->still_credit, play(survey, &trial).first_credit, &trial, "spot", i);
    }
}

/* The first of a seed's inputs goes on to the end of every stage, to show that each act has one. */
static void hold_one_input(struct survey *survey, struct trial trial, int turn)
{
    static const unsigned sticks[] = {0,         UP,         DOWN,        LEFT,        RIGHT,
                                      UP | LEFT, UP | RIGHT, DOWN | LEFT, DOWN | RIGHT};
    static const unsigned buttons[] = {0, FIRE, GYRE_BUTTON_GYRE, GYRE_BUTTON_BOMB};
    trial.by = PLAYED_BY_STATUE;
    for (int i = 0; i < 2; i++) {
        trial.held = sticks[turn % LENGTH(sticks)] | buttons[(2 * turn + i) % LENGTH(buttons)];
        trial.continues = i == 0;
        keep_worst(&survey->held_credit, play(survey, &trial).first_credit, &trial, "buttons",
                   (int)trial.held);
    }
    trial.continues = true;
    for (int number = 2; number <= STAGE_COUNT; number++) {
        trial.stage = &survey->campaign->stages[number - 1];
        for (trial.setup.first_phase = 0; !game_stage_has(trial.stage, trial.setup.first_phase);)
            trial.setup.first_phase++;
        play(survey, &trial);
    }
}

void survey_run(struct survey *survey)
{
    int credits[MAX_SEEDS], both[MAX_SEEDS], gun[MAX_SEEDS], gyre[MAX_SEEDS];
    for (int i = 0; i < survey->seeds; i++) {
        struct trial trial = {
            .stage = &survey->campaign->stages[0],
            .setup = {.seed = (uint32_t)(survey->first_seed + i),
                      .width = shape_sizes[survey->shape].width,
                      .height = shape_sizes[survey->shape].height,
                      .lives = LIVES,
                      .options = {DIFFICULTY_NORMAL, FIRST_EXTEND, EXTEND_INTERVAL},
                      .steering = survey->steering}};
        struct outcome expert = fly(survey, trial, SKILL_EXPERT, 0);
        survey->expert_clears += expert.cleared;
        both[i] = expert.score;
        gun[i] = fly(survey, trial, SKILL_EXPERT, GYRE_BUTTON_GYRE).score;
        gyre[i] = fly(survey, trial, SKILL_EXPERT, FIRE).score;
        credits[i] = fly(survey, trial, SKILL_NOVICE, 0).first_credit;
        stand_still(survey, trial, i);
        hold_one_input(survey, trial, i);
    }
    survey->novice_credit = median(credits, survey->seeds);
    survey->both_score = median(both, survey->seeds);
    survey->gun_score = median(gun, survey->seeds);
    survey->gyre_score = median(gyre, survey->seeds);
}
