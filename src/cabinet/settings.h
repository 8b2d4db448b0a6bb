/* The operator's settings. One table defines them, and feeds the file, --set, replays and
 * `gyrectl config`. */
#ifndef CABINET_SETTINGS_H
#define CABINET_SETTINGS_H

#include <gyre/error.h>

#include <stdbool.h>

enum setting_id {
    SETTING_COINS_PER_CREDIT,
    SETTING_FREE_PLAY,
    SETTING_LIVES,
    SETTING_STEERING,
    SETTING_SOUND_VOLUME,
    SETTING_SOUND_MUSIC,
    SETTING_SOUND_ATTRACT,
    SETTING_ART_ROTOR,

    SETTING_FIRST_TEXT,
    SETTING_SOUND_DEVICE = SETTING_FIRST_TEXT,
    SETTING_ART_PLAYER1,
    SETTING_ART_PLAYER2,
    SETTING_COUNT,
};

enum setting_kind { SETTING_NUMBER, SETTING_SWITCH, SETTING_CHOICE, SETTING_NAME, SETTING_PATH };

/* In bytes. It leaves room in a gyre_error to say what is wrong with the file. */
enum { SETTING_MAX_TEXT = 768 };

struct setting {
    const char *name; /* SECTION.KEY */
    enum setting_kind kind;
    int low, high, initial;
    bool shapes_game; /* so a recording must carry it */
    const char *help;
    const char *const *choices; /* a value is an index into this list, which NULL ends */
    const char *initial_name;   /* a name, unlike a path, is never empty */
};

extern const struct setting setting_table[SETTING_COUNT];

struct settings {
    int values[SETTING_COUNT]; /* a switch is 0 or 1 */
    char texts[SETTING_COUNT - SETTING_FIRST_TEXT][SETTING_MAX_TEXT + 1];
};

struct settings settings_defaults(void);

/* A name or a path, in printable UTF-8. A path is empty if it is not set. */
const char *settings_text(const struct settings *settings, enum setting_id id);
void settings_copy_one(struct settings *to, const struct settings *from, enum setting_id id);

/* These word a cause with no place, and return -EINVAL for it. Letter case is ignored. */
/* Returns the setting's id. */
int settings_find(const char *name, struct gyre_error *error);
/* Returns the setting's id. A bad value changes nothing. */
int settings_assign(struct settings *settings, const char *name, const char *value,
                    struct gyre_error *error);

/* The value as a file would give it. */
struct setting_text {
    char text[SETTING_MAX_TEXT + sizeof "''"];
};
struct setting_text settings_format(const struct settings *settings, enum setting_id id);

#endif
