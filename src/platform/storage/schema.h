/* A ledger as a SQLite database. docs/books.md describes the tables.
 *
 * A failure is worded with no file's name. It is -EBADMSG for a database that is damaged or not
 * ours or empty, -EPROTONOSUPPORT for one of a newer schema, and -EAGAIN for a locked one. */
#ifndef PLATFORM_STORAGE_SCHEMA_H
#define PLATFORM_STORAGE_SCHEMA_H

#include "platform/storage/ledger.h"

#include <sqlite3.h>

/* A new counter, column or table needs a new version, and code that reads every older one.
 * The table of texts never changes, so that an older release still finds the price and the PIN. */
enum { SCHEMA_VERSION = 1, SCHEMA_APPLICATION = 0x47797265 /* "Gyre" */ };

/* Opens it so that nothing in the file can make SQLite do more than read rows. The caller closes
 * `*db` whatever the result. */
int schema_open(const char *name, int flags, sqlite3 **db, struct gyre_error *error);
int schema_run(sqlite3 *db, const char *sql, struct gyre_error *error);
/* Words SQLite's `code`, and returns the errno for it. */
int schema_failure(sqlite3 *db, int code, struct gyre_error *error);

/* Of all that is stored. SQLite itself checks only the structure of its files. */
int64_t schema_checksum(const struct ledger *ledger);

/* Fills an empty ledger. After a failure that holds whatever could be read: of a newer schema, the
 * texts. */
int schema_read(sqlite3 *db, struct ledger *ledger, struct gyre_error *error);
/* In one transaction, writes what has changed since a revision; since 0 is everything, the tables
 * included. After a failure the database must be closed. */
int schema_write(sqlite3 *db, const struct ledger *ledger, uint64_t since,
                 struct gyre_error *error);

/* The same, for a file's bytes. The caller frees them. */
int schema_to_bytes(const struct ledger *ledger, void **bytes, size_t *size,
                    struct gyre_error *error);
int schema_from_bytes(const void *bytes, size_t size, struct ledger *ledger,
                      struct gyre_error *error);

#endif
