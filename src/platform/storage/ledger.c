#include "platform/storage/ledger.h"

#include "platform/storage/calendar.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

void ledger_release(struct ledger *ledger)
{
    for (int i = 0; i < ledger->text_count; i++)
        free(ledger->texts[i].group);
    free(ledger->texts);
    free(ledger->days);
    *ledger = (struct ledger){0};
}

static int insert_text(struct ledger *ledger, int place, const char *group, const char *name,
                       const char *text)
{
    struct ledger_text *texts = reallocarray(ledger->texts, ledger->text_count + 1, sizeof *texts);
    if (!texts)
        return -ENOMEM;
    ledger->texts = texts;
    struct ledger_text made;
    if (asprintf(&made.group, "%s%c%s%c%s", group, '\0', name, '\0', text) < 0)
        return -ENOMEM;
    made.name = made.group + strlen(group) + 1;
    made.text = made.name + strlen(name) + 1;
    memmove(texts + place + 1, texts + place, (ledger->text_count++ - place) * sizeof *texts);
    texts[place] = made;
    return 0;
}

int ledger_copy(struct ledger *copy, const struct ledger *ledger)
{
    struct ledger made = *ledger;
    made.texts = NULL;
    made.text_count = 0;
    made.days = calloc(ledger->day_count + 1, sizeof *made.days);
    int result = made.days ? 0 : -ENOMEM;
    for (int i = 0; result == 0 && i < ledger->day_count; i++)
        made.days[i] = ledger->days[i];
    for (int i = 0; result == 0 && i < ledger->text_count; i++) {
        const struct ledger_text *text = &ledger->texts[i];
        result = insert_text(&made, i, text->group, text->name, text->text);
    }
    ledger_release(result == 0 ? copy : &made);
    if (result == 0)
        *copy = made;
    return result;
}

/* Returns how many days are earlier. */
static int place_of_day(const struct ledger *ledger, int day)
{
    int low = 0, high = ledger->day_count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (ledger->days[middle].entry.date.day < day)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

struct ledger_day *ledger_day(struct ledger *ledger, int day)
{
    int place = place_of_day(ledger, day);
    if (place < ledger->day_count && ledger->days[place].entry.date.day == day)
        return &ledger->days[place];
    struct ledger_day *days = reallocarray(ledger->days, ledger->day_count + 1, sizeof *days);
    if (!days)
        return NULL;
    ledger->days = days;
    memmove(days + place + 1, days + place, (ledger->day_count++ - place) * sizeof *days);
    days[place] = (struct ledger_day){.entry.date.day = day};
    return &days[place];
}

/* A clock is not trusted while it is behind a day that was. Days over a year ahead do not count,
 * or one wild date would mark every day after it. */
static struct book_date judged(const struct ledger *ledger, struct book_date today)
{
    for (int i = place_of_day(ledger, today.day + 1); i < ledger->day_count; i++) {
        struct book_date later = ledger->days[i].entry.date;
        today.unsure |= !later.unsure && later.day <= today.day + CALENDAR_YEAR;
    }
    return today;
}

typedef void page_merger(struct book_page *page, const struct book_page *other);

static void add_page(struct book_page *page, const struct book_page *other)
{
    for (int i = 0; i < BOOK_COUNTERS; i++)
        page->counts[i] = MIN(page->counts[i] + other->counts[i], LEDGER_MAX_COUNT);
}

static void raise_page(struct book_page *page, const struct book_page *other)
{
    for (int i = 0; i < BOOK_COUNTERS; i++)
        page->counts[i] = MAX(page->counts[i], other->counts[i]);
}

static int merge_day(struct ledger *ledger, const struct book_day *other, page_merger *merge)
{
    struct ledger_day *day = ledger_day(ledger, other->date.day);
    if (!day)
        return -ENOMEM;
    merge(&day->entry.page, &other->page);
    day->entry.date.unsure |= other->date.unsure;
    day->revision = ledger->revision;
    return 0;
}

static void add_purse(struct purse *purse, const struct purse *other)
{
    for (int i = 0; i < BOOK_CHUTES; i++) {
        struct pocket *pocket = &purse->pockets[i];
        pocket->credits += other->pockets[i].credits;
        pocket->coins += other->pockets[i].coins;
        pocket->bought += other->pockets[i].bought;
        pocket->staked += other->pockets[i].staked;
        pocket->refunded += other->pockets[i].refunded;
    }
}

static void add_scores(struct ledger *ledger, const struct stored_scores *scores)
{
    for (int i = 0; i < scores->count; i++) {
        stored_scores_add(&ledger->scores, &scores->rows[i]);
        ledger->scores_revision = ledger->revision;
    }
}

void ledger_post(struct ledger *ledger, const struct posting *posting, const struct purse *held,
                 struct book_date today)
{
    ledger->revision++;
    ledger->purse = posting->purse;
    add_purse(&ledger->purse, held);
    add_scores(ledger, &posting->scores);

    struct book_day day = {.date = judged(ledger, today)};
    bool any = false;
    for (int i = 0; i < BOOK_COUNTERS; i++) {
        day.page.counts[i] = posting->entries[i];
        any |= posting->entries[i] > 0;
    }
    add_page(&ledger->lifetime, &day.page);
    add_page(&ledger->period, &day.page);
    /* With no memory for a new day, the totals are still right. */
    if (any)
        merge_day(ledger, &day, add_page);
}

void ledger_refund(struct ledger *ledger, struct book_date today)
{
    struct posting refund = {.purse = ledger->purse};
    for (int i = 0; i < BOOK_CHUTES; i++) {
        struct pocket *pocket = &refund.purse.pockets[i];
        refund.entries[BOOK_CREDITS_REFUNDED] += (uint32_t)pocket->staked;
        pocket->credits += pocket->staked;
        pocket->refunded += pocket->staked;
        pocket->staked = 0;
    }
    if (refund.entries[BOOK_CREDITS_REFUNDED])
        ledger_post(ledger, &refund, &(struct purse){0}, today);
}

void ledger_clear_period(struct ledger *ledger, struct book_date today)
{
    ledger->revision++;
    ledger->period = (struct book_page){0};
    ledger->cleared = judged(ledger, today);
}

void ledger_clear_scores(struct ledger *ledger)
{
    ledger->scores = (struct stored_scores){0};
    ledger->scores_revision = ++ledger->revision;
}

/* A NULL name matches the whole group. */
static int compare_text(const struct ledger_text *text, const char *group, const char *name)
{
    int order = strcmp(text->group, group);
    return order || !name ? order : strcmp(text->name, name);
}

int ledger_set_text(struct ledger *ledger, const char *group, const char *name, const char *text,
                    struct gyre_error *error)
{
    int first = 0;
    while (first < ledger->text_count && compare_text(&ledger->texts[first], group, name) < 0)
        first++;
    int end = first;
    while (end < ledger->text_count && compare_text(&ledger->texts[end], group, name) == 0)
        end++;

    if (name && text) {
        if (strlen(group) >= STORE_NAME_SIZE || strlen(name) >= STORE_NAME_SIZE ||
            strlen(text) >= STORE_TEXT_SIZE)
            return gyre_fail(error, -EINVAL, "a stored name may have %d bytes, and its text %d",
                             STORE_NAME_SIZE - 1, STORE_TEXT_SIZE - 1);
        if (end > first && strcmp(ledger->texts[first].text, text) == 0)
            return 0;
        if (end == first && ledger->text_count == STORE_MAX_TEXTS)
            return gyre_fail(error, -EINVAL, "the store holds at most %d texts", STORE_MAX_TEXTS);
        if (insert_text(ledger, end, group, name, text) < 0)
            return gyre_fail(error, -ENOMEM, "out of memory");
    } else if (end == first) {
        return 0;
    }
    for (int i = first; i < end; i++)
        free(ledger->texts[i].group);
    memmove(ledger->texts + first, ledger->texts + end,
            (ledger->text_count - end) * sizeof *ledger->texts);
    ledger->text_count -= end - first;
    ledger->texts_revision = ++ledger->revision;
    return 0;
}

void ledger_report(const struct ledger *ledger, int before_day, struct books_report *report)
{
    *report = (struct books_report){
        .lifetime = ledger->lifetime, .period = ledger->period, .cleared = ledger->cleared};
    int left = before_day ? place_of_day(ledger, before_day) : ledger->day_count;
    while (left > 0 && report->day_count < BOOKS_REPORT_DAYS)
        report->days[report->day_count++] = ledger->days[--left].entry;
    report->more_days = left > 0;
}

int ledger_add(struct ledger *ledger, const struct ledger *meanwhile, struct gyre_error *error)
{
    ledger->revision += meanwhile->revision;
    if (meanwhile->cleared.day)
        ledger_clear_period(ledger, meanwhile->cleared);
    add_page(&ledger->lifetime, &meanwhile->lifetime);
    add_page(&ledger->period, &meanwhile->period);
    add_purse(&ledger->purse, &meanwhile->purse);
    add_scores(ledger, &meanwhile->scores);
    for (int i = 0; i < meanwhile->day_count; i++)
        if (merge_day(ledger, &meanwhile->days[i].entry, add_page) < 0)
            return gyre_fail(error, -ENOMEM, "out of memory");
    /* A text past the limit must not keep the coins from being saved. */
    for (int i = 0; i < meanwhile->text_count; i++) {
        const struct ledger_text *text = &meanwhile->texts[i];
        if (ledger_set_text(ledger, text->group, text->name, text->text, error) == -ENOMEM)
            return -ENOMEM;
    }
    return 0;
}

/* A backup may be from before a score was signed. */
static bool stands_for(const struct stored_score *ours, const struct stored_score *theirs)
{
    return stored_score_same_game(ours, theirs) &&
           (strcmp(ours->initials, theirs->initials) == 0 || stored_score_is_unsigned(theirs));
}

/* Each of our rows stands for one like it, so that restoring twice doubles none. */
static struct stored_scores scores_missing(const struct stored_scores *ours,
                                           const struct stored_scores *theirs)
{
    struct stored_scores missing = {0};
    bool matched[STORED_SCORES] = {0};
    for (int i = 0; i < theirs->count; i++) {
        int j = 0;
        while (j < ours->count && (matched[j] || !stands_for(&ours->rows[j], &theirs->rows[i])))
            j++;
        if (j < ours->count)
            matched[j] = true;
        else
            missing.rows[missing.count++] = theirs->rows[i];
    }
    return missing;
}

int ledger_restore(struct ledger *ledger, struct ledger *backup)
{
    ledger->revision++;
    for (int i = 0; i < backup->day_count; i++)
        if (merge_day(ledger, &backup->days[i].entry, raise_page) < 0)
            return -ENOMEM;

    /* What either has cleared stays cleared: that cash has been collected. */
    for (int i = 0; i < BOOK_COUNTERS; i++) {
        int64_t ours = ledger->lifetime.counts[i], theirs = backup->lifetime.counts[i];
        ledger->period.counts[i] = MAX(ours, theirs) - MAX(ours - ledger->period.counts[i],
                                                           theirs - backup->period.counts[i]);
    }
    raise_page(&ledger->lifetime, &backup->lifetime);
    if (backup->cleared.day > ledger->cleared.day)
        ledger->cleared = backup->cleared;

    struct stored_scores missing = scores_missing(&ledger->scores, &backup->scores);
    add_scores(ledger, &missing);

    struct ledger_text *old_texts = ledger->texts;
    int old_count = ledger->text_count;
    ledger->texts = backup->texts;
    ledger->text_count = backup->text_count;
    ledger->texts_revision = ledger->revision;
    backup->texts = old_texts;
    backup->text_count = old_count;
    return 0;
}
