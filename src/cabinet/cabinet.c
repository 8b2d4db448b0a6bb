#include "cabinet/state.h"

#include "game/enemies/table.h"
#include "game/game.h"
#include "support/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_HIGH_SCORE = 100000,
    AGE_WRAP = 1 << 30, /* a title may be left showing for years */
};

enum scene {
    SCENE_ATTRACT,
    SCENE_STAGE,
    SCENE_FLIGHT,
    SCENE_FIRST_ENEMY,
    SCENE_FIRST_WORKSHOP = SCENE_FIRST_ENEMY + ENEMY_KINDS,
    SCENE_COUNT = SCENE_FIRST_WORKSHOP + WORKSHOP_SCENES,
};

/* Returns an enum scene, to which an enemy adds its kind and a workshop scene its number. */
static int find_scene(const char *name, struct gyre_error *error)
{
    const char *names[SCENE_COUNT + 1] = {"attract", "stage1", "stage1:flight"};
    char enemy_scenes[ENEMY_KINDS][32];
    for (int kind = 0; kind < ENEMY_KINDS; kind++) {
        snprintf(enemy_scenes[kind], sizeof enemy_scenes[kind], "enemy:%s",
                 enemy_types[kind]->name);
        names[SCENE_FIRST_ENEMY + kind] = enemy_scenes[kind];
    }
    for (int scene = 0; scene < WORKSHOP_SCENES; scene++)
        names[SCENE_FIRST_WORKSHOP + scene] = workshop_name(scene);
    return parse_choice(name, "a scene", names, error);
}

int cabinet_check_scene(const char *scene, struct gyre_error *error)
{
    return gyre_min(find_scene(scene, error), 0);
}

const char *cabinet_workshop_name(int index)
{
    return index < WORKSHOP_SCENES ? workshop_name(index) : NULL;
}

static void enter(struct cabinet_state *state, enum cabinet_mode mode)
{
    state->mode = mode;
    state->age = 0;
}

static void begin_game(struct cabinet *cabinet, int scene)
{
    struct cabinet_state *state = &cabinet->state;
    struct game_setup setup = {
        .seed = gyre_random_next(&state->random),
        .width = state->width,
        .height = state->height,
        .lives = state->lives,
        .drill = scene >= SCENE_FIRST_ENEMY,
        .drill_kind = (enum enemy_kind)gyre_max(scene - SCENE_FIRST_ENEMY, 0),
    };
    game_begin(&state->game, &cabinet->stage, &setup);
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
    int scene = find_scene(setup->scene, error);
    if (scene < 0)
        return scene;
    if (setup->coins_per_credit < 1 || setup->lives < 1)
        return gyre_fail(error, -EINVAL, "a credit needs at least one coin and one life");
    struct cabinet *made = calloc(1, sizeof *made);
    if (!made)
        return gyre_fail(error, -ENOMEM, "out of memory");
    int result = stage_load(assets, "stages/atoll.stage", &made->stage, error);
    if (result < 0) {
        free(made);
        return result;
    }
    made->state = (struct cabinet_state){
        .width = setup->width,
        .height = setup->height,
        .lives = setup->lives,
        .credits = {.coins_per_credit = setup->coins_per_credit, .free_play = setup->free_play},
        .high_score = FIRST_HIGH_SCORE,
        .random = {setup->seed},
    };
    if (scene >= SCENE_FIRST_WORKSHOP) {
        begin_workshop(&made->state, scene - SCENE_FIRST_WORKSHOP);
    } else if (scene != SCENE_ATTRACT) {
        begin_game(made, scene);
        game_join(&made->state.game, 0);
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
    bool idle = state->mode == CABINET_TITLE || state->game.phase == GAME_OVER;
    if (!(idle || game_can_join(&state->game, seat)) || !credits_spend(&state->credits))
        return;
    if (idle)
        begin_game(cabinet, SCENE_STAGE);
    game_join(&state->game, seat);
}

static void play(struct cabinet *cabinet, const struct gyre_controls *controls)
{
    struct cabinet_state *state = &cabinet->state;
    game_tick(&state->game, &cabinet->stage, controls);
    for (int seat = 0; seat < GYRE_SEATS; seat++)
        if (state->game.players[seat].score > state->high_score)
            state->high_score = state->game.players[seat].score;
    if (game_finished(&state->game))
        enter(state, CABINET_TITLE);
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
    static const char *const phases[] = {
        [GAME_FLIGHT] = "flight", [GAME_TALLY] = "tally", [GAME_OVER] = "gameover"};
    const struct game *game = &cabinet->state.game;
    struct cabinet_report report = {.phase = "attract", .credits = cabinet->state.credits.count};
    if (cabinet->state.mode == CABINET_WORKSHOP)
        report_workshop(&cabinet->state.workshop, &report);
    if (cabinet->state.mode != CABINET_GAME)
        return report;

    report.phase = phases[game->phase];
    report.stage = game->stage_number;
    for (int seat = 0; seat < GYRE_SEATS; seat++) {
        const struct player *player = &game->players[seat];
        if (player->phase == PLAYER_ABSENT)
            continue;
        report.player_count = seat + 1;
        report.players[seat] = (struct player_report){
            .playing = player->lives > 0,
            .x = player->at.x,
            .y = player->at.y,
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
