#include "cabinet/state.h"

#include "cabinet/attract.h"
#include "cabinet/scenes.h"
#include "cabinet/session.h"

#include <errno.h>
#include <stdlib.h>

/* A title may be left showing for years. */
enum { AGE_WRAP = 1 << 30 };

const char *cabinet_workshop_name(int index)
{
    return index < WORKSHOP_SCENES ? workshop_name(index) : NULL;
}

uint32_t cabinet_stages_checksum(const struct cabinet *cabinet)
{
    return cabinet->campaign.checksum;
}

static void begin_workshop(struct cabinet_state *state, int scene)
{
    workshop_begin(&state->workshop, scene, gyre_random_next(&state->random));
    cabinet_enter(state, CABINET_WORKSHOP);
}

int cabinet_create(const struct cabinet_setup *setup, const struct assets *assets,
                   struct cabinet **cabinet, struct gyre_error *error)
{
    if (setup->coins_per_credit < 1 || setup->lives < 1)
        return gyre_fail(error, -EINVAL, "a credit needs at least one coin and one life");
    struct cabinet *made = calloc(1, sizeof *made);
    if (!made)
        return gyre_fail(error, -ENOMEM, "out of memory");
    struct opening opening = {0};
    int result = campaign_load(assets, &made->campaign, error);
    if (result == 0)
        result = lesson_load(assets, &made->lesson_stage, error);
    if (result == 0 && scene_find(&made->campaign, setup->scene, &opening, error) < 0)
        result = -ESRCH;
    if (result < 0) {
        free(made);
        return result;
    }
    made->state = (struct cabinet_state){
        .width = setup->width,
        .height = setup->height,
        .lives = setup->lives,
        .steering = setup->classic_steering ? STEERING_CLASSIC : STEERING_DIRECT,
        .credits = {.coins_per_credit = setup->coins_per_credit, .free_play = setup->free_play},
        .table = score_table_factory(),
        .random = {setup->seed},
        .demo_random = {gyre_scramble(setup->seed)},
        .game.camera = {.width = setup->width, .height = setup->height},
    };
    made->state.high_score = made->state.table.rows[0].score;
    if (opening.kind == OPENING_WORKSHOP)
        begin_workshop(&made->state, opening.number);
    else if (opening.kind == OPENING_GAME)
        session_begin(made, opening.number, opening.game, 0);
    else
        attract_enter(made, CABINET_TITLE);
    *cabinet = made;
    return 0;
}

void cabinet_destroy(struct cabinet *cabinet)
{
    free(cabinet);
}

struct shape_size cabinet_canvas_size(const struct cabinet *cabinet)
{
    const struct cabinet_state *state = &cabinet->state;
    if (state->mode != CABINET_WORKSHOP)
        return (struct shape_size){state->width, state->height};
    return (struct shape_size){workshop_width(state->workshop.scene),
                               workshop_height(state->workshop.scene)};
}

static struct panel_input read_panel(struct cabinet_state *state,
                                     const struct gyre_controls *controls)
{
    struct panel_input input = {.controls = controls};
    int coins = 0, service_credits = 0, before = state->credits.count;
    for (int seat = 0; seat < GYRE_SEATS; seat++) {
        input.pressed[seat] = controls->seats[seat].buttons & ~state->held[seat];
        state->held[seat] = controls->seats[seat].buttons;
        coins += controls->seats[seat].coins;
        service_credits += (input.pressed[seat] & GYRE_BUTTON_SERVICE) != 0;
    }
    credits_tick(&state->credits, coins, service_credits);
    input.paid = coins || service_credits;
    if (input.paid)
        cabinet_cue(state, state->credits.count > before ? CUE_CREDIT : CUE_COIN);
    return input;
}

void cabinet_tick(struct cabinet *cabinet, const struct gyre_controls *controls)
{
    struct cabinet_state *state = &cabinet->state;
    state->cues = (struct cues){0};
    state->game_ran = false;
    state->age = (state->age + 1) % AGE_WRAP;
    struct panel_input input = read_panel(state, controls);
    if (state->mode == CABINET_WORKSHOP) {
        workshop_tick(&state->workshop, controls);
        return;
    }
    for (int seat = 0; seat < GYRE_SEATS; seat++)
        if (input.pressed[seat] & GYRE_BUTTON_START)
            session_press_start(cabinet, seat);
    if (cabinet_attracting(state))
        attract_tick(cabinet, &input);
    else
        session_tick(cabinet, &input);
}
