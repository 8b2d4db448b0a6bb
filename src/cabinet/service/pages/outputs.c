/* The output test. */
#include "cabinet/service/pages/question.h"
#include "cabinet/service/pages/values.h"

static const struct wording {
    const char *label, *help;
} wordings[SERVICE_OUTPUTS] = {
    [SERVICE_METER] = {"Coin meter 1", "Clicks it once. The books do not count that."},
    {"Coin meter 2", "Clicks it once. The books do not count that."},
    [SERVICE_LAMP] = {"Start lamp 1", "Blinks it."},
    {"Start lamp 2", "Blinks it."},
    [SERVICE_LOCKOUT] = {"Coin lockout", "Works its coil on and off."},
    [SERVICE_RUMBLE] = {"Gamepad 1", "Shakes player 1's gamepads."},
    {"Gamepad 2", "Shakes player 2's gamepads."},
};

static void test_output(const struct visit *visit, int output)
{
    make_wish(visit, WISH_TEST_OUTPUT, output);
    play_sample(visit, CUE_CONFIRM);
}

static void list_outputs(const struct service *menu, const struct service_view *view,
                         struct rows *rows)
{
    for (int output = 0; output < SERVICE_OUTPUTS; output++) {
        const struct output_facts *state = &view->facts->outputs[output];
        struct row *row =
            rows_item(rows, wordings[output].label, wordings[output].help, test_output, output);
        SPELL(row->value, *state->fault ? "faulty" : state->found ? "found" : "not found");
        row->value_ink = *state->fault ? INK_RED : state->found ? INK_GREEN : INK_DIM;
        if (*state->fault) {
            SPELL(row->help, "%s", state->fault);
            row->help_ink = INK_RED;
        } else if (!state->found) {
            SPELL(row->help, output >= SERVICE_RUMBLE
                                 ? "This player has no gamepad that rumbles."
                                 : "No LED has its name. See [outputs] in the settings file.");
        }
    }
    rows_section(rows, menu, view->facts);
    rows_question(rows, view->facts, ASK_PUT_BACK);
    rows_back(rows, "Back", "");
}

const struct page outputs_page = {"Output test", FORM_LIST, list_outputs, .section = "outputs."};
