#include "platform/storage/calendar.h"
#include "platform/storage/ledger_private.h"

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

struct ledger_day *ledger_day(struct ledger *ledger, int day, int64_t history)
{
    int place = place_of_day(ledger, day);
    for (; place < ledger->day_count; place++) {
        struct ledger_day *found = &ledger->days[place];
        if (found->entry.date.day > day || found->history > history)
            break;
        if (found->history == history)
            return found;
    }
    struct ledger_day *days = reallocarray(ledger->days, ledger->day_count + 1, sizeof *days);
    if (!days)
        return NULL;
    ledger->days = days;
    memmove(days + place + 1, days + place, (ledger->day_count++ - place) * sizeof *days);
    days[place] = (struct ledger_day){.history = history, .entry.date.day = day};
    return &days[place];
}

struct ledger_history *ledger_history(struct ledger *ledger, int64_t identity)
{
    for (int i = 0; i < ledger->history_count; i++)
        if (ledger->histories[i].identity == identity)
            return &ledger->histories[i];
    if (ledger->history_count == LEDGER_MAX_HISTORIES)
        return NULL;
    ledger->histories[ledger->history_count] = (struct ledger_history){.identity = identity};
    return &ledger->histories[ledger->history_count++];
}

struct ledger_history *ledger_history_or_last(struct ledger *ledger, int64_t identity)
{
    struct ledger_history *history = ledger_history(ledger, identity);
    return history ? history : &ledger->histories[LEDGER_MAX_HISTORIES - 1];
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

void ledger_add_page(struct book_page *page, const struct book_page *other)
{
    for (int i = 0; i < BOOK_COUNTERS; i++)
        page->counts[i] = MIN(page->counts[i] + other->counts[i], LEDGER_MAX_COUNT);
}

struct ledger_history ledger_totals(const struct ledger *ledger)
{
    struct ledger_history sum = {0};
    for (int i = 0; i < ledger->history_count; i++) {
        ledger_add_page(&sum.lifetime, &ledger->histories[i].lifetime);
        ledger_add_page(&sum.period, &ledger->histories[i].period);
    }
    return sum;
}

int ledger_merge_day(struct ledger *ledger, int64_t history, const struct book_day *other,
                     page_merger *merge)
{
    struct ledger_day *day = ledger_day(ledger, other->date.day, history);
    if (!day)
        return -ENOMEM;
    merge(&day->entry.page, &other->page);
    day->entry.date.unsure |= other->date.unsure;
    day->revision = ledger->revision;
    return 0;
}

void ledger_add_purse(struct purse *purse, const struct purse *other)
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

void ledger_add_scores(struct ledger *ledger, const struct stored_scores *scores)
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
    ledger_add_purse(&ledger->purse, held);
    ledger_add_scores(ledger, &posting->scores);

    struct book_day day = {.date = judged(ledger, today)};
    bool any = false;
    for (int i = 0; i < BOOK_COUNTERS; i++) {
        day.page.counts[i] = posting->entries[i];
        any |= posting->entries[i] > 0;
    }
    if (!any)
        return;
    struct ledger_history *history = ledger_history_or_last(ledger, ledger->identity);
    ledger_add_page(&history->lifetime, &day.page);
    ledger_add_page(&history->period, &day.page);
    /* With no memory for a new day, the totals are still right. */
    ledger_merge_day(ledger, history->identity, &day, ledger_add_page);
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

void ledger_clear_held(struct ledger *ledger, const struct purse *held, struct book_date today)
{
    struct posting clearing = {.purse = ledger->purse};
    for (int i = 0; i < BOOK_CHUTES; i++) {
        struct pocket *pocket = &clearing.purse.pockets[i];
        clearing.entries[BOOK_CREDITS_CLEARED] += (uint32_t)held->pockets[i].credits;
        pocket->credits -= held->pockets[i].credits;
        pocket->coins -= held->pockets[i].coins;
        pocket->bought -= held->pockets[i].bought;
        pocket->refunded -= held->pockets[i].refunded;
    }
    if (memcmp(&clearing.purse, &ledger->purse, sizeof ledger->purse) != 0)
        ledger_post(ledger, &clearing, &(struct purse){0}, today);
}

void ledger_clear_period(struct ledger *ledger, struct book_date today)
{
    ledger->revision++;
    for (int i = 0; i < ledger->history_count; i++)
        ledger->histories[i].period = (struct book_page){0};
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
    struct ledger_history totals = ledger_totals(ledger);
    *report = (struct books_report){
        .lifetime = totals.lifetime, .period = totals.period, .cleared = ledger->cleared};
    int left = before_day ? place_of_day(ledger, before_day) : ledger->day_count;
    while (left > 0 && report->day_count < BOOKS_REPORT_DAYS) {
        struct book_day *sum = &report->days[report->day_count++];
        *sum = ledger->days[--left].entry;
        while (left > 0 && ledger->days[left - 1].entry.date.day == sum->date.day) {
            const struct book_day *part = &ledger->days[--left].entry;
            ledger_add_page(&sum->page, &part->page);
            sum->date.unsure |= part->date.unsure;
        }
    }
    report->more_days = left > 0;
}
