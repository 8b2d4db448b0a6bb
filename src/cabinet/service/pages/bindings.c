/* Binding a control by pressing its key. */
#include "cabinet/service/pages/question.h"

enum {
    WAITING_TICKS = 5 * SECOND,
    OUTCOME_TICKS = SECOND * 3 / 4,
    REFUSAL_TICKS = 3 * SECOND,
    /* The controls are numbered here: each seat's up to start, the coins, test and service. */
    PLAYER_CONTROLS = 8,
    FIRST_COIN = GYRE_SEATS * PLAYER_CONTROLS,
    FIRST_SWITCH = FIRST_COIN + BOOK_CHUTES,
    BINDABLES = FIRST_SWITCH + GYRE_BUTTONS - PLAYER_CONTROLS,
};
_Static_assert(1 << PLAYER_CONTROLS == GYRE_BUTTON_TEST, "the cabinet's switches come last");

struct bindable {
    int seat, control;
    char name[LINE_SIZE];
};

static struct bindable bindable(int number)
{
    struct bindable it = {number / PLAYER_CONTROLS, number % PLAYER_CONTROLS, ""};
    if (number < FIRST_COIN) {
        SPELL(it.name, "P%d %s", it.seat + 1, gyre_button_names[it.control]);
    } else if (number < FIRST_SWITCH) {
        it = (struct bindable){number - FIRST_COIN, SERVICE_CONTROL_COIN, ""};
        SPELL(it.name, "Coin %d", it.seat + 1);
    } else {
        it = (struct bindable){0, PLAYER_CONTROLS + number - FIRST_SWITCH, ""};
        SPELL(it.name, "%s", gyre_button_names[it.control]);
    }
    return it;
}

static void ask_for_key(const struct visit *visit, int number, int last)
{
    struct bindable it = bindable(number);
    visit->menu->binding = (struct binding_wait){visit->view->wires->bind.request, last, 0};
    open_page(visit, PAGE_BINDING, number);
    make_wish(visit, WISH_BIND, it.control)->seat = it.seat;
}

static void bind_one(const struct visit *visit, int number)
{
    ask_for_key(visit, number, number);
}

static void bind_seat(const struct visit *visit, int seat)
{
    ask_for_key(visit, seat * PLAYER_CONTROLS, (seat + 1) * PLAYER_CONTROLS - 1);
}

static void list_bindings(const struct service *menu, const struct service_view *view,
                          struct rows *rows)
{
    (void)menu;
    for (int seat = 0; seat < GYRE_SEATS; seat++)
        rows_item(rows, seat ? "All of player 2" : "All of player 1",
                  "Asks for the stick and each button in turn.", bind_seat, seat);
    for (int number = 0; number < BINDABLES; number++) {
        struct bindable it = bindable(number);
        const char *keys = view->facts->bound_keys[it.seat][it.control];
        struct row *row = rows_item(rows, it.name, "", bind_one, number);
        char names[FACT_SIZE];
        SPELL(names, "%s", *keys ? keys : "none");
        take_line(names, rows->columns - (int)sizeof "P1 start", row->value);
        row->value_ink = *keys ? INK_CYAN : INK_DIM;
        SPELL(row->help, "Choose it, then press its key. Now: %s", names);
    }
    rows_question(rows, view->facts, ASK_RESET_BINDINGS);
    rows_back(rows, "Back", "");
}

const struct page bindings_page = {"Bindings", FORM_LIST, .list = list_bindings};

static bool answered(const struct service *menu, const struct bind_facts *bind)
{
    return bind->request != menu->binding.request_before && (bind->done || bind->refused);
}

/* No key works this page, since any may be the one to bind. */
static void tick_binding(const struct visit *visit)
{
    struct binding_wait *wait = &visit->menu->binding;
    const struct bind_facts *bind = &visit->view->wires->bind;
    int number = top_page(visit)->subject;
    if (!answered(visit->menu, bind)) {
        if (top_page(visit)->age >= WAITING_TICKS)
            close_page(visit);
        return;
    }
    visit->menu->idle = 0;
    if (wait->answered++ == 0)
        play_sample(visit, bind->done ? CUE_CONFIRM : CUE_PENALTY);
    if (wait->answered < (bind->done ? OUTCOME_TICKS : REFUSAL_TICKS))
        return;
    close_page(visit);
    if (bind->done && number < wait->last)
        ask_for_key(visit, number + 1, wait->last);
}

static void stop_waiting(const struct visit *visit)
{
    if (!visit->menu->binding.answered)
        make_wish(visit, WISH_CANCEL_BIND, 0);
}

static void list_binding(const struct service *menu, const struct service_view *view,
                         struct rows *rows)
{
    const struct open_page *page = shown_page(menu);
    const struct bind_facts *bind = &view->wires->bind;
    struct bindable it = bindable(page->subject);
    SPELL(rows->banner[0], "Press the key for %s", it.name);
    if (answered(menu, bind)) {
        rows_paragraph(rows, bind->done ? INK_GREEN : INK_RED, bind->outcome);
        return;
    }
    rows_countdown(rows, "Time left", WAITING_TICKS - page->age, WAITING_TICKS);
    const char *keys = view->facts->bound_keys[it.seat][it.control];
    rows_add(rows, "");
    rows_fact(rows, "Until now", INK_CYAN, *keys ? keys : "none");
}

const struct page binding_page = {"Bind",
                                  FORM_OWN,
                                  list_binding,
                                  "Press nothing to go back",
                                  .tick = tick_binding,
                                  .leave = stop_waiting};
