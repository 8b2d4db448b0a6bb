/* All that the store keeps, in memory. The files are written from it as totals, never as sums to
 * add, so a write whose outcome is unknown can safely be made again. Zeroed, it is empty. */
#ifndef PLATFORM_STORAGE_LEDGER_H
#define PLATFORM_STORAGE_LEDGER_H

#include "platform/storage/store.h"

/* The most that every reader of JSON takes exactly. A counter stops there. */
#define LEDGER_MAX_COUNT ((INT64_C(1) << 53) - 1)

struct ledger_day {
    struct book_day entry;
    uint64_t revision; /* of its last change */
};

struct ledger_text {
    char *group; /* owns all three */
    const char *name, *text;
};

struct ledger {
    uint64_t revision; /* rises with each change */
    struct book_page lifetime, period;
    struct book_date cleared;
    struct purse purse;
    struct stored_scores scores;
    struct ledger_day *days;   /* oldest first */
    struct ledger_text *texts; /* by group, and then by name */
    int day_count, text_count;
    uint64_t scores_revision, texts_revision;
};

void ledger_release(struct ledger *ledger);
/* Replaces `copy`, unless memory runs out. */
int ledger_copy(struct ledger *copy, const struct ledger *ledger);

/* Finds a day or adds it; NULL if memory runs out. */
struct ledger_day *ledger_day(struct ledger *ledger, int day);

/* `held` is added to the posting's purse. */
void ledger_post(struct ledger *ledger, const struct posting *posting, const struct purse *held,
                 struct book_date today);
/* Turns any stake back into credits, and books that. */
void ledger_refund(struct ledger *ledger, struct book_date today);
void ledger_clear_period(struct ledger *ledger, struct book_date today);
void ledger_clear_scores(struct ledger *ledger);
/* As store_set_text. */
int ledger_set_text(struct ledger *ledger, const char *group, const char *name, const char *text,
                    struct gyre_error *error);

void ledger_report(const struct ledger *ledger, int before_day, struct books_report *report);

/* Adds what was counted while `ledger` could not be read. */
int ledger_add(struct ledger *ledger, const struct ledger *meanwhile, struct gyre_error *error);
/* As store_restore. The backup gets the ledger's old texts. */
int ledger_restore(struct ledger *ledger, struct ledger *backup);

#endif
