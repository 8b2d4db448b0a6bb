#include "platform/storage/schema.h"

/* Statements in one transaction. After a failure, those that follow do nothing. */
struct writer {
    sqlite3 *db;
    struct gyre_error *error;
    int result;
    sqlite3_stmt *statement;
    int bound;
};

static void check(struct writer *writer, int code)
{
    if (writer->result == 0 && code != SQLITE_OK && code != SQLITE_DONE)
        writer->result = schema_failure(writer->db, code, writer->error);
}

static void run(struct writer *writer, const char *sql)
{
    if (writer->result == 0)
        writer->result = schema_run(writer->db, sql, writer->error);
}

/* Runs what has been gathered, and frees it. */
static void run_gathered(struct writer *writer, sqlite3_str *text)
{
    check(writer, sqlite3_str_errcode(text));
    char *sql = sqlite3_str_finish(text);
    run(writer, sql);
    sqlite3_free(sql);
}

static void begin_table(struct writer *writer, const char *table, int columns)
{
    sqlite3_str *text = sqlite3_str_new(writer->db);
    sqlite3_str_appendf(text, "REPLACE INTO %s VALUES (?", table);
    for (int i = 1; i < columns; i++)
        sqlite3_str_appendall(text, ", ?");
    sqlite3_str_appendall(text, ")");
    check(writer, sqlite3_str_errcode(text));
    char *sql = sqlite3_str_finish(text);
    sqlite3_finalize(writer->statement);
    writer->statement = NULL;
    if (writer->result == 0)
        check(writer, sqlite3_prepare_v2(writer->db, sql, -1, &writer->statement, NULL));
    sqlite3_free(sql);
}

static void put_number(struct writer *writer, int64_t number)
{
    if (writer->result == 0)
        check(writer, sqlite3_bind_int64(writer->statement, ++writer->bound, number));
}

static void put_text(struct writer *writer, const char *text)
{
    if (writer->result == 0)
        check(writer, sqlite3_bind_text(writer->statement, ++writer->bound, text, -1, NULL));
}

static void put_date(struct writer *writer, struct book_date date)
{
    put_number(writer, date.day);
    put_number(writer, date.unsure);
}

static void put_page(struct writer *writer, const struct book_page *page)
{
    for (int i = 0; i < BOOK_COUNTERS; i++)
        put_number(writer, page->counts[i]);
}

static void end_row(struct writer *writer)
{
    if (writer->result == 0)
        check(writer, sqlite3_step(writer->statement));
    sqlite3_reset(writer->statement);
    writer->bound = 0;
}

static void create_table(struct writer *writer, const char *table, const char *columns,
                         bool has_counters)
{
    sqlite3_str *text = sqlite3_str_new(writer->db);
    sqlite3_str_appendf(text, "DROP TABLE IF EXISTS %s; CREATE TABLE %s (%s", table, table,
                        columns);
    for (int i = 0; has_counters && i < BOOK_COUNTERS; i++)
        sqlite3_str_appendf(text, ", %s INTEGER", book_headings[i].name);
    sqlite3_str_appendall(text, ")");
    run_gathered(writer, text);
}

static void create_tables(struct writer *writer)
{
    sqlite3_str *text = sqlite3_str_new(writer->db);
    sqlite3_str_appendf(text, "PRAGMA application_id = %d; PRAGMA user_version = %d",
                        SCHEMA_APPLICATION, SCHEMA_VERSION);
    run_gathered(writer, text);
    create_table(writer, "store",
                 "id INTEGER PRIMARY KEY, revision INTEGER, checksum INTEGER, "
                 "identity INTEGER, cleared_day INTEGER, cleared_unsure INTEGER",
                 false);
    create_table(writer, "totals", "id INTEGER PRIMARY KEY, history INTEGER, span TEXT", true);
    create_table(writer, "days", "history INTEGER, day INTEGER, unsure INTEGER", true);
    run(writer, "CREATE UNIQUE INDEX days_in_order ON days (day, history)");
    create_table(writer, "purse",
                 "chute INTEGER PRIMARY KEY, credits INTEGER, coins INTEGER, bought INTEGER, "
                 "staked INTEGER, refunded INTEGER",
                 false);
    create_table(writer, "scores",
                 "place INTEGER PRIMARY KEY, initials TEXT, act TEXT, score INTEGER, "
                 "rescued INTEGER, stage INTEGER",
                 false);
    create_table(writer, "texts", "topic TEXT, name TEXT, text TEXT", false);
}

static void write_totals(struct writer *writer, const struct ledger *ledger)
{
    begin_table(writer, "store", 6);
    put_number(writer, 1);
    put_number(writer, (int64_t)ledger->revision);
    put_number(writer, schema_checksum(ledger));
    put_number(writer, ledger->identity);
    put_date(writer, ledger->cleared);
    end_row(writer);

    begin_table(writer, "totals", 3 + BOOK_COUNTERS);
    for (int row = 0; row < 2 * ledger->history_count; row++) {
        const struct ledger_history *history = &ledger->histories[row / 2];
        put_number(writer, row + 1);
        put_number(writer, history->identity);
        put_text(writer, row % 2 ? "period" : "lifetime");
        put_page(writer, row % 2 ? &history->period : &history->lifetime);
        end_row(writer);
    }
}

static void write_days(struct writer *writer, const struct ledger *ledger, uint64_t since)
{
    begin_table(writer, "days", 3 + BOOK_COUNTERS);
    for (int i = 0; i < ledger->day_count; i++) {
        const struct ledger_day *day = &ledger->days[i];
        if (since && day->revision <= since)
            continue;
        put_number(writer, day->history);
        put_date(writer, day->entry.date);
        put_page(writer, &day->entry.page);
        end_row(writer);
    }
}

static void write_purse(struct writer *writer, const struct purse *purse)
{
    begin_table(writer, "purse", 6);
    for (int i = 0; i < BOOK_CHUTES; i++) {
        const struct pocket *pocket = &purse->pockets[i];
        put_number(writer, i + 1);
        put_number(writer, pocket->credits);
        put_number(writer, pocket->coins);
        put_number(writer, pocket->bought);
        put_number(writer, pocket->staked);
        put_number(writer, pocket->refunded);
        end_row(writer);
    }
}

static void write_scores(struct writer *writer, const struct stored_scores *scores)
{
    run(writer, "DELETE FROM scores");
    begin_table(writer, "scores", 6);
    for (int i = 0; i < scores->count; i++) {
        const struct stored_score *score = &scores->rows[i];
        put_number(writer, i + 1);
        put_text(writer, score->initials);
        put_text(writer, score->act);
        put_number(writer, score->score);
        put_number(writer, score->rescued);
        put_number(writer, score->stage);
        end_row(writer);
    }
}

static void write_texts(struct writer *writer, const struct ledger *ledger)
{
    run(writer, "DELETE FROM texts");
    begin_table(writer, "texts", 3);
    for (int i = 0; i < ledger->text_count; i++) {
        put_text(writer, ledger->texts[i].group);
        put_text(writer, ledger->texts[i].name);
        put_text(writer, ledger->texts[i].text);
        end_row(writer);
    }
}

int schema_write(sqlite3 *db, const struct ledger *ledger, uint64_t since, struct gyre_error *error)
{
    struct writer writer = {.db = db, .error = error};
    run(&writer, "BEGIN IMMEDIATE");
    if (!since)
        create_tables(&writer);
    write_totals(&writer, ledger);
    write_days(&writer, ledger, since);
    write_purse(&writer, &ledger->purse);
    if (!since || ledger->scores_revision > since)
        write_scores(&writer, &ledger->scores);
    if (!since || ledger->texts_revision > since)
        write_texts(&writer, ledger);
    sqlite3_finalize(writer.statement);
    run(&writer, "COMMIT");
    return writer.result;
}
