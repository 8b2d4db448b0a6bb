/* What is wrong with the machine, and why a wish failed. */
#include "cabinet/service/pages/faults.h"

enum { OWN_FAULTS = BOOK_CHUTES + SERVICE_OUTPUTS + 4 };

struct faults {
    int count;
    const char *texts[OWN_FAULTS + FACTS_MAX_FAULTS];
};

static void add(struct faults *faults, bool present, const char *text)
{
    if (present && *text)
        faults->texts[faults->count++] = text;
}

static void add_power_faults(struct faults *faults, const struct system_facts *system)
{
    const struct warning_facts *volts = &system->undervoltage;
    add(faults, volts->now, "Undervoltage now. Fit a stronger power supply, or a thicker cable.");
    add(faults, volts->since_boot && !volts->now,
        "There has been undervoltage. Fit a stronger power supply, or a thicker cable.");
    add(faults, system->throttling.now,
        "The processor is being slowed. Check the power supply and the cooling.");
}

static struct faults faults_of(const struct service_view *view)
{
    static const char *const jams[BOOK_CHUTES] = {
        "Chute 1 is jammed. Free its switch, or check whether it is normally closed.",
        "Chute 2 is jammed. Free its switch, or check whether it is normally closed.",
    };
    const struct facts *facts = view->facts;
    struct faults faults = {0};
    for (int chute = 0; chute < BOOK_CHUTES; chute++)
        add(&faults, view->wires->chutes[chute].jammed, jams[chute]);
    add(&faults, true, facts->store_fault);
    add_power_faults(&faults, &facts->system);
    for (int output = 0; output < SERVICE_OUTPUTS; output++)
        add(&faults, true, facts->outputs[output].fault);
    for (int i = 0; i < gyre_min(facts->fault_count, FACTS_MAX_FAULTS); i++)
        add(&faults, true, facts->faults[i]);
    return faults;
}

static int untold_faults(const struct facts *facts)
{
    return gyre_max(facts->fault_count - FACTS_MAX_FAULTS, 0);
}

void rows_faults(struct rows *rows, const struct service_view *view)
{
    struct faults faults = faults_of(view);
    struct row *row =
        rows_link(rows, PAGE_FAULTS, faults.count ? faults.texts[0] : "Nothing is wrong.");
    if (faults.count) {
        SPELL(row->value, "%d", faults.count + untold_faults(view->facts));
        row->ink = row->value_ink = row->help_ink = INK_RED;
        row->alarming = true;
    } else {
        SPELL(row->value, "none");
        row->value_ink = INK_GREEN;
    }
}

static void list_faults(const struct service *menu, const struct service_view *view,
                        struct rows *rows)
{
    enum { HEADING_AND_START = 3 };
    (void)menu;
    struct faults faults = faults_of(view);
    int untold = untold_faults(view->facts);
    if (!faults.count)
        rows_paragraph(rows, INK_GREEN, "Nothing is wrong.");
    for (int i = 0; i < faults.count; i++) {
        rows_make_room(rows, HEADING_AND_START);
        struct row *heading = rows_heading(rows, "");
        SPELL(heading->label, "Fault %d of %d", i + 1, faults.count + untold);
        heading->ink = INK_RED;
        rows_paragraph(rows, INK_WHITE, faults.texts[i]);
    }
    if (untold) {
        rows_make_room(rows, 1);
        rows_paragraph(rows, INK_GOLD, "The rest are in the journal.");
    }
}

const struct page faults_page = {"Faults", FORM_SHEETS, .list = list_faults};

static void list_refusal(const struct service *menu, const struct service_view *view,
                         struct rows *rows)
{
    (void)menu;
    rows_paragraph(rows, INK_RED, view->facts->refusal);
}

const struct page refusal_page = {"That failed", FORM_SHEETS, .list = list_refusal};
