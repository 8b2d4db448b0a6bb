#include "cabinet/state.h"

#include "cabinet/scenes.h"
#include "game/act.h"
#include "game/game.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_HIGH_SCORE = 100000,
    AGE_WRAP = 1 << 30, /* a title may be left showing for years */
};

const char *cabinet_workshop_name(int index)
{
    return index < WORKSHOP_SCENES ? workshop_name(index) : NULL;
}

static void enter(struct cabinet_state *state, enum cabinet_mode mode)
{
    state->mode = mode;
    state->age = 0;
}

const struct stage *cabinet_stage(const struct cabinet *cabinet)
{
    return &cabinet->campaign.stages[gyre_max(cabinet->state.game.stage_number - 1, 0)];
}

bool cabinet_runs_game(const struct cabinet *cabinet)
{
    return cabinet->state.mode == CABINET_GAME;
}

uint32_t cabinet_stages_checksum(const struct cabinet *cabinet)
{
    return cabinet->campaign.checksum;
}

static void begin_game(struct cabinet *cabinet, struct opening opening)
{
    struct cabinet_state *state = &cabinet->state;
    struct game_setup setup = opening.game;
    setup.seed = gyre_random_next(&state->random);
    setup.width = state->width;
    setup.height = state->height;
    setup.lives = state->lives;
    setup.steering = state->steering;
    game_begin(&state->game, &cabinet->campaign.stages[opening.number - 1], &setup);
    enter(state, CABINET_GAME);
}

static void begin_workshop(struct cabinet_state *state, int scene)
{
    workshop_begin(&state->workshop, scene, gyre_random_next(&state->random));
    enter(state, CABINET_WORKSHOP);
}

int cabinet_create(const struct cabinet_setup *setup, const struct assets *assets,
                   struct cabinet **cabinet, struct gyre_error *error)
{
    if (setup->coins_per_credit < 1 || setup->lives < 1)
        return gyre_fail(error, -EINVAL, "a credit needs at least one coin and one life");
    struct cabinet *made = calloc(1, sizeof *made);
    if (!made)
        return gyre_fail(error, -ENOMEM, "out of memory");
    struct opening opening;
    int result = campaign_load(assets, &made->campaign, error);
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
        .high_score = FIRST_HIGH_SCORE,
        .random = {setup->seed},
    };
    if (opening.kind == OPENING_WORKSHOP) {
        begin_workshop(&made->state, opening.number);
    } else if (opening.kind == OPENING_GAME) {
        begin_game(made, opening);
        game_join(&made->state.game, cabinet_stage(made), 0);
    }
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

/* A credit is taken only when it buys a place in a flight. */
static void press_start(struct cabinet *cabinet, int seat)
{
    struct cabinet_state *state = &cabinet->state;
    bool idle = state->mode == CABINET_TITLE || state->mode == CABINET_GAME_OVER;
    if (!(idle || game_can_join(&state->game, seat)) || !credits_spend(&state->credits))
        return;
    if (idle)
        begin_game(cabinet, (struct opening){.kind = OPENING_GAME, .number = 1});
    game_join(&state->game, cabinet_stage(cabinet), seat);
}

static void play(struct cabinet *cabinet, const struct gyre_controls *controls)
{
    struct cabinet_state *state = &cabinet->state;
    game_tick(&state->game, cabinet_stage(cabinet), controls);
    for (int seat = 0; seat < GYRE_SEATS; seat++)
        if (state->game.players[seat].score > state->high_score)
            state->high_score = state->game.players[seat].score;
    if (state->game.finished || game_stranded(&state->game))
        enter(state, CABINET_GAME_OVER);
}

void cabinet_tick(struct cabinet *cabinet, const struct gyre_controls *controls)
{
    struct cabinet_state *state = &cabinet->state;
    unsigned pressed[GYRE_SEATS];
    int coins = 0, service_credits = 0;
    for (int seat = 0; seat < GYRE_SEATS; seat++) {
        pressed[seat] = controls->seats[seat].buttons & ~state->held[seat];
        state->held[seat] = controls->seats[seat].buttons;
        coins += controls->seats[seat].coins;
        service_credits += (pressed[seat] & GYRE_BUTTON_SERVICE) != 0;
    }
    credits_tick(&state->credits, coins, service_credits);
    state->age = (state->age + 1) % AGE_WRAP;
    if (state->mode == CABINET_WORKSHOP) {
        workshop_tick(&state->workshop, controls);
        return;
    }
    for (int seat = 0; seat < GYRE_SEATS; seat++)
        if (pressed[seat] & GYRE_BUTTON_START)
            press_start(cabinet, seat);
    if (state->mode == CABINET_GAME)
        play(cabinet, controls);
    else if (state->mode == CABINET_GAME_OVER && state->age == GAME_OVER_TICKS)
        enter(state, CABINET_TITLE);
}

static void report_workshop(const struct workshop *workshop, struct cabinet_report *report)
{
    struct subjects subjects = workshop_subjects(workshop);
    report->phase = "workshop";
    report->player_count = subjects.count;
    for (int i = 0; i < subjects.count; i++) {
        const struct subject *subject = &subjects.each[i];
        report->players[i] = (struct player_report){.playing = true,
                                                    .x = subject->at.x,
                                                    .y = subject->at.y,
                                                    .angle = subject->angle,
                                                    .frame = subject->frame,
                                                    .score = subject->score};
    }
}

struct cabinet_report cabinet_report(const struct cabinet *cabinet)
{
    const struct game *game = &cabinet->state.game;
    struct cabinet_report report = {.phase = "attract", .credits = cabinet->state.credits.count};
    if (cabinet->state.mode == CABINET_WORKSHOP)
        report_workshop(&cabinet->state.workshop, &report);
    if (cabinet->state.mode != CABINET_GAME && cabinet->state.mode != CABINET_GAME_OVER)
        return report;

    const struct act *act = acts[game->phase];
    report.phase = cabinet->state.mode == CABINET_GAME ? act->name : "gameover";
    report.stage = game->stage_number;
    for (int seat = 0; seat < GYRE_SEATS; seat++) {
        const struct player *player = &game->players[seat];
        if (player->phase == PLAYER_ABSENT)
            continue;
        struct gyre_vec at = act->place ? act->place(game, seat) : player->at;
        report.player_count = seat + 1;
        report.players[seat] = (struct player_report){
            .playing = player->lives > 0,
            .x = at.x,
            .y = at.y,
            .angle = player->heading,
            .frame = gyre_angle_heading(player->heading, HEADINGS),
            .score = player->score,
            .lives = player->lives,
        };
    }
    return report;
}

_Static_assert(_Alignof(struct cabinet_state) == sizeof(uint32_t),
               "the state is hashed as 32-bit words, so it can hold nothing wider");

uint64_t cabinet_hash(const struct cabinet *cabinet)
{
    const unsigned char *bytes = (const unsigned char *)&cabinet->state;
    uint64_t hash = 0;
    /* Each step is reversible, so a change to one word always changes the result. */
    for (size_t offset = 0; offset < sizeof cabinet->state; offset += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, bytes + offset, sizeof word);
        hash = (hash ^ word ^ hash >> 32) * 0x9e3779b97f4a7c15U;
    }
    return hash;
}
