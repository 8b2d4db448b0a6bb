#include "harness/harness.h"
#include "platform/storage/calendar.h"
#include "platform/storage/schema.h"

#include <stdlib.h>

static const time_t new_year = 1798761600; /* 2027, in UTC */
enum { HOUR = 3600, WEEK = 7 * 24 * HOUR };

TEST(days_are_local)
{
    struct clock_reading reading = {.now = new_year - HOUR, .synchronised = true};
    setenv("TZ", "UTC0", true);
    ck_assert_int_eq(calendar_judge(reading).day, 20261231);
    setenv("TZ", "JST-9", true);
    ck_assert_int_eq(calendar_judge(reading).day, 20270101);
}

TEST(a_clock_is_trusted_if_it_is_set_or_kept_and_not_before_the_build)
{
    time_t now = new_year;
    ck_assert(!calendar_judge((struct clock_reading){now, now, true, 0}).unsure);
    ck_assert(!calendar_judge((struct clock_reading){now, now, false, now + HOUR}).unsure);
    ck_assert(calendar_judge((struct clock_reading){now, now, false, 0}).unsure);
    ck_assert(calendar_judge((struct clock_reading){now, now, false, now - WEEK}).unsure);
    ck_assert(calendar_judge((struct clock_reading){now, now + WEEK, true, now}).unsure);
}

static bool coin_is_marked(struct ledger *ledger, int day, bool unsure)
{
    ledger_post(ledger, &(struct posting){.entries[BOOK_COINS] = 1}, &(struct purse){0},
                (struct book_date){day, unsure});
    return ledger_day(ledger, day, ledger->identity)->entry.date.unsure;
}

TEST(a_wandering_clock_marks_days_and_leaves_the_totals_alone)
{
    struct ledger ledger = {0};
    ck_assert(!coin_is_marked(&ledger, 20270310, false));
    ck_assert(coin_is_marked(&ledger, 20270308, false));
    ck_assert(coin_is_marked(&ledger, 20270309, false));
    ck_assert(coin_is_marked(&ledger, 20270401, true));
    ck_assert(!coin_is_marked(&ledger, 20990101, false));
    ck_assert(!coin_is_marked(&ledger, 20270311, false));
    ck_assert(coin_is_marked(&ledger, 20270401, false));
    ck_assert_int_eq(book_page_coins(&ledger.histories[0].lifetime), 7);
    ck_assert_int_eq(book_page_coins(&ledger.histories[0].period), 7);
    ck_assert_int_eq(ledger.day_count, 6);
    ledger_release(&ledger);
}

TEST(ten_years_of_days_are_kept_and_reported_in_order)
{
    enum { DAYS = 3653 };
    struct ledger written = {0}, ledger = {0};
    for (int i = 0; i < DAYS; i++) {
        struct clock_reading reading = {.now =
                                            new_year + (time_t)i * 24 * HOUR + (time_t)12 * HOUR};
        coin_is_marked(&written, calendar_judge(reading).day, false);
    }
    void *bytes;
    size_t size;
    struct gyre_error error;
    ck_assert_int_eq(schema_to_bytes(&written, &bytes, &size, &error), 0);
    ck_assert_int_eq(schema_from_bytes(bytes, size, &ledger, &error), 0);

    int seen = 0, before = 0;
    for (struct books_report report = {.more_days = true}; report.more_days;) {
        ledger_report(&ledger, before, &report);
        for (int i = 0; i < report.day_count; i++) {
            require(!before || report.days[i].date.day < before, "out of order");
            before = report.days[i].date.day;
            seen += (int)book_page_coins(&report.days[i].page);
        }
    }
    ck_assert_int_eq(seen, DAYS);
    free(bytes);
    ledger_release(&written);
    ledger_release(&ledger);
}

TEST(a_game_is_entered_by_its_length_and_its_reach)
{
    struct posting posting = {0};
    books_enter_game(&posting, 29, 1, false);
    books_enter_game(&posting, 30, 6, false);
    books_enter_game(&posting, 1800, 6, true);
    struct posting expected = {.entries = {[BOOK_GAMES] = 3,
                                           [BOOK_SECONDS] = 1859,
                                           [BOOK_LENGTH] = 1,
                                           [BOOK_LENGTH + 1] = 1,
                                           [BOOK_LENGTH + BOOK_LENGTHS - 1] = 1,
                                           [BOOK_REACHED] = 1,
                                           [BOOK_REACHED + 5] = 1,
                                           [BOOK_ENDINGS] = 1}};
    ck_assert_mem_eq(&posting, &expected, sizeof posting);
}

TEST(the_best_scores_stay_and_the_older_wins_a_tie)
{
    struct stored_scores scores = {0};
    for (int i = 0; i < 30; i++)
        stored_scores_add(&scores, &(struct stored_score){.score = i % 15, .rescued = i});
    ck_assert_int_eq(scores.count, STORED_SCORES);
    for (int i = 0; i < STORED_SCORES; i++)
        ck_assert_int_eq(scores.rows[i].rescued, 14 - i / 2 + i % 2 * 15);
}
