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
    [SETTING_SOUND_VOLUME] = {"sound.volume", SETTING_NUMBER, 0, 100, 80, false,
                              .help = "Loudness of everything."},
    [SETTING_SOUND_MUSIC] = {"sound.music", SETTING_NUMBER, 0, 100, 80, false,
                             .help = "Loudness of the music against the effects."},
    [SETTING_SOUND_ATTRACT] = {"sound.attract", SETTING_SWITCH, 0, 1, 1, false,
                               .help = "Sound between games. A coin is always heard."},
    [SETTING_SOUND_DEVICE] = {"sound.device", SETTING_NAME,
                              .help = "auto, none, or an ALSA name such as default.",
                              .initial_name = "auto"},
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

const char *settings_text(const struct settings *settings, enum setting_id id)
{
    return settings->texts[id - SETTING_FIRST_TEXT];
}

static void set_text(struct settings *settings, enum setting_id id, const char *text)
{
    snprintf(settings->texts[id - SETTING_FIRST_TEXT], sizeof *settings->texts, "%s", text);
}

struct settings settings_defaults(void)
{
    struct settings settings = {0};
    for (int id = 0; id < SETTING_COUNT; id++)
        settings.values[id] = setting_table[id].initial;
    for (int id = SETTING_FIRST_TEXT; id < SETTING_COUNT; id++)
        if (setting_table[id].kind == SETTING_NAME)
            set_text(&settings, id, setting_table[id].initial_name);
    return settings;
}

void settings_copy_one(struct settings *to, const struct settings *from, enum setting_id id)
{
    if (id >= SETTING_FIRST_TEXT)
        set_text(to, id, settings_text(from, id));
    else
        to->values[id] = from->values[id];
}

static int assign_text(struct settings *settings, enum setting_id id, const char *text,
                       struct gyre_error *error)
{
    const char *name = setting_table[id].name;
    bool is_path = setting_table[id].kind == SETTING_PATH;
    const char *what = is_path ? "path" : "name";
    if (strlen(text) > SETTING_MAX_TEXT)
        return gyre_fail(error, -EINVAL, "the %s for %s is over the limit of %d bytes", what, name,
                         SETTING_MAX_TEXT);
    /* It will be shown in JSON and on terminals, so it must be text that a message keeps as it is.
     */
    struct gyre_error shown;
    gyre_error_set(&shown, "%s", text);
    if (strcmp(shown.message, text) != 0 || !(is_path || *text))
        return gyre_fail(error, -EINVAL, "expected %s (a %s in printable UTF-8), not \"%s\"", name,
                         what, text);
    set_text(settings, id, text);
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
    if (id >= SETTING_FIRST_TEXT)
        return assign_text(settings, id, value, error);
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
    if (id >= SETTING_FIRST_TEXT) {
        const char *text = settings_text(settings, id);
        char quote = strchr(text, '"') ? '\'' : '"';
        snprintf(value.text, sizeof value.text, "%c%s%c", quote, text, quote);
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
