#include "platform/storage/ledger_file.h"

#include "support/array.h"
#include "support/log.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_SET_ASIDE = 999, PATIENCE_MS = 100, SUFFIX_SIZE = 32 };

/* With a write-ahead log a commit costs one fsync, and only FULL makes it. SQLite syncs the folder
 * when it makes the log. The log is kept short, so that folding it in never holds up a coin. */
static const char durable[] = "PRAGMA synchronous = FULL; PRAGMA journal_mode = WAL;"
                              "PRAGMA wal_autocheckpoint = 128";

/* SQLite's own files, and last the database. */
static const char *const suffixes[] = {"-shm", "-wal", "-journal", ""};

struct name {
    char text[PATH_MAX + SUFFIX_SIZE];
};

/* A number above 0 gives the name under which it is set aside. */
static struct name name_of(const struct ledger_file *file, int number, const char *suffix)
{
    struct name name;
    if (number)
        snprintf(name.text, sizeof name.text, "%s.damaged-%d%s", file->path, number, suffix);
    else
        snprintf(name.text, sizeof name.text, "%s%s", file->path, suffix);
    return name;
}

static bool exists(const struct ledger_file *file, int number, const char *suffix)
{
    struct name name = name_of(file, number, suffix);
    return lstat(name.text, &(struct stat){0}) == 0;
}

static bool any_part_exists(const struct ledger_file *file, int number)
{
    for (int i = 0; i < LENGTH(suffixes); i++)
        if (exists(file, number, suffixes[i]))
            return true;
    return false;
}

static struct file_stamp stamp_of(const struct ledger_file *file)
{
    struct file_stamp stamp;
    for (int i = 0; i < LENGTH(stamp.parts); i++) {
        struct name name = name_of(file, 0, i ? "-wal" : "");
        struct stat status = {0};
        stat(name.text, &status);
        stamp.parts[i].inode = (int64_t)status.st_ino;
        stamp.parts[i].size = status.st_size;
        stamp.parts[i].seconds = status.st_mtim.tv_sec;
        stamp.parts[i].nanoseconds = status.st_mtim.tv_nsec;
    }
    return stamp;
}

/* SQLite would not notice: it trusts its cache, and appends to its log. */
static bool was_meddled_with(const struct ledger_file *file)
{
    struct file_stamp now = stamp_of(file);
    return memcmp(&now, &file->stamp, sizeof now) != 0;
}

bool ledger_file_holds(const struct ledger_file *file, const struct ledger *ledger)
{
    return !file->spoilt && file->revision == ledger->revision && !was_meddled_with(file);
}

static int set_aside(struct ledger_file *file, struct gyre_error *error)
{
    int number = 1;
    while (any_part_exists(file, number))
        if (++number > MAX_SET_ASIDE)
            return gyre_fail(error, -EEXIST, "too many damaged files have been kept beside it");
    for (int i = 0; i < LENGTH(suffixes); i++) {
        struct name from = name_of(file, 0, suffixes[i]), to = name_of(file, number, suffixes[i]);
        if (rename(from.text, to.text) == 0) {
            if (!*suffixes[i])
                log_line(LOG_WARNING, "the damaged file is kept as %s", to.text);
        } else if (errno != ENOENT) {
            return gyre_fail(error, -EIO, "it is damaged, and cannot be set aside: %m");
        }
    }
    file->spoilt = false;
    file->revision = 0;
    return 0;
}

/* Closing folds the log into the database, which only a file known to be good may undergo. */
static void fold_on_close(sqlite3 *db, bool fold)
{
    sqlite3_db_config(db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, !fold, NULL);
}

static int open_as(struct ledger_file *file, const char *mode, struct gyre_error *error)
{
    sqlite3_str *text = sqlite3_str_new(NULL);
    sqlite3_str_appendall(text, "file:");
    for (const char *letter = file->path; *letter; letter++)
        sqlite3_str_appendf(text, "%%%02x", (unsigned char)*letter);
    sqlite3_str_appendf(text, "?%s", mode);
    char *uri = sqlite3_str_finish(text);
    int flags = SQLITE_OPEN_URI | SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
    int result = uri ? schema_open(uri, flags, &file->db, error)
                     : gyre_fail(error, -ENOMEM, "out of memory");
    sqlite3_free(uri);
    if (result < 0)
        return result;
    fold_on_close(file->db, false);
    sqlite3_busy_timeout(file->db, PATIENCE_MS);
    /* Otherwise the log's index is a mapped file, and a failing disk would raise SIGBUS. */
    return schema_run(file->db, "PRAGMA locking_mode = EXCLUSIVE", error);
}

void ledger_file_close(struct ledger_file *file)
{
    sqlite3_close(file->db);
    file->db = NULL;
}

int ledger_file_read(struct ledger_file *file, struct ledger *ledger, struct gyre_error *error)
{
    file->revision = 0;
    struct stat status;
    if (stat(file->path, &status) < 0)
        return errno == ENOENT ? gyre_fail(error, -ENOENT, "it is missing")
                               : gyre_fail(error, -EIO, "%m");
    if (!S_ISREG(status.st_mode))
        return gyre_fail(error, -EBADMSG, "it is not a file");
    if (status.st_size == 0)
        return gyre_fail(error, -EBADMSG, "it is empty");

    /* A file that was closed properly is read without touching the folder. After a crash, folding
     * the log in also syncs a last commit that may have got no further than the kernel. */
    bool cut_short = exists(file, 0, "-wal") || exists(file, 0, "-journal");
    bool may_fold = !file->look_only && access(file->path, W_OK) == 0;
    const char *with_log = may_fold ? "mode=rw" : "mode=ro&vfs=unix-none";
    int result = open_as(file, cut_short ? with_log : "mode=ro&immutable=1", error);
    if (result == 0)
        result = schema_read(file->db, ledger, error);
    if (result == 0) {
        file->revision = ledger->revision;
        fold_on_close(file->db, may_fold);
    }
    ledger_file_close(file);
    file->stamp = stamp_of(file);
    return result;
}

/* One whose contents are not known is read through, since it may be damaged or newer. */
static int open_to_write(struct ledger_file *file, const struct ledger *ledger,
                         struct gyre_error *error)
{
    int result = open_as(file, "mode=rw", error);
    if (result == 0 && !file->revision) {
        struct ledger found = {0};
        result = schema_read(file->db, &found, error);
        if (result == 0 && found.revision > ledger->revision)
            result = gyre_fail(error, -EBADMSG, "another file has taken its place");
        ledger_release(&found);
    }
    if (result == 0)
        result = schema_run(file->db, durable, error);
    /* After a failed fsync, a log that reads back whole may not be whole on the disk. */
    return result < 0 ? result : schema_run(file->db, "PRAGMA wal_checkpoint(TRUNCATE)", error);
}

static int write_draft(const char *path, const struct ledger *ledger, struct gyre_error *error)
{
    struct ledger_file draft = {0};
    snprintf(draft.path, sizeof draft.path, "%.*s", PATH_MAX - 1, path);
    unlink(path);
    int result = open_as(&draft, "mode=rwc", error);
    if (result == 0)
        result =
            schema_run(draft.db, "PRAGMA synchronous = FULL; PRAGMA journal_mode = MEMORY", error);
    if (result == 0)
        result = schema_write(draft.db, ledger, 0, error);
    ledger_file_close(&draft);
    return result;
}

static int move_in(const char *draft, const struct ledger_file *file, struct gyre_error *error)
{
    /* A deleted database may have left its log, which SQLite would apply to the new one. */
    for (int i = 0; *suffixes[i]; i++)
        unlink(name_of(file, 0, suffixes[i]).text);
    struct name name = name_of(file, 0, "");
    int folder = open(dirname(name.text), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return gyre_fail(error, -EIO, "%m");
    bool moved = rename(draft, file->path) == 0 && fsync(folder) == 0;
    int result = moved ? 0 : gyre_fail(error, -EIO, "%m");
    close(folder);
    return result;
}

/* A file gets its name only once it is whole, so an empty one always means damage. */
static int create(struct ledger_file *file, const struct ledger *ledger, struct gyre_error *error)
{
    struct name draft = name_of(file, 0, ".new");
    int result = write_draft(draft.text, ledger, error);
    if (result == 0 && file->spoilt)
        result = set_aside(file, error);
    if (result == 0)
        result = move_in(draft.text, file, error);
    if (result < 0)
        unlink(draft.text);
    file->revision = result == 0 ? ledger->revision : 0;
    return result;
}

static void give_up(struct ledger_file *file)
{
    if (file->db)
        fold_on_close(file->db, false);
    ledger_file_close(file);
}

int ledger_file_write(struct ledger_file *file, const struct ledger *ledger,
                      struct gyre_error *error)
{
    if (was_meddled_with(file)) {
        give_up(file);
        file->revision = 0;
    }
    bool missing = access(file->path, F_OK) < 0 && errno == ENOENT;
    int result = file->spoilt || missing ? create(file, ledger, error) : 0;
    if (result == 0 && !file->db)
        result = open_to_write(file, ledger, error);
    if (result == 0)
        result = schema_write(file->db, ledger, file->revision, error);
    if (result == 0) {
        fold_on_close(file->db, true);
        file->revision = ledger->revision;
    } else {
        give_up(file);
    }
    file->spoilt |= result == -EBADMSG;
    file->stamp = stamp_of(file);
    return result;
}
