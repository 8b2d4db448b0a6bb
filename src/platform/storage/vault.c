#include "platform/storage/vault.h"

#include "platform/storage/state_folder.h"
#include "support/log.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

int vault_prepare(struct vault *vault, const char *folder, struct gyre_error *error)
{
    *vault = (struct vault){.folder = folder, .lock = -1};
    snprintf(vault->store.path, PATH_MAX, "%s/gyrelift.db", folder);
    if (snprintf(vault->copy.path, PATH_MAX, "%s/gyrelift.copy", folder) >=
        PATH_MAX - (int)sizeof ".new")
        return gyre_fail(error, -ENAMETOOLONG, "the state folder's name is too long");
    return 0;
}

void vault_close(struct vault *vault)
{
    ledger_file_close(&vault->store);
    ledger_file_close(&vault->copy);
    if (vault->lock >= 0)
        close(vault->lock);
    vault->lock = -1;
}

static int blame(const char *path, int result, const struct gyre_error *cause,
                 struct gyre_error *error)
{
    return result < 0 ? gyre_fail(error, result, "%s: %s", path, cause->message) : 0;
}

static int claim(struct vault *vault, struct gyre_error *error)
{
    struct gyre_error cause;
    return blame(vault->folder, state_folder_claim(vault->folder, &vault->lock, &cause), &cause,
                 error);
}

static void note_damage(struct vault *vault, const char *cause, const char *remedy)
{
    gyre_error_set(&vault->damage, "%s was damaged (%s); %s", vault->store.path, cause, remedy);
    log_line(LOG_ERR, "%s", vault->damage.message);
}

struct reading {
    struct ledger ledger;
    int result;
    struct gyre_error cause;
};

/* As opposed to out of reach for now, or newer. */
static bool is_lost(const struct reading *reading)
{
    return reading->result == -EBADMSG || reading->result == -ENOENT;
}

/* If the store is not good, then the copy is, or both are lost. */
static struct reading *choose(struct vault *vault, struct reading *store, struct reading *copy)
{
    vault->copy.spoilt = copy->result == -EBADMSG || copy->result == -EIO;
    bool copy_is_ahead = copy->ledger.revision > store->ledger.revision;
    if (store->result == 0 && !(copy->result == 0 && copy_is_ahead)) {
        if (vault->copy.spoilt)
            log_line(LOG_WARNING, "%s was damaged (%s); it is made afresh", vault->copy.path,
                     copy->cause.message);
        if (vault->copy.revision != vault->store.revision)
            vault->copy.revision = 0;
        return store;
    }
    if (store->result == -ENOENT && copy->result == -ENOENT)
        return store;

    const char *cause = store->result == 0 ? "its last changes are missing" : store->cause.message;
    vault->store.spoilt = true;
    if (copy->result == 0) {
        note_damage(vault, cause, "the books were recovered from the last good copy");
        return copy;
    }
    note_damage(vault, cause,
                "there is no good copy, so some or all of the books are lost: restore a backup");
    struct reading *remains = copy_is_ahead ? copy : store;
    remains->ledger.purse = (struct purse){0};
    /* A backup may know more of the old history, so what is counted from now on is a new one. */
    remains->ledger.identity = 0;
    return remains;
}

int vault_load(struct vault *vault, struct ledger *ledger, struct gyre_error *error)
{
    int result = claim(vault, error);
    if (result < 0)
        return result;
    struct reading store = {0}, copy = {0};
    store.result = ledger_file_read(&vault->store, &store.ledger, &store.cause);
    if (store.result == 0 || store.result == -EIO || is_lost(&store))
        copy.result = ledger_file_read(&vault->copy, &copy.ledger, &copy.cause);
    /* A store that cannot be read is given up only for a good copy. */
    bool replaceable = is_lost(&store) || (store.result == -EIO && copy.result == 0);
    if (!replaceable)
        result = blame(vault->store.path, store.result, &store.cause, error);
    else if (!is_lost(&copy))
        result = blame(vault->copy.path, copy.result, &copy.cause, error);
    if (result == 0) {
        struct reading *best = choose(vault, &store, &copy);
        *ledger = best->ledger;
        best->ledger = (struct ledger){0};
        /* Revision 0 stands for a file with nothing in it. */
        if (ledger->revision == 0)
            ledger->revision = 1;
    }
    ledger_release(&store.ledger);
    ledger_release(&copy.ledger);
    return result;
}

int vault_peek(const char *folder, struct ledger *ledger, struct gyre_error *error)
{
    struct vault vault;
    int result = vault_prepare(&vault, folder, error);
    if (result < 0)
        return result;
    vault.store.look_only = vault.copy.look_only = true;
    struct reading store = {0}, copy = {0};
    store.result = ledger_file_read(&vault.store, &store.ledger, &store.cause);
    struct reading *best = &store;
    if (store.result < 0) {
        copy.result = ledger_file_read(&vault.copy, &copy.ledger, &copy.cause);
        if (copy.result == 0 || (copy.result == -EPROTONOSUPPORT && !store.ledger.text_count))
            best = &copy;
    }
    if (best->result == 0 || best->result == -EPROTONOSUPPORT) {
        *ledger = best->ledger;
        best->ledger = (struct ledger){0};
    } else {
        result = blame(vault.store.path, store.result, &store.cause, error);
    }
    ledger_release(&store.ledger);
    ledger_release(&copy.ledger);
    return result;
}

int vault_save(struct vault *vault, const struct ledger *ledger, struct gyre_error *error)
{
    int result = claim(vault, error);
    if (result < 0)
        return result;
    /* An open file may have room in its log even on a full disk. */
    struct gyre_error cause;
    if (!vault->store.db)
        result = state_folder_check(vault->folder, vault->store.spoilt ? NULL : vault->store.path,
                                    &cause);
    if (result == 0 && !ledger_file_holds(&vault->store, ledger))
        result = ledger_file_write(&vault->store, ledger, &cause);
    if (result == -EBADMSG) {
        note_damage(vault, cause.message, "the books are written afresh from memory");
        result = ledger_file_write(&vault->store, ledger, &cause);
    }
    return blame(vault->store.path, result, &cause, error);
}

void vault_refresh_copy(struct vault *vault, const struct ledger *ledger)
{
    if (ledger_file_holds(&vault->copy, ledger))
        return;
    struct gyre_error cause;
    int result = ledger_file_write(&vault->copy, ledger, &cause);
    if (result == -EBADMSG)
        result = ledger_file_write(&vault->copy, ledger, &cause);
    if (result < 0 && !vault->copy_failing)
        log_line(LOG_WARNING, "the store's spare copy is out of date: %s: %s", vault->copy.path,
                 cause.message);
    vault->copy_failing = result < 0;
}
