#include "cabinet/service/pages/values.h"

#include <stdio.h>
#include <string.h>

enum { DRAFT_TICKS = SECOND, REPEATS_BEFORE_HASTE = 12, STEPS_WORTH_HASTE = 50, HASTE = 5 };

static bool in_section(enum setting_id id, const char *section)
{
    return !setting_is_text(id) && strncmp(setting_table[id].name, section, strlen(section)) == 0;
}

static void spell_value(char text[WISH_TEXT_SIZE], enum setting_id id, int value)
{
    struct settings settings = {0};
    settings.values[id] = value;
    snprintf(text, WISH_TEXT_SIZE, "%.*s", WISH_TEXT_SIZE - 1, settings_spell(&settings, id).text);
}

int value_stepped(const struct keys *keys, enum setting_id id, int value, int direction)
{
    const struct setting *setting = &setting_table[id];
    bool listed = setting->kind == SETTING_SWITCH || setting->kind == SETTING_CHOICE;
    if (listed && keys->repeats)
        return value;
    int low = setting->low, high = setting->high, step = gyre_max(setting->step, 1);
    if (setting->kind == SETTING_TIME)
        high -= high % step;
    if (direction > 0 ? value >= high : value <= low)
        return setting->kind == SETTING_NUMBER && keys->key != KEY_CHOOSE ? value
               : direction > 0                                            ? low
                                                                          : high;
    if (keys->repeats > REPEATS_BEFORE_HASTE && (high - low) / step > STEPS_WORTH_HASTE)
        step *= HASTE;
    /* A value from the file may lie between two steps. */
    int steps = direction > 0 ? value / step + 1 : (value + step - 1) / step - 1;
    return gyre_clamp(steps * step, low, high);
}

int value_on_show(const struct service *menu, const struct facts *facts, enum setting_id id)
{
    const struct draft *draft = &menu->draft;
    return draft->ticks_left && draft->id == id ? draft->value : facts->settings.values[id];
}

void wish_for_value(const struct visit *visit, enum wish_kind kind, enum setting_id id, int value)
{
    spell_value(make_wish(visit, kind, id)->text, id, value);
}

void draft_show(struct service *menu, enum setting_id id, int value)
{
    menu->draft = (struct draft){id, value, .ticks_left = DRAFT_TICKS};
}

void draft_tick(const struct visit *visit)
{
    struct draft *draft = &visit->menu->draft;
    const struct keys *keys = &visit->menu->keys;
    if (!draft->unsent) {
        draft->ticks_left -= draft->ticks_left > 0;
    } else if (!keys->ticks || !(keys->button & (GYRE_BUTTON_LEFT | GYRE_BUTTON_RIGHT))) {
        wish_for_value(visit, WISH_SET, draft->id, draft->value);
        draft->unsent = false;
    }
}

static void adjust(const struct visit *visit, int id, int direction)
{
    struct service *menu = visit->menu;
    int before = value_on_show(menu, visit->facts, id);
    int value = value_stepped(&menu->keys, id, before, direction);
    if (value == before)
        return;
    draft_show(menu, id, value);
    menu->draft.unsent = true;
    play_sample(visit, CUE_CURSOR);
}

static void advance(const struct visit *visit, int id)
{
    adjust(visit, id, 1);
}

void put_back_value(const struct visit *visit, int id)
{
    make_wish(visit, WISH_PUT_BACK, id);
    draft_show(visit->menu, id, visit->facts->fallbacks[id]);
}

void put_back_section(const struct visit *visit, const char *section)
{
    for (int id = 0; id < SETTING_COUNT; id++)
        if (in_section(id, section) && visit->facts->sources[id] == SOURCE_SAVED)
            put_back_value(visit, id);
}

void row_show_source(struct row *row, const struct facts *facts, enum setting_id id)
{
    static const struct {
        const char *name;
        enum ink ink;
    } sources[SETTING_SOURCES] = {
        [SOURCE_DEFAULT] = {"default", INK_DIM}, [SOURCE_LAST_GOOD] = {"old file", INK_RED},
        [SOURCE_FILE] = {"file", INK_GREEN},     [SOURCE_SAVED] = {"menu", INK_GOLD},
        [SOURCE_REPLAY] = {"replay", INK_RED},   [SOURCE_COMMAND_LINE] = {"command", INK_RED},
        [SOURCE_TRIAL] = {"trial", INK_GOLD},
    };
    SPELL(row->note, "%s", sources[facts->sources[id]].name);
    row->note_ink = sources[facts->sources[id]].ink;
    if (facts->sources[id] == SOURCE_COMMAND_LINE)
        row_disable(row, "The command line sets this, with --set, so the menu cannot change it.");
    else if (facts->sources[id] == SOURCE_REPLAY)
        row_disable(row, "The replay sets this, so the menu cannot change it.");
}

struct row *rows_setting(struct rows *rows, const struct facts *facts, enum setting_id id,
                         int value)
{
    const struct setting *setting = &setting_table[id];
    struct row *row = rows_item(rows, setting->label, setting->help, advance, id);
    row->adjust = adjust;
    char text[WISH_TEXT_SIZE];
    spell_value(text, id, value);
    SPELL(row->value, "%s", text);
    if (facts->sources[id] == SOURCE_SAVED) {
        spell_value(text, id, facts->fallbacks[id]);
        SPELL(row->hint, "Bomb: put back to %s", text);
        row->put_back = put_back_value;
    }
    row_show_source(row, facts, id);
    return row;
}

void rows_section(struct rows *rows, const struct service *menu, const struct facts *facts)
{
    for (int id = 0; id < SETTING_COUNT; id++)
        if (in_section(id, page_on_show(menu)->section))
            rows_setting(rows, facts, id, value_on_show(menu, facts, id));
}
