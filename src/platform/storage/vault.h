/* The state folder's two files: the store, and a copy that is written just after it. Either can be
 * made again from the other. Every call waits for the disk. */
#ifndef PLATFORM_STORAGE_VAULT_H
#define PLATFORM_STORAGE_VAULT_H

#include "platform/storage/ledger_file.h"

struct vault {
    const char *folder;
    int lock;
    struct ledger_file store, copy;
    bool copy_failing;
    struct gyre_error damage; /* what was found, and what was done about it; or empty */
};

/* Touches nothing yet. `folder` is borrowed. Fails only if its name is too long. */
int vault_prepare(struct vault *vault, const char *folder, struct gyre_error *error);
void vault_close(struct vault *vault);

/* Fills an empty ledger from the best that there is; its identity is 0 if a history must begin.
 * Returns -EBUSY if another daemon has the folder, and -EPROTONOSUPPORT if it is too new. */
int vault_load(struct vault *vault, struct ledger *ledger, struct gyre_error *error);
/* The same without the lock, and changing nothing. If there is only a newer release's, it gives
 * just the texts, at revision 0. Returns -ENOENT if there is no store. */
int vault_peek(const char *folder, struct ledger *ledger, struct gyre_error *error);
/* Makes the ledger durable. If it is already, writes nothing, but fails if a write surely would. */
int vault_save(struct vault *vault, const struct ledger *ledger, struct gyre_error *error);
/* For a ledger that has been saved. A failure is only logged. */
void vault_refresh_copy(struct vault *vault, const struct ledger *ledger);

#endif
