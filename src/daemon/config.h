/* The settings in force: layers of values, one for each enum setting_source, of which the highest
 * wins. It logs what it finds and does. One thread at a time may use it, and never the frames'. */
#ifndef DAEMON_CONFIG_H
#define DAEMON_CONFIG_H

#include "cabinet/settings.h"
#include "platform/storage/store.h"

#define CONFIG_DEFAULT_PATH "/etc/gyrelift/gyrelift.conf"

/* Values for some of the settings. */
struct layer {
    struct settings settings;
    bool gives[SETTING_COUNT];
};

struct config;

/* Reads the file, or with NULL the default one, and borrows its path. A broken file is no failure,
 * but a path that names no file is: -EINVAL. */
int config_open(const char *path, struct config **opened, struct gyre_error *error);
void config_close(struct config *config);

/* These two finish the opening. The first is for SOURCE_REPLAY and SOURCE_COMMAND_LINE. */
void config_pin(struct config *config, enum setting_source source, const struct layer *layer);
/* Takes the saved and the last good values from the store, and keeps them there from now on. Logs
 * the remarks. */
void config_use_store(struct config *config, struct store *store);

/* The listener hears of each change to the settings in force, before the call that made it returns.
 */
struct config_listener {
    void (*changed)(void *context, const struct settings *settings, const bool ids[SETTING_COUNT]);
    void *context;
};
void config_listen(struct config *config, struct config_listener listener);

/* Those in force. One that needs a restart stays as it was at the opening. */
const struct settings *config_settings(const struct config *config);
enum setting_source config_source(const struct config *config, enum setting_id id);
const struct layer *config_layer(const struct config *config, enum setting_source source);
/* What the layers under `source` come to. Under SETTING_SOURCES are all of them. */
struct settings config_under(const struct config *config, enum setting_source source);
enum setting_source config_source_under(const struct config *config, enum setting_source source,
                                        enum setting_id id);
const char *config_path(const struct config *config);
/* The line of the file that gives a setting, or 0. */
int config_line(const struct config *config, enum setting_id id);

/* These fail with -EINVAL for a bad value, another output's LED, a setting that only the file may
 * give, or a pinned one. */
int config_save(struct config *config, enum setting_id id, const char *value,
                struct gyre_error *error);
/* In place of any other trial, and without storing it. */
int config_try(struct config *config, enum setting_id id, const char *value,
               struct gyre_error *error);
void config_end_trial(struct config *config);
/* Forgets a saved value, if there is one. */
void config_unset(struct config *config, enum setting_id id);

/* Reads the file again. */
void config_reload(struct config *config);
/* For when the store has been restored from a backup, or works after failing since the start: takes
 * its saved values and, in the second case, its last good ones. */
void config_restored(struct config *config);

enum config_remark {
    CONFIG_FAULT, /* something is broken */
    CONFIG_NOTE,  /* a line of the file is overridden, or a change waits for a restart */
};
/* Visits each sentence of a kind that is true now, and returns their count. `visit` may be NULL. */
int config_remarks(const struct config *config, enum config_remark kind,
                   void (*visit)(void *context, const char *sentence), void *context);
/* Words one setting's note, if it has one. */
bool config_note(const struct config *config, enum setting_id id, struct gyre_error *note);
/* Adds a fault that lasts for the run: a value that proved useless, such as a bad sheet. */
void config_blame(struct config *config, enum setting_id id, const char *cause);

#endif
