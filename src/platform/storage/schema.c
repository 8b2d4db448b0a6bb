#include "platform/storage/schema.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_ROW_BYTES = 64 * 1024, WAL_FLAGS_AT = 18, WAL_FLAGS = 2 };

int schema_failure(sqlite3 *db, int code, struct gyre_error *error)
{
    switch (code) {
    case SQLITE_ERROR: /* such as a missing table */
    case SQLITE_CONSTRAINT:
    case SQLITE_CORRUPT:
    case SQLITE_MISMATCH:
    case SQLITE_NOTADB:
    case SQLITE_TOOBIG:
        return gyre_fail(error, -EBADMSG, "%s", sqlite3_errmsg(db));
    case SQLITE_BUSY:
        return gyre_fail(error, -EAGAIN, "another program has locked it");
    case SQLITE_NOMEM:
        return gyre_fail(error, -ENOMEM, "out of memory");
    case SQLITE_FULL:
        return gyre_fail(error, -ENOSPC, "the disk is full");
    case SQLITE_READONLY:
        return gyre_fail(error, -EROFS, "it is read-only");
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR:
        if (sqlite3_system_errno(db))
            return gyre_fail(error, -EIO, "%s", strerror(sqlite3_system_errno(db)));
        break;
    default:
        break;
    }
    return gyre_fail(error, -EIO, "%s", sqlite3_errstr(code));
}

int schema_run(sqlite3 *db, const char *sql, struct gyre_error *error)
{
    int code = sqlite3_exec(db, sql, NULL, NULL, NULL);
    return code == SQLITE_OK ? 0 : schema_failure(db, code, error);
}

int schema_open(const char *name, int flags, sqlite3 **db, struct gyre_error *error)
{
    int code = sqlite3_open_v2(name, db, flags, NULL);
    if (code != SQLITE_OK)
        return schema_failure(*db, code, error);
    sqlite3_db_config(*db, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(*db, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_db_config(*db, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(*db, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_drop_modules(*db, NULL);
    sqlite3_limit(*db, SQLITE_LIMIT_LENGTH, MAX_ROW_BYTES);
    return 0;
}

int schema_to_bytes(const struct ledger *ledger, void **bytes, size_t *size,
                    struct gyre_error *error)
{
    sqlite3 *db = NULL;
    int result = schema_open(":memory:", SQLITE_OPEN_READWRITE, &db, error);
    if (result == 0)
        result = schema_write(db, ledger, 0, error);
    if (result == 0) {
        sqlite3_int64 length = 0;
        unsigned char *image = sqlite3_serialize(db, "main", &length, 0);
        *size = (size_t)length;
        *bytes = image ? malloc(*size) : NULL;
        if (*bytes)
            memcpy(*bytes, image, *size);
        else
            result = gyre_fail(error, -ENOMEM, "out of memory");
        sqlite3_free(image);
    }
    sqlite3_close(db);
    return result;
}

static int take_image(sqlite3 *db, const void *bytes, size_t size, struct gyre_error *error)
{
    if (size < WAL_FLAGS_AT + WAL_FLAGS)
        return gyre_fail(error, -EBADMSG, "%s", size ? "it is too short" : "it is empty");
    unsigned char *image = sqlite3_malloc64(size);
    if (!image)
        return gyre_fail(error, -ENOMEM, "out of memory");
    memcpy(image, bytes, size);
    /* A plain copy of a store asks for a write-ahead log, which SQLite cannot have in memory. */
    memset(image + WAL_FLAGS_AT, 1, WAL_FLAGS);
    int code = sqlite3_deserialize(db, "main", image, (sqlite3_int64)size, (sqlite3_int64)size,
                                   SQLITE_DESERIALIZE_FREEONCLOSE);
    return code == SQLITE_OK ? 0 : schema_failure(db, code, error);
}

int schema_from_bytes(const void *bytes, size_t size, struct ledger *ledger,
                      struct gyre_error *error)
{
    sqlite3 *db = NULL;
    int result = schema_open(":memory:", SQLITE_OPEN_READWRITE, &db, error);
    if (result == 0)
        result = take_image(db, bytes, size, error);
    if (result == 0)
        result = schema_read(db, ledger, error);
    sqlite3_close(db);
    return result;
}
