/* Stored files depend on every detail here, so a new schema needs a checksum of its own. */
#include "platform/storage/schema.h"

/* Each step can be undone, so one changed number always changes the result. */
static void mix(uint64_t *sum, int64_t number)
{
    *sum = (*sum ^ (uint64_t)number) * UINT64_C(0x9e3779b97f4a7c15);
    *sum ^= *sum >> 32;
}

static void mix_text(uint64_t *sum, const char *text)
{
    do
        mix(sum, (unsigned char)*text);
    while (*text++);
}

static void mix_date(uint64_t *sum, struct book_date date)
{
    mix(sum, date.day);
    mix(sum, date.unsure);
}

static void mix_page(uint64_t *sum, const struct book_page *page)
{
    for (int i = 0; i < BOOK_COUNTERS; i++)
        mix(sum, page->counts[i]);
}

static void mix_books(uint64_t *sum, const struct ledger *ledger)
{
    mix(sum, ledger->history_count);
    for (int i = 0; i < ledger->history_count; i++) {
        mix(sum, ledger->histories[i].identity);
        mix_page(sum, &ledger->histories[i].lifetime);
        mix_page(sum, &ledger->histories[i].period);
    }
    mix(sum, ledger->day_count);
    for (int i = 0; i < ledger->day_count; i++) {
        mix(sum, ledger->days[i].history);
        mix_date(sum, ledger->days[i].entry.date);
        mix_page(sum, &ledger->days[i].entry.page);
    }
}

int64_t schema_checksum(const struct ledger *ledger)
{
    uint64_t sum = SCHEMA_APPLICATION;
    mix(&sum, (int64_t)ledger->revision);
    mix(&sum, ledger->identity);
    mix_date(&sum, ledger->cleared);
    mix_books(&sum, ledger);
    for (int i = 0; i < BOOK_CHUTES; i++) {
        const struct pocket *pocket = &ledger->purse.pockets[i];
        mix(&sum, pocket->credits);
        mix(&sum, pocket->coins);
        mix(&sum, pocket->bought);
        mix(&sum, pocket->staked);
        mix(&sum, pocket->refunded);
    }
    mix(&sum, ledger->scores.count);
    for (int i = 0; i < ledger->scores.count; i++) {
        const struct stored_score *score = &ledger->scores.rows[i];
        mix_text(&sum, score->initials);
        mix_text(&sum, score->act);
        mix(&sum, score->score);
        mix(&sum, score->rescued);
        mix(&sum, score->stage);
    }
    for (int i = 0; i < ledger->text_count; i++) {
        mix_text(&sum, ledger->texts[i].group);
        mix_text(&sum, ledger->texts[i].name);
        mix_text(&sum, ledger->texts[i].text);
    }
    return (int64_t)sum;
}
