#include "cabinet/settings.h"

#include "support/text.h"

#include <stdio.h>
#include <string.h>

static const char *const steerings[] = {"direct", "classic", NULL};

const struct setting setting_table[SETTING_COUNT] = {
    [SETTING_COINS_PER_CREDIT] = {"coins.per_credit", SETTING_NUMBER, 1, 20, 1, true,
                                  .help = "Coins that buy one credit."},
    [SETTING_FREE_PLAY] = {"coins.free_play", SETTING_SWITCH, 0, 1, 0, true,
                           .help = "Start a game without a credit."},
    [SETTING_LIVES] = {"game.lives", SETTING_NUMBER, 1, 9, 3, true,
                       .help = "Lives for one credit."},
    [SETTING_STEERING] = {"game.steering", SETTING_CHOICE, .shapes_game = true,
                          .help =
                              "direct: the stick points the way. classic: it turns and thrusts.",
                          .choices = steerings},
    [SETTING_ART_ROTOR] = {"art.rotor", SETTING_SWITCH, 0, 1, 0, false,
                           .help = "Put the game's rotor on your own craft."},
    [SETTING_ART_PLAYER1] = {"art.player1", SETTING_PATH,
                             .help = "A PNG sheet for player 1's craft."},
    [SETTING_ART_PLAYER2] = {"art.player2", SETTING_PATH,
                             .help = "A PNG sheet for player 2's craft."},
};

/* In pairs, on first. */
static const char *const switch_words[] = {"yes",   "no", "on", "off", "true",
                                           "false", "1",  "0",  NULL};

struct settings settings_defaults(void)
{
    struct settings settings = {0};
    for (int id = 0; id < SETTING_COUNT; id++)
        settings.values[id] = setting_table[id].initial;
    return settings;
}

const char *settings_path(const struct settings *settings, enum setting_id id)
{
    return settings->paths[id - SETTING_FIRST_PATH];
}

static void set_path(struct settings *settings, enum setting_id id, const char *path)
{
    snprintf(settings->paths[id - SETTING_FIRST_PATH], sizeof *settings->paths, "%s", path);
}

void settings_copy_one(struct settings *to, const struct settings *from, enum setting_id id)
{
    if (setting_table[id].kind == SETTING_PATH)
        set_path(to, id, settings_path(from, id));
    else
        to->values[id] = from->values[id];
}

static int assign_path(struct settings *settings, enum setting_id id, const char *path,
                       struct gyre_error *error)
{
    const char *name = setting_table[id].name;
    if (strlen(path) > SETTING_MAX_PATH)
        return gyre_fail(error, -EINVAL, "the path for %s is over the limit of %d bytes", name,
                         SETTING_MAX_PATH);
    /* It will be shown in JSON and on terminals, so it must be text that a message keeps as it is.
     */
    struct gyre_error shown;
    gyre_error_set(&shown, "%s", path);
    if (strcmp(shown.message, path) != 0)
        return gyre_fail(error, -EINVAL, "expected %s (a path in printable UTF-8), not \"%s\"",
                         name, path);
    set_path(settings, id, path);
    return id;
}

int settings_find(const char *name, struct gyre_error *error)
{
    const char *names[SETTING_COUNT + 1] = {0};
    for (int id = 0; id < SETTING_COUNT; id++)
        names[id] = setting_table[id].name;
    return parse_choice(name, "a setting", names, error);
}

int settings_assign(struct settings *settings, const char *name, const char *value,
                    struct gyre_error *error)
{
    int id = settings_find(name, error);
    if (id < 0)
        return id;

    const struct setting *setting = &setting_table[id];
    if (setting->kind == SETTING_PATH)
        return assign_path(settings, id, value, error);
    int64_t number;
    if (setting->kind == SETTING_SWITCH) {
        int word = parse_choice(value, setting->name, switch_words, error);
        if (word < 0)
            return word;
        number = word % 2 == 0;
    } else if (setting->kind == SETTING_CHOICE) {
        number = parse_choice(value, setting->name, setting->choices, error);
        if (number < 0)
            return -EINVAL;
    } else if (parse_int64(value, setting->name, setting->low, setting->high, &number, error) < 0) {
        return -EINVAL;
    }
    settings->values[id] = (int)number;
    return id;
}

struct setting_text settings_format(const struct settings *settings, enum setting_id id)
{
    struct setting_text value;
    if (setting_table[id].kind == SETTING_PATH) {
        const char *path = settings_path(settings, id);
        char quote = strchr(path, '"') ? '\'' : '"';
        snprintf(value.text, sizeof value.text, "%c%s%c", quote, path, quote);
    } else if (setting_table[id].kind == SETTING_SWITCH) {
        snprintf(value.text, sizeof value.text, "%s", switch_words[!settings->values[id]]);
    } else if (setting_table[id].kind == SETTING_CHOICE) {
        snprintf(value.text, sizeof value.text, "%s",
                 setting_table[id].choices[settings->values[id]]);
    } else {
        snprintf(value.text, sizeof value.text, "%d", settings->values[id]);
    }
    return value;
}
