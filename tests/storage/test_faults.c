#include "storage/rig.h"

#include "platform/storage/vault.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PAGE = 4096, PAGES = 8 };

LOOP_TEST(a_failing_disk_is_reported_once_and_caught_up_with, 3)
{
    static const int failures[] = {SQLITE_FULL, SQLITE_READONLY, SQLITE_IOERR_WRITE};
    rig_session(2);
    struct store *store = rig_open();
    disk.failure = failures[_i];
    rig_coins(store, 1, 3);
    rig_await_failing(store);
    rig_coins(store, 1, 4);
    struct gyre_error error;
    ck_assert_int_eq(store_reached(store, store_mark(store), &error), -EIO);
    ck_assert_int_eq(rig_lifetime(store, BOOK_COINS), 2);
    ck_assert_int_eq(store_health(store).unsaved_coins, 2);

    disk.failure = 0;
    rig_settle(store);
    ck_assert_int_eq(rig_lifetime(store, BOOK_COINS), 4);
    ck_assert_int_le(store_health(store).state, STORE_FLEETING);
    store_close(store);
    ck_assert_int_eq(rig_logged("cannot save"), 1);
    ck_assert_int_eq(rig_logged("works again"), 1);
}

TEST(credits_wait_while_their_spending_could_not_be_recorded)
{
    struct store *store = rig_open();
    store_post(store, &(struct posting){.purse.pockets[0] = {.credits = 2, .staked = 1}});
    store_close(store);

    disk.failure = SQLITE_FULL;
    store = rig_open();
    ck_assert_int_eq(store_opening_purse(store).pockets[0].credits, 0);
    disk.failure = 0;
    rig_coins(store, 1, 1);
    rig_settle(store);
    ck_assert_int_eq(store_health(store).waiting_credits, 3);
    store_close(store);

    store = rig_open();
    ck_assert_int_eq(store_opening_purse(store).pockets[0].credits, 4);
    ck_assert_int_eq(rig_lifetime(store, BOOK_CREDITS_REFUNDED), 1);
    store_close(store);
}

/* They wait for a full disk, or for another daemon. */
LOOP_TEST(credits_that_wait_can_be_cleared_and_that_is_booked, 2)
{
    rig_session(2);
    struct store *other = _i ? rig_open() : NULL;
    if (!other)
        unlink(rig_path("gyrelift.db"));
    disk.failure = other ? 0 : SQLITE_FULL;
    struct store *store = rig_open();
    ck_assert_int_eq(store_health(store).waiting_credits, 2);
    store_clear_waiting_credits(store);
    ck_assert_int_eq(store_health(store).waiting_credits, 0);
    rig_coins(store, 1, 1);
    disk.failure = 0;
    store_close(other);
    store_close(store);

    store = rig_open();
    ck_assert_int_eq(store_opening_purse(store).pockets[0].credits, 1);
    ck_assert_int_eq(rig_lifetime(store, BOOK_CREDITS_CLEARED), 2);
    store_close(store);
}

static void save_texts(struct store *store, const char *const names[], const char *text)
{
    struct gyre_error error;
    for (; *names; names++)
        ck_assert_int_eq(store_set_text(store, "settings", *names, text, &error), 0);
    store_close(store);
}

TEST(a_late_loading_takes_only_the_changes_to_borrowed_texts)
{
    save_texts(rig_open(), (const char *[]){"a", "b", "c", NULL}, "1");
    struct store *first = rig_open(), *second = rig_open();
    rig_assert_texts(second, "settings", "a=1;b=1;c=1;");
    save_texts(first, (const char *[]){"a", NULL}, "2");
    save_texts(second, (const char *[]){"b", NULL}, NULL);
    struct store *store = rig_open();
    rig_assert_texts(store, "settings", "a=2;c=1;");
    store_close(store);
}

/* The copy is ours, or newer too. */
LOOP_TEST(a_newer_store_still_gives_its_texts, 2)
{
    rig_session(2);
    save_texts(rig_open(), (const char *[]){"pin", NULL}, "1234");
    rig_sql(rig_path("gyrelift.db"), "PRAGMA user_version = 2; DROP TABLE purse");
    if (_i)
        rig_sql(rig_path("gyrelift.copy"), "PRAGMA user_version = 2; DROP TABLE purse");
    struct store *store = rig_open();
    rig_assert_texts(store, "settings", "pin=1234;");
    ck_assert_int_eq(store_opening_purse(store).pockets[0].credits, 0);
    ck_assert_int_eq(rig_lifetime(store, BOOK_COINS), _i ? 0 : 2);
    store_close(store);
}

TEST(a_second_daemon_counts_in_memory_until_the_first_has_gone)
{
    rig_session(2);
    struct store *first = rig_open(), *second = rig_open();
    assert_contains(store_health(second).detail, "locked by another gyrelift");
    ck_assert_int_eq(store_opening_purse(second).pockets[0].credits, 0);
    rig_coins(first, 1, 3);
    rig_coins(second, 10, 10);
    store_close(first);
    store_close(second);

    struct store *store = rig_open();
    ck_assert_int_eq(rig_lifetime(store, BOOK_COINS), 13);
    ck_assert_int_eq(store_opening_purse(store).pockets[0].credits, 13);
    store_close(store);
}

TEST(a_newer_store_is_left_untouched)
{
    rig_session(2);
    rig_sql(rig_path("gyrelift.db"), "PRAGMA user_version = 2; DROP TABLE purse");
    struct bytes before = rig_read(rig_path("gyrelift.db"));
    struct store *store = rig_open();
    rig_coins(store, 1, 1);
    assert_contains(store_health(store).detail, "newer Gyrelift");
    store_close(store);
    rig_assert_holds(rig_path("gyrelift.db"), before);
    ck_assert_int_lt(access(rig_path("gyrelift.db.damaged-1"), F_OK), 0);
    free(before.data);
}

static void assert_recovered(int coins)
{
    struct store *store = rig_open();
    ck_assert_int_eq(store_health(store).state, STORE_RECOVERED);
    ck_assert_int_eq(rig_lifetime(store, BOOK_COINS), coins);
    ck_assert_int_eq(store_opening_purse(store).pockets[0].credits, coins);
    store_close(store);
    store = rig_open();
    ck_assert_int_le(store_health(store).state, STORE_FLEETING);
    ck_assert_int_eq(rig_lifetime(store, BOOK_COINS), coins);
    store_close(store);
}

TEST(each_damaged_page_is_recovered_from_and_kept_aside)
{
    rig_session(5);
    for (int page = 0; page < PAGES; page++) {
        struct bytes damaged = rig_read(rig_path("gyrelift.db"));
        memset((char *)damaged.data + (size_t)page * PAGE, 0x5a, PAGE);
        rig_write(rig_path("gyrelift.db"), damaged);
        assert_recovered(5);
        char aside[] = "gyrelift.db.damaged-1";
        aside[sizeof aside - 2] += page;
        rig_assert_holds(rig_path(aside), damaged);
        free(damaged.data);
    }
    ck_assert_int_eq(rig_logged("was damaged"), PAGES);
}

TEST(a_store_that_is_cut_off_missing_stale_or_absurd_is_recovered)
{
    rig_session(1);
    struct bytes stale = rig_read(rig_path("gyrelift.db"));
    rig_session(4);
    rig_write(rig_path("gyrelift.db"), stale);
    free(stale.data);
    assert_recovered(5);
    for (off_t size = 0; size < 20000; size += 9999) {
        ck_assert_int_eq(truncate(rig_path("gyrelift.db"), size), 0);
        assert_recovered(5);
    }
    unlink(rig_path("gyrelift.db"));
    assert_recovered(5);
    rig_sql(rig_path("gyrelift.db"), "UPDATE purse SET credits = -1");
    assert_recovered(5);
}

TEST(a_store_that_cannot_be_read_gives_way_to_its_copy)
{
    rig_session(5);
    save_texts(rig_open(), (const char *[]){"pin", NULL}, "1234");
    disk.unreadable = true;
    assert_recovered(5);
    struct store *store = rig_open();
    rig_assert_texts(store, "settings", "pin=1234;");
    store_close(store);
}

TEST(a_store_that_cannot_be_read_is_waited_for_if_it_has_no_copy)
{
    rig_session(5);
    unlink(rig_path("gyrelift.copy"));
    disk.unreadable = true;
    struct store *store = rig_open();
    rig_coins(store, 1, 1);
    store_close(store);
    store = rig_open();
    ck_assert_int_eq(rig_lifetime(store, BOOK_COINS), 6);
    store_close(store);
    ck_assert_int_eq(rig_logged("was damaged"), 0);
}

TEST(a_value_that_is_possible_but_was_never_written_is_damage)
{
    rig_session(3);
    rig_sql(rig_path("gyrelift.db"), "UPDATE purse SET credits = 67 WHERE chute = 1");
    assert_recovered(3);
    ck_assert_int_eq(rig_logged("checksum"), 1);
}

TEST(two_emptied_files_are_damage)
{
    rig_session(3);
    ck_assert_int_eq(truncate(rig_path("gyrelift.db"), 0), 0);
    ck_assert_int_eq(truncate(rig_path("gyrelift.copy"), 0), 0);
    assert_recovered(0);
    ck_assert_int_eq(rig_logged("no good copy"), 1);
}

TEST(a_damaged_copy_is_made_afresh)
{
    rig_session(5);
    ck_assert_int_eq(truncate(rig_path("gyrelift.copy"), 5000), 0);
    rig_session(0);
    unlink(rig_path("gyrelift.db"));
    assert_recovered(5);
}

TEST(with_both_files_damaged_what_can_be_read_is_kept)
{
    rig_session(5);
    ck_assert_int_eq(truncate(rig_path("gyrelift.copy"), 10), 0);
    rig_sql(rig_path("gyrelift.db"), "DROP TABLE days");
    struct store *store = rig_open();
    assert_contains(store_health(store).detail, "no good copy");
    ck_assert_int_eq(rig_lifetime(store, BOOK_COINS), 5);
    ck_assert_int_eq(store_opening_purse(store).pockets[0].credits, 0);
    store_close(store);
}

TEST(files_deleted_during_play_are_written_again)
{
    struct store *store = rig_open();
    rig_coins(store, 2, 2);
    rig_settle(store);
    unlink(rig_path("gyrelift.db"));
    rig_coins(store, 1, 3);
    store_close(store);
    unlink(rig_path("gyrelift.copy"));
    store = rig_open();
    ck_assert_int_eq(rig_lifetime(store, BOOK_COINS), 3);
    store_close(store);
}

/* With a coin after it, and without. */
LOOP_TEST(both_files_overwritten_during_play_are_written_again_from_memory, 2)
{
    rig_session(1);
    struct store *store = rig_open();
    rig_coins(store, 1, 2);
    rig_settle(store);
    char rubbish[3000];
    memset(rubbish, 'x', sizeof rubbish);
    rig_write(rig_path("gyrelift.db"), (struct bytes){rubbish, sizeof rubbish});
    rig_write(rig_path("gyrelift.copy"), (struct bytes){rubbish, sizeof rubbish});
    rig_coins(store, _i, 2 + _i);
    store_close(store);

    rig_assert_holds(rig_path("gyrelift.db.damaged-1"), (struct bytes){rubbish, sizeof rubbish});
    store = rig_open();
    ck_assert_int_eq(rig_lifetime(store, BOOK_COINS), 2 + _i);
    store_close(store);
}

/* Loads the books, checks that they agree with themselves, and adds a coin, trying once more if
 * that fails. `*saved` gets the count as soon as it is durable. Returns the count that it found. */
static int add_a_coin(atomic_int *saved)
{
    struct vault vault;
    struct ledger ledger = {0};
    struct gyre_error error;
    vault_prepare(&vault, rig_folder(), &error);
    require(vault_load(&vault, &ledger, &error) == 0, "%s", error.message);
    require(!*vault.damage.message, "%s", vault.damage.message);
    int coins = (int)book_page_coins(&ledger.histories[0].lifetime);
    require(ledger.purse.pockets[0].credits == coins, "the purse and the books differ");
    require(!coins || book_page_coins(&ledger.days[0].entry.page) == coins, "the day differs");

    struct posting coin = {.entries[BOOK_COINS] = 1, .purse.pockets[0].credits = coins + 1};
    ledger_post(&ledger, &coin, &(struct purse){0}, (struct book_date){20270101, false});
    if (vault_save(&vault, &ledger, &error) < 0)
        require(vault_save(&vault, &ledger, &error) == 0, "%s", error.message);
    *saved = coins + 1;
    vault_refresh_copy(&vault, &ledger);
    vault_close(&vault);
    ledger_release(&ledger);
    return coins;
}

TEST(a_write_that_fails_at_any_point_counts_once_when_repeated)
{
    atomic_int saved = 0;
    add_a_coin(&saved);
    for (int point = 1; disk.operations >= disk.fail_at; point++) {
        disk.fail_at = disk.operations + point;
        ck_assert_int_eq(add_a_coin(&saved), point);
    }
    ck_assert_int_gt(saved, 20);
}

/* The first round dies while the files are being made. */
LOOP_TEST(a_crash_at_any_point_loses_nothing_that_was_saved, 2)
{
    atomic_int *saved =
        mmap(NULL, sizeof *saved, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    rig_folder();
    for (int point = 1, status = 0; status == 0; point += 3) {
        if (_i == 0) {
            unlink(rig_path("gyrelift.db"));
            unlink(rig_path("gyrelift.copy"));
            *saved = 0;
        }
        if (fork() == 0) {
            disk.die_at = disk.operations + point;
            add_a_coin(saved);
            raise(SIGKILL);
        }
        wait(&status);
        ck_assert(status == 0 || (WIFSIGNALED(status) && point > 20));
        int promised = *saved, found = add_a_coin(saved);
        ck_assert(found == promised || found == promised + 1);
    }
}
