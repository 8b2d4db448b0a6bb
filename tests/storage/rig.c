#include "storage/rig.h"

#include <errno.h>
#include <limits.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PAUSE_US = 500 };

struct disk disk;

static sqlite3_vfs *real_vfs;
/* A database's methods, and a log's. */
static struct shim {
    sqlite3_io_methods methods;
    const sqlite3_io_methods *real;
} shims[2];

static int begin_operation(void)
{
    while (disk.stalled) {
        disk.waiting = true;
        usleep(PAUSE_US);
    }
    return ++disk.operations;
}

static int shim_write(sqlite3_file *file, const void *bytes, int size, sqlite3_int64 offset)
{
    const sqlite3_io_methods *real = ((const struct shim *)file->pMethods)->real;
    int number = begin_operation(), failure = disk.failure;
    if (failure)
        return failure;
    int code = real->xWrite(file, bytes, number == disk.die_at ? size / 2 : size, offset);
    if (number == disk.die_at)
        _exit(0);
    disk.unsynced_writes++;
    return number == disk.fail_at ? SQLITE_IOERR_WRITE : code;
}

/* No power is cut here, so a real sync would only cost time. */
static int shim_sync(sqlite3_file *file, int flags)
{
    (void)file, (void)flags;
    int number = begin_operation();
    if (number == disk.die_at)
        _exit(0);
    disk.unsynced_writes = 0;
    return number == disk.fail_at ? SQLITE_IOERR_FSYNC : disk.failure;
}

static int shim_open(sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags, int *got)
{
    (void)vfs;
    if (disk.unreadable && name && strcmp(basename(name), "gyrelift.db") == 0) {
        disk.unreadable = false;
        file->pMethods = NULL;
        return SQLITE_CANTOPEN;
    }
    int code = real_vfs->xOpen(real_vfs, name, file, flags, got);
    if (code != SQLITE_OK)
        return code;
    struct shim *shim = &shims[!(flags & SQLITE_OPEN_MAIN_DB)];
    if (!shim->real) {
        *shim = (struct shim){*file->pMethods, file->pMethods};
        shim->methods.xWrite = shim_write;
        shim->methods.xSync = shim_sync;
    }
    file->pMethods = &shim->methods;
    return code;
}

static char folder[PATH_MAX / 2], log_path[PATH_MAX];

const char *rig_folder(void)
{
    static sqlite3_vfs vfs;
    if (*folder)
        return folder;
    real_vfs = sqlite3_vfs_find(NULL);
    vfs = *real_vfs;
    vfs.zName = "rig";
    vfs.xOpen = shim_open;
    sqlite3_vfs_register(&vfs, true);

    char own[PATH_MAX / 4];
    snprintf(own, sizeof own, "%s", harness_scratch("XXXXXX"));
    ck_assert_ptr_nonnull(mkdtemp(own));
    snprintf(folder, sizeof folder, "%s/new/100%% a?b#c", own);
    /* Only the stream is turned aside, so a sanitizer's report still shows. */
    snprintf(log_path, sizeof log_path, "%s/log", own);
    stderr = fopen(log_path, "ae");
    setbuf(stderr, NULL);
    return folder;
}

const char *rig_path(const char *name)
{
    static char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", rig_folder(), name);
    return path;
}

struct store *rig_open(void)
{
    struct store *store;
    struct gyre_error error;
    require(store_open(rig_folder(), &store, &error) == 0, "%s", error.message);
    return store;
}

void rig_coins(struct store *store, int coins, int credits)
{
    store_post(store, &(struct posting){.entries[BOOK_COINS] = (uint32_t)coins,
                                        .purse.pockets[0].credits = credits});
}

void rig_score(struct store *store, const char *initials, uint32_t score)
{
    struct stored_score row = {.act = "raid", .score = score, .rescued = 3, .stage = 1};
    snprintf(row.initials, sizeof row.initials, "%s", initials);
    store_post(store, &(struct posting){.scores = {1, {row}}});
}

void rig_settle(struct store *store)
{
    struct gyre_error error;
    for (uint64_t mark = store_mark(store); store_reached(store, mark, &error) != 1;)
        usleep(PAUSE_US);
}

void rig_await_failing(struct store *store)
{
    while (store_health(store).state != STORE_FAILING)
        usleep(PAUSE_US);
}

int64_t rig_lifetime(struct store *store, enum book_counter counter)
{
    struct books_report report;
    store_books(store, 0, &report);
    return report.lifetime.counts[counter];
}

void rig_session(int coins)
{
    struct store *store = rig_open();
    rig_coins(store, coins, store_opening_purse(store).pockets[0].credits + coins);
    store_close(store);
}

static void list_text(void *list, const char *name, const char *text)
{
    fprintf(list, "%s=%s;", name, text);
}

void rig_assert_texts(struct store *store, const char *group, const char *expected)
{
    char found[256] = "";
    FILE *list = fmemopen(found, sizeof found, "w");
    store_each_text(store, group, list_text, list);
    fclose(list);
    ck_assert_str_eq(found, expected);
}

struct bytes rig_read(const char *path)
{
    FILE *file = fopen(path, "re");
    struct stat status;
    ck_assert_msg(file && fstat(fileno(file), &status) == 0, "%s: %s", path, strerror(errno));
    struct bytes bytes = {calloc(status.st_size + 1, 1), status.st_size};
    ck_assert_uint_eq(fread(bytes.data, 1, bytes.size, file), bytes.size);
    fclose(file);
    return bytes;
}

struct bytes rig_backup(struct store *store)
{
    struct bytes bytes;
    struct gyre_error error;
    require(store_backup(store, &bytes.data, &bytes.size, &error) == 0, "%s", error.message);
    return bytes;
}

void rig_write(const char *path, struct bytes bytes)
{
    FILE *file = fopen(path, "we");
    ck_assert(file && fwrite(bytes.data, 1, bytes.size, file) == bytes.size && fclose(file) == 0);
}

void rig_assert_holds(const char *path, struct bytes bytes)
{
    struct bytes found = rig_read(path);
    ck_assert_uint_eq(found.size, bytes.size);
    ck_assert_msg(memcmp(found.data, bytes.data, bytes.size) == 0, "%s has changed", path);
    free(found.data);
}

void rig_sql(const char *path, const char *sql)
{
    sqlite3 *db;
    sqlite3_open(path, &db);
    ck_assert_msg(sqlite3_exec(db, sql, NULL, NULL, NULL) == SQLITE_OK, "%s", sqlite3_errmsg(db));
    sqlite3_close(db);
}

int rig_logged(const char *words)
{
    struct bytes log = rig_read(log_path);
    int count = 0;
    for (const char *at = log.data; (at = strstr(at, words)); at++)
        count++;
    free(log.data);
    return count;
}
