/* All that the store keeps, in memory. The files are written from it as totals, never as sums to
 * add, so a write whose outcome is unknown can safely be made again. Zeroed, it is empty. */
#ifndef PLATFORM_STORAGE_LEDGER_H
#define PLATFORM_STORAGE_LEDGER_H

#include "platform/storage/store.h"

/* The most that every reader of JSON takes exactly. A counter stops there. */
#define LEDGER_MAX_COUNT ((INT64_C(1) << 53) - 1)

enum { LEDGER_MAX_HISTORIES = 64 };

/* What one store has counted by itself. A restored backup's histories are kept beside ours, so that
 * it is always known how much of each the books have. The books are their sum. */
struct ledger_history {
    int64_t identity;
    struct book_page lifetime, period;
};

struct ledger_day {
    int64_t history;
    struct book_day entry;
    uint64_t revision; /* of its last change */
};

struct ledger_text {
    char *group; /* owns all three */
    const char *name, *text;
};

struct ledger {
    uint64_t revision; /* rises with each change */
    int64_t identity;  /* of the history that postings go to */
    struct ledger_history histories[LEDGER_MAX_HISTORIES];
    struct book_date cleared;
    struct purse purse;
    struct stored_scores scores;
    struct ledger_day *days;   /* oldest first, and then by history */
    struct ledger_text *texts; /* by group, and then by name */
    int history_count, day_count, text_count;
    uint64_t scores_revision, texts_revision;
};

void ledger_release(struct ledger *ledger);
/* Replaces `copy`, unless memory runs out. */
int ledger_copy(struct ledger *copy, const struct ledger *ledger);

/* Finds a history's day or adds it; NULL if memory runs out. */
struct ledger_day *ledger_day(struct ledger *ledger, int day, int64_t history);
/* Finds a history or adds it; NULL if there is no room. */
struct ledger_history *ledger_history(struct ledger *ledger, int64_t identity);
/* The sum of all the histories. */
struct ledger_history ledger_totals(const struct ledger *ledger);

/* `held` is added to the posting's purse. */
void ledger_post(struct ledger *ledger, const struct posting *posting, const struct purse *held,
                 struct book_date today);
/* Turns any stake back into credits, and books that. */
void ledger_refund(struct ledger *ledger, struct book_date today);
/* Takes credits that the cabinet never had out of the purse, and books that. */
void ledger_clear_held(struct ledger *ledger, const struct purse *held, struct book_date today);
void ledger_clear_period(struct ledger *ledger, struct book_date today);
void ledger_clear_scores(struct ledger *ledger);
/* As store_set_text. */
int ledger_set_text(struct ledger *ledger, const char *group, const char *name, const char *text,
                    struct gyre_error *error);

void ledger_report(const struct ledger *ledger, int before_day, struct books_report *report);

/* Adds what was counted while `ledger` could not be read. `meanwhile` began with the texts of
 * `borrowed`, and only its changes to those are taken. Fails only if memory runs out. */
int ledger_add(struct ledger *ledger, const struct ledger *meanwhile,
               const struct ledger *borrowed);
/* As store_restore. The backup gets the ledger's old texts. */
int ledger_restore(struct ledger *ledger, struct ledger *backup, struct gyre_error *error);

#endif
