/* What posting to a ledger and joining two have in common. None of it raises the revision. */
#ifndef PLATFORM_STORAGE_LEDGER_PRIVATE_H
#define PLATFORM_STORAGE_LEDGER_PRIVATE_H

#include "platform/storage/ledger.h"

typedef void page_merger(struct book_page *page, const struct book_page *other);

void ledger_add_page(struct book_page *page, const struct book_page *other);
void ledger_add_purse(struct purse *purse, const struct purse *other);
void ledger_add_scores(struct ledger *ledger, const struct stored_scores *scores);
int ledger_merge_day(struct ledger *ledger, int64_t history, const struct book_day *other,
                     page_merger *merge);
/* As ledger_history, but a coin is counted even if its history has no room. */
struct ledger_history *ledger_history_or_last(struct ledger *ledger, int64_t identity);

#endif
