/* What other threads may ask of an open store. None of it touches the state folder. */
#include "platform/storage/calendar.h"
#include "platform/storage/store_private.h"
#include "support/clock.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

const char *store_state_name(enum store_state state)
{
    static const char *const names[] = {[STORE_SOUND] = "sound",
                                        [STORE_FLEETING] = "fleeting",
                                        [STORE_RECOVERED] = "recovered",
                                        [STORE_FAILING] = "failing"};
    return names[state];
}

static int64_t coins_of(const struct ledger *ledger)
{
    struct ledger_history totals = ledger_totals(ledger);
    return book_page_coins(&totals.lifetime);
}

struct store_health store_health(struct store *store)
{
    store_lock_up_to_date(store);
    bool stalled = store->busy_since_us && clock_now_us() - store->busy_since_us >= STORE_STALL_US;
    const char *troubles[] = {
        [STORE_SOUND] = "",
        [STORE_FLEETING] = store->warning.message,
        [STORE_RECOVERED] = store->damage.message,
        [STORE_FAILING] =
            stalled ? "cannot save: the disk does not answer" : store->failure.message,
    };
    struct store_health health = {.state = STORE_FAILING};
    while (health.state != STORE_SOUND && !*troubles[health.state])
        health.state--;
    snprintf(health.detail, sizeof health.detail, "%.*s", (int)sizeof health.detail - 1,
             troubles[health.state]);
    health.unsaved_coins = coins_of(&store->latest);
    if (store->loaded)
        health.unsaved_coins -= coins_of(&store->durable);
    const struct purse *waiting = store->loaded ? &store->withheld : &store->durable.purse;
    for (int i = 0; i < BOOK_CHUTES; i++)
        health.waiting_credits += waiting->pockets[i].credits + waiting->pockets[i].staked;
    pthread_mutex_unlock(&store->mutex);
    return health;
}

void store_books(struct store *store, int before_day, struct books_report *report)
{
    pthread_mutex_lock(&store->mutex);
    ledger_report(&store->durable, before_day, report);
    pthread_mutex_unlock(&store->mutex);
}

struct stored_scores store_scores(struct store *store)
{
    pthread_mutex_lock(&store->mutex);
    struct stored_scores scores = store->durable.scores;
    pthread_mutex_unlock(&store->mutex);
    return scores;
}

struct stored_scores store_latest_scores(struct store *store)
{
    store_lock_up_to_date(store);
    struct stored_scores scores = store->latest.scores;
    for (int i = 0; !store->loaded && i < store->durable.scores.count; i++)
        stored_scores_add(&scores, &store->durable.scores.rows[i]);
    pthread_mutex_unlock(&store->mutex);
    return scores;
}

void store_clear_books(struct store *store)
{
    struct book_date today = calendar_today();
    store_lock_up_to_date(store);
    ledger_clear_period(&store->latest, today);
    store_unlock_changed(store);
}

void store_clear_scores(struct store *store)
{
    store_lock_up_to_date(store);
    ledger_clear_scores(&store->latest);
    if (!store->loaded) {
        store->scores_cleared = true;
        store->durable.scores = (struct stored_scores){0};
    }
    store_unlock_changed(store);
}

void store_clear_waiting_credits(struct store *store)
{
    struct book_date today = calendar_today();
    store_lock_up_to_date(store);
    ledger_clear_held(&store->latest, &store->withheld, today);
    store->withheld = (struct purse){0};
    if (!store->loaded) {
        store->credits_cleared = true;
        store->durable.purse = (struct purse){0};
    }
    store_unlock_changed(store);
}

int store_set_text(struct store *store, const char *group, const char *name, const char *text,
                   struct gyre_error *error)
{
    pthread_mutex_lock(&store->mutex);
    int result = ledger_set_text(&store->latest, group, name, text, error);
    store_unlock_changed(store);
    return result;
}

struct text_copy {
    bool taken;
    char name[STORE_NAME_SIZE], text[STORE_TEXT_SIZE];
};

/* Replaces a copy with the group's next text. */
static bool copy_next_text(struct store *store, const char *group, struct text_copy *copy)
{
    bool found = false;
    pthread_mutex_lock(&store->mutex);
    for (int i = 0; !found && i < store->latest.text_count; i++) {
        const struct ledger_text *text = &store->latest.texts[i];
        found =
            strcmp(text->group, group) == 0 && (!copy->taken || strcmp(text->name, copy->name) > 0);
        if (found) {
            snprintf(copy->name, sizeof copy->name, "%s", text->name);
            snprintf(copy->text, sizeof copy->text, "%s", text->text);
            copy->taken = true;
        }
    }
    pthread_mutex_unlock(&store->mutex);
    return found;
}

void store_each_text(struct store *store, const char *group,
                     void (*visit)(void *context, const char *name, const char *text),
                     void *context)
{
    struct text_copy copy = {0};
    while (copy_next_text(store, group, &copy))
        visit(context, copy.name, copy.text);
}

uint64_t store_mark(struct store *store)
{
    store_lock_up_to_date(store);
    uint64_t mark = store->latest.revision;
    pthread_mutex_unlock(&store->mutex);
    return mark;
}

static int refuse_if_failing(struct store *store, struct gyre_error *error)
{
    struct store_health health = store_health(store);
    return health.state == STORE_FAILING ? gyre_fail(error, -EIO, "%s", health.detail) : 0;
}

int store_reached(struct store *store, uint64_t mark, struct gyre_error *error)
{
    pthread_mutex_lock(&store->mutex);
    /* A mark from before a late loading says nothing until the failure has passed. */
    bool reached = store->durable.revision >= mark && !store->failure.message[0];
    pthread_mutex_unlock(&store->mutex);
    return reached ? 1 : refuse_if_failing(store, error);
}

/* It has what is not durable too, since it may be the only way to get that off a failing disk. */
int store_backup(struct store *store, void **bytes, size_t *size, struct gyre_error *error)
{
    struct ledger copy = {0};
    store_lock_up_to_date(store);
    int result = 0;
    if (!store->loaded && !store->durable.revision)
        result = gyre_fail(error, -EIO, "the store has not been read: %s", store->failure.message);
    else if (ledger_copy(&copy, store->loaded ? &store->latest : &store->durable) < 0 ||
             (!store->loaded && ledger_add(&copy, &store->latest, &store->durable) < 0))
        result = gyre_fail(error, -ENOMEM, "out of memory");
    pthread_mutex_unlock(&store->mutex);

    copy.purse = (struct purse){0};
    copy.revision = 1;
    if (result == 0)
        result = schema_to_bytes(&copy, bytes, size, error);
    ledger_release(&copy);
    return result;
}

int store_restore(struct store *store, const void *bytes, size_t size, struct gyre_error *error)
{
    struct ledger backup = {0};
    struct gyre_error cause;
    int result = schema_from_bytes(bytes, size, &backup, &cause);
    if (result == -EPROTONOSUPPORT)
        result = gyre_fail(error, -EINVAL, "%s", cause.message);
    else if (result < 0)
        result =
            gyre_fail(error, -EINVAL, "it is damaged, or is no Gyrelift backup: %s", cause.message);
    else if (backup.day_count > STORE_MAX_BACKUP_DAYS)
        result =
            gyre_fail(error, -EINVAL, "a backup may have at most %d days", STORE_MAX_BACKUP_DAYS);
    if (result == 0)
        result = refuse_if_failing(store, error);
    if (result == 0) {
        store_lock_up_to_date(store);
        result = ledger_restore(&store->latest, &backup, error);
        store_unlock_changed(store);
    }
    ledger_release(&backup);
    return result;
}
