#include "view/legend.h"

#include "support/array.h"

#include <stdio.h>
#include <string.h>

enum {
    GUESSED = 1 << LEGEND_GUESSED_KEYS,
    PLAYING = GUESSED | 1 << LEGEND_REAL_KEYS,
    PAUSED = 1 << LEGEND_PAUSED,
    MENU = 1 << LEGEND_MENU,
};

static const struct entry {
    const char *key, *use;
    unsigned legends;
} entries[] = {
    {"Arrows", "fly", PLAYING},
    {"Space", "stop", GUESSED},
    {"Z", "fire", PLAYING},
    {"X", "gyre", PLAYING},
    {"C", "bomb", PLAYING},
    {"Enter", "start", PLAYING},
    {"5", "credit", PLAYING},
    {"P", "pause", PLAYING},
    {"Paused: P", "resume", PAUSED},
    {"T", "service menu", PLAYING},
    {"Arrows", "move and change", MENU},
    {"Z", "choose", MENU},
    {"X", "back", MENU},
    {"C", "put back", MENU},
};
static const struct entry quit = {"Q", "quit", PLAYING | PAUSED | MENU};

static int width_of(const struct entry *entry)
{
    return (int)(strlen(entry->key) + 1 + strlen(entry->use));
}

static void append(GString *output, const struct entry *entry, int gap)
{
    g_string_append_printf(output, "\033[1m%s\033[22m %s%*s", entry->key, entry->use, gap, "");
}

void legend_draw(enum legend legend, struct tty_size size, GString *output)
{
    enum { WIDEST_GAP = 3 };
    const struct entry *shown[LENGTH(entries)];
    int count = 0, spare = size.columns - width_of(&quit);
    for (int i = 0; i < LENGTH(entries); i++)
        if (entries[i].legends & 1U << legend && width_of(&entries[i]) + count < spare) {
            shown[count++] = &entries[i];
            spare -= width_of(&entries[i]);
        }

    int gap = count ? MIN(spare / count, WIDEST_GAP) : 0;
    int margin = MAX(spare - gap * count, 0) / 2;
    g_string_append_printf(output, LEGEND_PENS "\033[%d;%dH\033[2K", size.rows, margin + 1);
    for (int i = 0; i < count; i++)
        append(output, shown[i], gap);
    append(output, &quit, 0);
}

static long long figure(struct json_object *object, const char *member)
{
    return json_object_get_int64(json_object_object_get(object, member));
}

const char *menu_page_in(struct json_object *status)
{
    return json_object_get_string(json_object_object_get(status, "service_page"));
}

struct scoreline scoreline_from(struct json_object *status)
{
    struct scoreline line;
    struct json_object *player;
    long long credits = figure(status, "credits");
    if (menu_page_in(status))
        snprintf(line.text, sizeof line.text, "%s   Credits %lld", menu_page_in(status), credits);
    else if (json_pointer_get(status, "/players/0", &player) == 0)
        snprintf(line.text, sizeof line.text, "Score %07lld   Lives %lld   Credits %lld",
                 figure(player, "score"), figure(player, "lives"), credits);
    else
        snprintf(line.text, sizeof line.text, "Credits %lld", credits);
    return line;
}

void scoreline_draw(const struct scoreline *line, struct tty_size size, GString *output)
{
    int margin = MAX(size.columns - (int)strlen(line->text), 0) / 2;
    g_string_append_printf(output, LEGEND_PENS "\033[1;%dH\033[2K%.*s", margin + 1, size.columns,
                           line->text);
}
