/* A store in a scratch folder, on a disk that can be made to misbehave. */
#ifndef TESTS_STORAGE_RIG_H
#define TESTS_STORAGE_RIG_H

#include "harness/harness.h"
#include "platform/storage/store.h"

#include <stdatomic.h>

/* Stands between SQLite and its files. An operation is a write or a sync. */
struct disk {
    atomic_int operations, unsynced_writes;
    atomic_int failure;     /* SQLite's code for each operation, or 0 */
    atomic_int fail_at;     /* this one operation is carried out, but reported as failed */
    atomic_int die_at;      /* the process ends half way through this one */
    atomic_bool unreadable; /* the next opening of gyrelift.db fails */
    atomic_bool stalled, waiting;
};

extern struct disk disk;

/* The test's own state folder, which does not exist at first, and a file in it. A path is valid
 * until the next call. */
const char *rig_folder(void);
const char *rig_path(const char *name);

struct store *rig_open(void);
/* One tick, in which coins drop in the first chute and leave so many credits. */
void rig_coins(struct store *store, int coins, int credits);
void rig_score(struct store *store, const char *initials, uint32_t score);
/* Waits until all is durable. */
void rig_settle(struct store *store);
void rig_await_failing(struct store *store);
int64_t rig_lifetime(struct store *store, enum book_counter counter);
/* Opens the store, drops so many coins for as many credits, and closes it. */
void rig_session(int coins);

/* Asserts a group's texts, as in "a=1;b=2;". */
void rig_assert_texts(struct store *store, const char *group, const char *expected);

struct bytes {
    void *data;
    size_t size;
};

/* Each result's data is the caller's to free. */
struct bytes rig_read(const char *path);
struct bytes rig_backup(struct store *store);
void rig_write(const char *path, struct bytes bytes);
void rig_assert_holds(const char *path, struct bytes bytes);
void rig_sql(const char *path, const char *sql);
/* How many lines of the log have these words. */
int rig_logged(const char *words);

#endif
