#include "cabinet/settings.h"

#include "support/text.h"

#include <stdio.h>

const struct setting setting_table[SETTING_COUNT] = {
    [SETTING_COINS_PER_CREDIT] = {"coins.per_credit", SETTING_NUMBER, 1, 20, 1, true,
                                  "Coins that buy one credit."},
    [SETTING_FREE_PLAY] = {"coins.free_play", SETTING_SWITCH, 0, 1, 0, true,
                           "Start a game without a credit."},
    [SETTING_LIVES] = {"game.lives", SETTING_NUMBER, 1, 9, 3, true, "Lives for one credit."},
};

/* In pairs, on first. */
static const char *const switch_words[] = {"yes",   "no", "on", "off", "true",
                                           "false", "1",  "0",  NULL};

struct settings settings_defaults(void)
{
    struct settings settings;
    for (int id = 0; id < SETTING_COUNT; id++)
        settings.values[id] = setting_table[id].initial;
    return settings;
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
    int64_t number;
    if (setting->kind == SETTING_SWITCH) {
        int word = parse_choice(value, setting->name, switch_words, error);
        if (word < 0)
            return word;
        number = word % 2 == 0;
    } else if (parse_int64(value, setting->name, setting->low, setting->high, &number, error) < 0) {
        return -EINVAL;
    }
    settings->values[id] = (int)number;
    return id;
}

struct setting_text settings_format(const struct settings *settings, enum setting_id id)
{
    struct setting_text value;
    if (setting_table[id].kind == SETTING_SWITCH)
        snprintf(value.text, sizeof value.text, "%s", switch_words[!settings->values[id]]);
    else
        snprintf(value.text, sizeof value.text, "%d", settings->values[id]);
    return value;
}
