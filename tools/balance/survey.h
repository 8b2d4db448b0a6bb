/* Every measure of the balance on one canvas, over a run of seeds. Times are ticks. */
#ifndef BALANCE_SURVEY_H
#define BALANCE_SURVEY_H

#include "cabinet/shape.h"
#include "game/campaign.h"
#include "trial.h"

enum { MAX_SEEDS = 1000 };

/* The greatest of some measure, and how to see it again. */
struct worst {
    int ticks;
    char where[64];
};

struct survey {
    const struct campaign *campaign;
    enum shape shape;
    enum steering steering;
    int first_seed, seeds;

    int novice_credit;                      /* the median */
    int expert_clears;                      /* a count of seeds */
    int both_score, gun_score, gyre_score;  /* the expert's medians */
    struct worst still_credit, held_credit; /* a player who stands still, or holds one input */
    struct worst lull, act;                 /* the longest of each */
    struct outcome totals[SKILLS];          /* of each act, over the seeds */
};

/* Fills in the measures. Surveys share nothing, so each may have a thread. */
void survey_run(struct survey *survey);

#endif
