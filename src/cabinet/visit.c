#include "cabinet/visit.h"

#include "cabinet/attract.h"
#include "cabinet/session.h"

void visit_begin(struct cabinet_state *state, enum service_door door)
{
    struct visit *visit = &state->visit;
    if (!visit->door) {
        /* A run of one workshop scene has neither the menu's art nor anything to return to. */
        if (state->mode == CABINET_WORKSHOP)
            return;
        *visit = (struct visit){.door = door, .held_mode = state->mode, .held_age = state->age};
    } else if (door == DOOR_ORDER) {
        visit->door = door;
    }
    cabinet_enter(state, CABINET_SERVICE);
}

void visit_show_workshop(struct cabinet_state *state, int scene)
{
    if (!state->visit.door)
        return;
    cabinet_begin_workshop(state, scene);
    state->visit.knocks[0] = state->visit.knocks[1] = 0;
}

void visit_end(struct cabinet *cabinet)
{
    struct cabinet_state *state = &cabinet->state;
    struct visit visit = state->visit;
    if (!visit.door)
        return;
    state->visit = (struct visit){.door = DOOR_SHUT};
    state->mode = visit.held_mode;
    state->age = visit.held_age;
    if (cabinet_attracting(state)) {
        state->curtain = 0;
        attract_enter(cabinet, CABINET_TITLE);
    } else if (state->mode == CABINET_GAME) {
        state->visit.resume = RESUME_TICKS;
    }
    session_restart_countdowns(state);
}

static bool holds_stick_door(const struct gyre_seat *seat)
{
    enum { NEARLY_STRAIGHT = GYRE_FIX(0.8) };
    return (seat->buttons & ~GYRE_BUTTON_DOWN) == (GYRE_BUTTON_FIRE | GYRE_BUTTON_GYRE) &&
           gyre_seat_direction(seat).y >= NEARLY_STRAIGHT;
}

void visit_watch(struct cabinet_state *state, const struct panel_input *input)
{
    if (state->mode == CABINET_SERVICE)
        return;
    bool in_scene = state->visit.door;
    bool stick_allowed =
        cabinet_attracting(state) && (state->credits.coinage.free_play || state->has_pin);
    for (int seat = 0; seat < GYRE_SEATS && state->mode != CABINET_SERVICE; seat++) {
        const struct gyre_seat *controls = &input->controls->seats[seat];
        bool knocking = in_scene ? (controls->buttons & GYRE_BUTTON_START) != 0
                                 : stick_allowed && holds_stick_door(controls);
        int *knock = &state->visit.knocks[seat];
        *knock = knocking ? *knock + 1 : 0;
        if (input->pressed[seat] & GYRE_BUTTON_TEST)
            visit_begin(state, DOOR_TEST_SWITCH);
        else if (*knock == (in_scene ? WORKSHOP_EXIT_TICKS : STICK_DOOR_TICKS))
            visit_begin(state, DOOR_STICK);
    }
}

bool visit_count_down(struct cabinet_state *state)
{
    if (!state->visit.resume)
        return false;
    if (state->visit.resume-- % SECONDS(1) == 0)
        cabinet_cue(state, CUE_COUNTDOWN);
    return true;
}
