/* One file that holds a ledger. Failures are as in schema.h. */
#ifndef PLATFORM_STORAGE_LEDGER_FILE_H
#define PLATFORM_STORAGE_LEDGER_FILE_H

#include "platform/storage/schema.h"

#include <limits.h>

/* Of the database, and of its log. */
struct file_stamp {
    struct {
        int64_t inode, size, seconds, nanoseconds;
    } parts[2];
};

struct ledger_file {
    char path[PATH_MAX];
    sqlite3 *db;       /* NULL until the first write, since opening for that is itself a write */
    uint64_t revision; /* that it is known to hold; 0 if it must be written whole */
    struct file_stamp stamp; /* as it was last left */
    bool look_only;          /* it may be another process's, so reading it must change nothing */
    bool spoilt;             /* it must be set aside before it is written */
};

/* Returns -ENOENT if it is missing. A damaged or a newer one is left exactly as it is. */
int ledger_file_read(struct ledger_file *file, struct ledger *ledger, struct gyre_error *error);
/* Whether it has that ledger already, and nothing else has deleted or changed it since. */
bool ledger_file_holds(const struct ledger_file *file, const struct ledger *ledger);
/* Returns once the ledger is durable. Damage found on the way makes the file spoilt. */
int ledger_file_write(struct ledger_file *file, const struct ledger *ledger,
                      struct gyre_error *error);
void ledger_file_close(struct ledger_file *file);

#endif
