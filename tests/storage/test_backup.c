#include "storage/rig.h"

#include "daemon/requests_books.h"
#include "platform/storage/ledger.h"

#include <gyre/random.h>

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

static void restore(struct store *store, struct bytes backup)
{
    struct gyre_error error;
    require(store_restore(store, backup.data, backup.size, &error) == 0, "%s", error.message);
    rig_settle(store);
}

static void assert_coins(struct store *store, int period, int lifetime)
{
    struct books_report report;
    store_books(store, 0, &report);
    ck_assert_int_eq(book_page_coins(&report.period), period);
    ck_assert_int_eq(book_page_coins(&report.lifetime), lifetime);
}

static struct store *open_in_memory(void)
{
    struct store *store;
    struct gyre_error error;
    ck_assert_int_eq(store_open(NULL, &store, &error), 0);
    return store;
}

TEST(an_old_backup_lowers_nothing_and_brings_back_no_credit)
{
    struct store *store = rig_open();
    rig_score(store, "ONE", 100);
    rig_coins(store, 5, 5);
    struct bytes backup = rig_backup(store);
    store_clear_books(store);
    rig_score(store, "TWO", 200);
    rig_coins(store, 2, 1);
    restore(store, backup);
    store_close(store);

    store = rig_open();
    assert_coins(store, 2, 7);
    ck_assert_int_eq(store_scores(store).count, 2);
    ck_assert_int_eq(store_opening_purse(store).pockets[0].credits, 1);
    store_close(store);
    free(backup.data);
}

TEST(another_history_is_added_once_whichever_of_its_backups_come)
{
    struct store *store = open_in_memory();
    rig_coins(store, 5, 0);
    store_clear_books(store);
    struct bytes older = rig_backup(store);
    rig_coins(store, 2, 0);
    struct bytes newer = rig_backup(store);
    store_close(store);

    rig_session(3);
    store = rig_open();
    restore(store, older);
    assert_coins(store, 3, 8);
    store_close(store);
    store = rig_open();
    restore(store, newer);
    restore(store, older);
    assert_coins(store, 5, 10);
    struct bytes joined = rig_backup(store);
    store_close(store);

    store = open_in_memory();
    restore(store, newer);
    store_clear_books(store);
    restore(store, joined);
    assert_coins(store, 3, 10);
    struct books_report report;
    store_books(store, 0, &report);
    /* Midnight may have passed. */
    ck_assert_int_eq(book_page_coins(&report.days[0].page) + book_page_coins(&report.days[1].page),
                     10);
    store_close(store);
    free(older.data);
    free(newer.data);
    free(joined.data);
}

/* What could be read has the totals, or has lost them. */
LOOP_TEST(coins_taken_after_both_files_were_damaged_outlast_a_restoring, 2)
{
    rig_session(5);
    struct store *store = rig_open();
    struct bytes backup = rig_backup(store);
    store_close(store);
    unlink(rig_path("gyrelift.copy"));
    rig_sql(rig_path("gyrelift.db"), _i ? "DROP TABLE totals" : "DROP TABLE days");
    rig_session(3);
    store = rig_open();
    restore(store, backup);
    assert_coins(store, 8, 8);
    store_close(store);
    free(backup.data);
}

TEST(a_backup_rescues_what_a_store_that_was_never_loaded_has_counted)
{
    rig_session(5);
    struct store *first = rig_open(), *second = rig_open();
    rig_coins(second, 3, 3);
    struct bytes backup = rig_backup(second);
    restore(first, backup);
    assert_coins(first, 8, 8);
    store_close(first);
    store_close(second);
    struct store *store = rig_open();
    assert_coins(store, 8, 8);
    store_close(store);
    free(backup.data);
}

TEST(one_history_too_many_is_refused)
{
    struct store *store = open_in_memory();
    for (int stores = 2; stores <= LEDGER_MAX_HISTORIES + 1; stores++) {
        struct store *other = open_in_memory();
        rig_coins(other, 1, 0);
        struct bytes backup = rig_backup(other);
        struct gyre_error error;
        ck_assert_int_eq(store_restore(store, backup.data, backup.size, &error),
                         stores > LEDGER_MAX_HISTORIES ? -EINVAL : 0);
        free(backup.data);
        store_close(other);
    }
    rig_coins(store, 1, 0);
    rig_settle(store);
    assert_coins(store, LEDGER_MAX_HISTORIES, LEDGER_MAX_HISTORIES);
    store_close(store);
}

static void count_text(void *count, const char *name, const char *text)
{
    ck_assert(strcmp(name, "kept") == 0 && strcmp(text, "1") == 0);
    ++*(int *)count;
}

TEST(a_backup_fills_a_new_store_however_often_it_is_restored)
{
    struct gyre_error error;
    struct store *store = open_in_memory();
    rig_coins(store, 5, 0);
    store_clear_books(store);
    rig_score(store, "TIE", 100);
    rig_score(store, "TIE", 100);
    rig_coins(store, 3, 3);
    store_set_text(store, "settings", "kept", "1", &error);
    struct bytes backup = rig_backup(store);
    store_close(store);

    store = rig_open();
    store_set_text(store, "settings", "replaced", "2", &error);
    restore(store, backup);
    restore(store, backup);
    store_close(store);

    store = rig_open();
    assert_coins(store, 3, 8);
    ck_assert_int_eq(store_scores(store).count, 2);
    ck_assert_int_eq(store_opening_purse(store).pockets[0].credits, 0);
    int texts = 0;
    store_each_text(store, "settings", count_text, &texts);
    ck_assert_int_eq(texts, 1);
    store_close(store);
    free(backup.data);
}

TEST(a_file_that_is_no_good_is_refused_with_its_cause)
{
    static const char *const cases[][2] = {
        {"PRAGMA user_version = 2", "newer Gyrelift"},
        {"PRAGMA application_id = 7", "another program's"},
        {"DROP TABLE scores", "no such table: scores"},
        {"DELETE FROM purse", "missing"},
        {"DELETE FROM totals", "checksum"},
        {"UPDATE totals SET jams = jams + 64 WHERE span = 'lifetime'", "checksum"},
        {"UPDATE texts SET text = '6'", "checksum"},
        {"UPDATE totals SET jams = 'many'", "impossible value"},
        {"UPDATE totals SET jams = 0 WHERE span = 'lifetime'", "impossible value"},
        {"UPDATE scores SET initials = char(27) || '[H'", "impossible value"},
        {"ALTER TABLE texts RENAME TO t; CREATE VIEW texts AS SELECT * FROM t", "view"},
    };
    struct store *store = open_in_memory();
    struct bytes good = rig_read("tests/storage/schema-1.db");
    struct gyre_error error;
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const char *path = harness_write("altered", good.data, good.size);
        rig_sql(path, cases[i][0]);
        struct bytes bad = rig_read(path);
        ck_assert_int_eq(store_restore(store, bad.data, bad.size, &error), -EINVAL);
        assert_contains(error.message, cases[i][1]);
        free(bad.data);
    }
    for (size_t size = 0; size < good.size; size += 1023)
        ck_assert_int_eq(store_restore(store, good.data, size, &error), -EINVAL);
    ck_assert_uint_eq(store_mark(store), 0);
    restore(store, good);
    store_close(store);
    free(good.data);
}

TEST(a_flipped_bit_is_refused_or_changes_nothing)
{
    struct gyre_random random = {5};
    struct bytes file = rig_read("tests/storage/schema-1.db");
    unsigned char *bytes = file.data;
    struct store *store = rig_open();
    restore(store, file);
    struct books_report before, after;
    store_books(store, 0, &before);
    int refused = 0;
    for (int round = 0; round < 200; round++) {
        /* A page's rows are at its end. */
        size_t place = (size_t)(1 + round % (file.size / 4096)) * 4096 - 1 -
                       gyre_random_between(&random, 0, 199);
        unsigned char flip = 1 << gyre_random_between(&random, 0, 7);
        struct gyre_error error;
        bytes[place] ^= flip;
        refused += store_restore(store, bytes, file.size, &error) == -EINVAL;
        bytes[place] ^= flip;
    }
    ck_assert(refused > 0 && refused < 200);
    store_close(store);
    store = rig_open();
    ck_assert_int_le(store_health(store).state, STORE_FLEETING);
    store_books(store, 0, &after);
    ck_assert_mem_eq(&after.lifetime, &before.lifetime, sizeof after.lifetime);
    ck_assert_mem_eq(&after.period, &before.period, sizeof after.period);
    ck_assert_int_eq(store_scores(store).count, 2);
    rig_assert_texts(store, "settings", "game.lives=5;");
    store_close(store);
    free(bytes);
}

TEST(pieces_that_make_no_sense_are_refused)
{
    static const char *const cases[][2] = {
        {"{'size':99999999,'hex':''}", "from 0 to"},
        {"{'size':2,'hex':'0g'}", "hexadecimal"},
        {"{'size':2,'hex':'0'}", "hexadecimal"},
        {"{'size':2,'hex':'000000'}", "within the size"},
        {"{'offset':1,'size':2,'hex':'00'}", "in order"},
        {"{'offset':-1,'size':2,'hex':'00'}", "from 0 to"},
    };
    struct transfer transfer = {0};
    struct gyre_error error;
    struct books_call call = {.store = open_in_memory(), .transfer = &transfer, .error = &error};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        call.request = json_tokener_parse(cases[i][0]);
        ck_assert_int_eq(request_restore(&call), -EINVAL);
        assert_contains(error.message, cases[i][1]);
        json_object_put(call.request);
    }
    call.request = json_tokener_parse("{'offset':5}");
    ck_assert_int_eq(request_backup(&call), -EINVAL);
    json_object_put(call.request);
    store_close(call.store);
}
