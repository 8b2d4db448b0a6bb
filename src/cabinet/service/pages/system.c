/* The machine itself: what it is, how it is, and who may work it. */
#include "cabinet/service/pages/question.h"
#include "cabinet/service/pages/values.h"

#include <inttypes.h>
#include <stdlib.h>

static void add_pin(struct rows *rows, const struct facts *facts)
{
    bool set = *settings_text(&facts->settings, SETTING_SERVICE_PIN);
    struct row *row =
        rows_link(rows, PAGE_NEW_PIN, "4 to 8 digits, which this menu then asks for.");
    SPELL(row->value, set ? "set" : "none");
    row_show_source(row, facts, SETTING_SERVICE_PIN);
    row = rows_question(rows, facts, ASK_REMOVE_PIN);
    if (!set)
        row_disable(row, "No PIN is set.");
    else if (facts->sources[SETTING_SERVICE_PIN] == SOURCE_COMMAND_LINE)
        row_disable(row, "The command line sets the PIN.");
    row = rows_question(rows, facts, ASK_PUT_PIN_BACK);
    if (facts->sources[SETTING_SERVICE_PIN] != SOURCE_SAVED)
        row_disable(row, "The menu has not changed the PIN.");
}

static void list_system(const struct service *menu, const struct service_view *view,
                        struct rows *rows)
{
    (void)menu;
    rows_link(rows, PAGE_INFORMATION, "Version, board, screen, sound, clock, store and power.");
    add_pin(rows, view->facts);
    rows_question(rows, view->facts, ASK_REBOOT);
    rows_question(rows, view->facts, ASK_POWER_OFF);
    rows_back(rows, "Back", "");
}

const struct page system_page = {"System", FORM_LIST, .list = list_system};

static void add_uptime(struct rows *rows, int64_t seconds)
{
    enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };
    char text[LINE_SIZE];
    SPELL(text, "%" PRId64 " day%s %02d:%02d:%02d", seconds / DAY, plural(seconds / DAY),
          (int)(seconds % DAY / HOUR), (int)(seconds % HOUR / MINUTE), (int)(seconds % MINUTE));
    rows_fact(rows, "Uptime", INK_CYAN, text);
}

static void add_temperature(struct rows *rows, const struct system_facts *system)
{
    enum { HOT = 80000 }; /* a Raspberry Pi begins to slow itself here */
    int tenths = abs(system->millidegrees / 100);
    char text[LINE_SIZE] = "";
    if (system->has_temperature)
        SPELL(text, "%s%d.%d C", system->millidegrees < 0 ? "-" : "", tenths / 10, tenths % 10);
    rows_fact(rows, "Temperature", system->millidegrees < HOT ? INK_CYAN : INK_RED, text);
}

static void add_warning(struct rows *rows, const char *label, struct warning_facts warning)
{
    if (warning.now)
        rows_fact(rows, label, INK_RED, "now");
    else if (warning.since_boot)
        rows_fact(rows, label, INK_GOLD, "not now, but earlier");
    else
        rows_fact(rows, label, INK_GREEN, warning.known ? "none seen" : "");
}

static void list_information(const struct service *menu, const struct service_view *view,
                             struct rows *rows)
{
    (void)menu;
    const struct facts *facts = view->facts;
    const struct system_facts *system = &facts->system;
    rows_fact(rows, "Gyrelift", INK_CYAN, system->version);
    rows_fact(rows, "Board", INK_CYAN, system->board);
    char memory[LINE_SIZE] = "";
    if (system->memory_mib)
        SPELL(memory, "%d MB", system->memory_mib);
    rows_fact(rows, "Memory", INK_CYAN, memory);
    rows_fact(rows, "Linux", INK_CYAN, system->linux_release);
    rows_fact(rows, "Kernels", INK_CYAN, system->kernels);
    rows_fact(rows, "Screen", INK_CYAN, system->display);
    rows_fact(rows, "Sound", INK_CYAN, system->sound);
    add_uptime(rows, system->uptime);
    rows_fact(rows, "Clock", INK_CYAN, system->clock);
    rows_fact(rows, "Clock trusted", system->clock_trusted ? INK_GREEN : INK_GOLD,
              system->clock_trusted ? "yes" : "no");
    add_temperature(rows, system);
    add_warning(rows, "Undervoltage", system->undervoltage);
    add_warning(rows, "Throttling", system->throttling);
    rows_fact(rows, "Store", *facts->store_fault ? INK_RED : INK_GREEN, facts->store_state);
    rows_paragraph(rows, INK_RED, facts->store_fault);
}

const struct page information_page = {"Information", FORM_SHEETS, .list = list_information};
