#include "platform/storage/calendar.h"
#include "platform/storage/schema.h"
#include "support/array.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* Far more than a cabinet holds, and far from overflowing when purses are added. */
enum { MAX_IN_POCKET = 1 << 24 };

/* A row, which is read from left to right. */
struct row {
    sqlite3_stmt *statement;
    int column;
    bool bad;
};

/* Returns 0, or -ENOMEM. It takes nothing from a row that turns out bad. */
typedef int row_reader(struct row *row, void *context);

static int64_t take_number(struct row *row, int64_t low, int64_t high)
{
    bool whole = sqlite3_column_type(row->statement, row->column) == SQLITE_INTEGER;
    int64_t value = sqlite3_column_int64(row->statement, row->column++);
    row->bad |= !whole || value < low || value > high;
    return row->bad ? low : value;
}

static const char *take_text(struct row *row, size_t size)
{
    const char *text = (const char *)sqlite3_column_text(row->statement, row->column++);
    row->bad |= !text || strlen(text) >= size;
    return text && !row->bad ? text : "";
}

static void take_ascii(struct row *row, char *letters, size_t size)
{
    snprintf(letters, size, "%s", take_text(row, size));
    for (; *letters; letters++)
        row->bad |= *letters < ' ' || *letters > '~';
}

static struct book_date take_date(struct row *row, int earliest)
{
    int day = (int)take_number(row, earliest, CALENDAR_LAST_DAY);
    return (struct book_date){day, take_number(row, 0, 1)};
}

static struct book_page take_page(struct row *row)
{
    struct book_page page;
    for (int i = 0; i < BOOK_COUNTERS; i++)
        page.counts[i] = take_number(row, 0, LEDGER_MAX_COUNT);
    return page;
}

static int read_rows(sqlite3 *db, const char *sql, row_reader *read, void *context,
                     struct gyre_error *error)
{
    sqlite3_stmt *statement;
    int code = sqlite3_prepare_v2(db, sql, -1, &statement, NULL);
    int result = 0, count = 0;
    while (statement && result == 0 && (code = sqlite3_step(statement)) == SQLITE_ROW) {
        struct row row = {.statement = statement};
        if (read(&row, context) < 0)
            result = gyre_fail(error, -ENOMEM, "out of memory");
        else if (row.bad)
            result = gyre_fail(error, -EBADMSG, "it holds an impossible value");
        count++;
    }
    if (result == 0 && code != SQLITE_DONE)
        result = schema_failure(db, code, error);
    sqlite3_finalize(statement);
    return result < 0 ? result : count;
}

static int read_number(struct row *row, void *context)
{
    *(int64_t *)context = take_number(row, INT64_MIN, INT64_MAX);
    return 0;
}

/* Checks that it is ours, and gives its revision. */
static int identify(sqlite3 *db, uint64_t *revision, struct gyre_error *error)
{
    int64_t application = 0, version = 0, tables = 0, number = 0;
    int result = read_rows(db, "PRAGMA application_id", read_number, &application, error);
    if (result >= 0)
        result = read_rows(db, "PRAGMA user_version", read_number, &version, error);
    if (result >= 0 && application == SCHEMA_APPLICATION && version > SCHEMA_VERSION)
        return gyre_fail(error, -EPROTONOSUPPORT,
                         "it is from a newer Gyrelift: its schema is %d, and this one's is %d",
                         (int)version, SCHEMA_VERSION);
    if (result >= 0)
        result = read_rows(db, "SELECT count(*) FROM sqlite_master", read_number, &tables, error);
    if (result < 0)
        return result;
    if (application == 0 && tables == 0)
        return gyre_fail(error, -EBADMSG, "it is empty");
    if (application != SCHEMA_APPLICATION || version < 1)
        return gyre_fail(error, -EBADMSG, "it is another program's database");

    result = read_rows(db, "SELECT revision FROM store", read_number, &number, error);
    if (result >= 0 && (number < 1 || number > LEDGER_MAX_COUNT))
        return gyre_fail(error, -EBADMSG, "it has no revision");
    *revision = (uint64_t)number;
    return result < 0 ? result : 0;
}

static int64_t take_identity(struct row *row)
{
    return take_number(row, 0, LEDGER_MAX_COUNT);
}

static int read_store(struct row *row, void *context)
{
    struct ledger *ledger = context;
    ledger->identity = take_identity(row);
    ledger->cleared = take_date(row, 0);
    return 0;
}

/* Gives NULL if the row is bad. */
static struct ledger_history *take_totals(struct row *row, struct ledger *ledger,
                                          struct book_page *page)
{
    int64_t identity = take_identity(row);
    *page = take_page(row);
    struct ledger_history *history = row->bad ? NULL : ledger_history(ledger, identity);
    row->bad = !history;
    return history;
}

static int read_lifetime(struct row *row, void *context)
{
    struct book_page page;
    struct ledger_history *history = take_totals(row, context, &page);
    if (history)
        history->lifetime = page;
    return 0;
}

static int read_period(struct row *row, void *context)
{
    struct book_page page;
    struct ledger_history *history = take_totals(row, context, &page);
    for (int i = 0; history && i < BOOK_COUNTERS; i++)
        row->bad |= page.counts[i] > history->lifetime.counts[i];
    if (history && !row->bad)
        history->period = page;
    return 0;
}

static int read_day(struct row *row, void *context)
{
    int64_t history = take_identity(row);
    struct book_day entry = {.date = take_date(row, CALENDAR_FIRST_DAY)};
    entry.page = take_page(row);
    if (row->bad)
        return 0;
    struct ledger_day *day = ledger_day(context, entry.date.day, history);
    if (!day)
        return -ENOMEM;
    day->entry = entry;
    return 0;
}

static int read_pocket(struct row *row, void *context)
{
    struct ledger *ledger = context;
    struct pocket *pocket = &ledger->purse.pockets[take_number(row, 1, BOOK_CHUTES) - 1];
    pocket->credits = (int)take_number(row, 0, MAX_IN_POCKET);
    pocket->coins = (int)take_number(row, 0, MAX_IN_POCKET);
    pocket->bought = (int)take_number(row, 0, MAX_IN_POCKET);
    pocket->staked = (int)take_number(row, 0, MAX_IN_POCKET);
    pocket->refunded = (int)take_number(row, 0, MAX_IN_POCKET);
    return 0;
}

static int read_score(struct row *row, void *context)
{
    struct ledger *ledger = context;
    struct stored_score score = {0};
    take_ascii(row, score.initials, sizeof score.initials);
    take_ascii(row, score.act, sizeof score.act);
    score.score = (uint32_t)take_number(row, 0, UINT32_MAX);
    score.rescued = (int)take_number(row, 0, INT32_MAX);
    score.stage = (int)take_number(row, 0, INT32_MAX);
    row->bad |= ledger->scores.count == STORED_SCORES;
    if (!row->bad)
        ledger->scores.rows[ledger->scores.count++] = score;
    return 0;
}

static int read_text(struct row *row, void *context)
{
    const char *group = take_text(row, STORE_NAME_SIZE);
    const char *name = take_text(row, STORE_NAME_SIZE);
    const char *text = take_text(row, STORE_TEXT_SIZE);
    struct gyre_error ignored;
    int result = row->bad ? 0 : ledger_set_text(context, group, name, text, &ignored);
    row->bad |= result == -EINVAL;
    return result == -ENOMEM ? result : 0;
}

static int read_verdict(struct row *row, void *context)
{
    *(bool *)context = strcmp(take_text(row, SIZE_MAX), "ok") == 0;
    return 0;
}

static const struct table {
    const char *columns, *from;
    bool has_counters; /* after those columns */
    int least_rows;
    row_reader *read;
} tables[] = {
    {"identity, cleared_day, cleared_unsure", "store", false, 1, read_store},
    {"history,", "totals WHERE span = 'lifetime' ORDER BY id", true, 0, read_lifetime},
    {"history,", "totals WHERE span = 'period'", true, 0, read_period},
    {"history, day, unsure,", "days ORDER BY day, history", true, 0, read_day},
    {"chute, credits, coins, bought, staked, refunded", "purse", false, BOOK_CHUTES, read_pocket},
    {"initials, act, score, rescued, stage", "scores ORDER BY score DESC, place", false, 0,
     read_score},
    {"topic, name, text", "texts", false, 0, read_text},
};

static const struct table *const texts_table = &tables[LENGTH(tables) - 1];

static int read_table(sqlite3 *db, const struct table *table, struct ledger *ledger,
                      struct gyre_error *error)
{
    sqlite3_str *query = sqlite3_str_new(db);
    sqlite3_str_appendf(query, "SELECT %s", table->columns);
    for (int i = 0; table->has_counters && i < BOOK_COUNTERS; i++)
        sqlite3_str_appendf(query, "%s %s", i ? "," : "", book_headings[i].name);
    sqlite3_str_appendf(query, " FROM %s", table->from);
    char *sql = sqlite3_str_finish(query);
    int count = sql ? read_rows(db, sql, table->read, ledger, error)
                    : gyre_fail(error, -ENOMEM, "out of memory");
    sqlite3_free(sql);
    if (count >= 0 && count < table->least_rows)
        return gyre_fail(error, -EBADMSG, "a row is missing");
    return count < 0 ? count : 0;
}

int schema_read(sqlite3 *db, struct ledger *ledger, struct gyre_error *error)
{
    uint64_t revision = 0;
    int result = identify(db, &revision, error);
    if (result == -EPROTONOSUPPORT) {
        read_table(db, texts_table, ledger, &(struct gyre_error){0});
        ledger->revision = 0;
    }
    if (result < 0)
        return result;

    /* One damaged table leaves the others worth having. */
    for (int i = 0; i < LENGTH(tables) && (result == 0 || result == -EBADMSG); i++) {
        int outcome = read_table(db, &tables[i], ledger, error);
        result = outcome < 0 ? outcome : result;
    }
    ledger->revision = revision;
    ledger->texts_revision = 0;
    if (result < 0)
        return result;

    int64_t checksum = 0;
    result = read_rows(db, "SELECT checksum FROM store", read_number, &checksum, error);
    if (result < 0)
        return result;
    if (checksum != schema_checksum(ledger))
        return gyre_fail(error, -EBADMSG, "its checksum is wrong");

    bool whole = false;
    result = read_rows(db, "PRAGMA integrity_check(1)", read_verdict, &whole, error);
    if (result >= 0 && !whole)
        return gyre_fail(error, -EBADMSG, "it fails SQLite's integrity check");
    return result < 0 ? result : 0;
}
