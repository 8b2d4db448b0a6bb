/* The autopilot has only what a player has. How well it plays is for `make balance` to say. */
#include "game/campaign.h"
#include "game/game.h"
#include "game/pilot/pilot.h"
#include "game/pool.h"
#include "harness/harness.h"

enum {
    STICK = GYRE_BUTTON_UP | GYRE_BUTTON_DOWN | GYRE_BUTTON_LEFT | GYRE_BUTTON_RIGHT,
    BUTTONS = GYRE_BUTTON_FIRE | GYRE_BUTTON_GYRE | GYRE_BUTTON_BOMB,
    ACTS = 5,
};

static const enum game_phase phases[ACTS] = {GAME_FLIGHT, GAME_BOSS, GAME_RAID, GAME_STORM,
                                             GAME_GALLERY};

static struct campaign campaign;
static const struct stage *stage;
static struct game game;

static void begin(enum game_phase phase, uint32_t seed)
{
    struct gyre_error error;
    require(campaign_load(harness_assets(), &campaign, &error) == 0, "%s", error.message);
    stage = &campaign.stages[phase == GAME_STORM];
    game_begin(&game, stage,
               &(struct game_setup){
                   .seed = seed, .width = 480, .height = 360, .lives = 9, .first_phase = phase});
    game_join(&game, stage, 0);
}

static struct gyre_seat play_tick(struct pilot *pilot)
{
    struct gyre_controls controls = {{pilot_tick(pilot, &game, stage)}};
    game_tick(&game, stage, &controls);
    return controls.seats[0];
}

/* Changes what the picture does not show: chance, timers, health, and all that is far off. */
static void hide_from(struct game *seen, struct gyre_random *random)
{
    seen->random.state = gyre_random_next(random);
    seen->heat = gyre_random_between(random, 0, FULL_HEAT);
    foreach (enemy, seen->enemies) {
        enemy->reload = gyre_random_between(random, 1, 500);
        enemy->health += gyre_random_between(random, 1, 3);
        enemy->station.x = gyre_random_between(random, 0, GYRE_FIX(400));
        enemy->live = camera_sees(&seen->camera, enemy->at, 0);
    }
    for (int i = 0; i < MAX_SURVIVORS; i++)
        if (seen->survivors[i].phase == SURVIVOR_WAITING &&
            !camera_sees(&seen->camera, seen->survivors[i].at, 0))
            seen->survivors[i].phase = SURVIVOR_GONE;
    foreach (helipad, seen->helipads)
        helipad->live = camera_sees(&seen->camera, helipad->at, 0);
    foreach (bullet, seen->bullets)
        bullet->live = camera_sees(&seen->camera, bullet->at, 0);
}

LOOP_TEST(it_plays_the_same_whatever_is_hidden_from_a_player, ACTS *SKILLS)
{
    static struct game seen;
    begin(phases[_i / SKILLS], _i);
    struct pilot pilot = pilot_create(_i % SKILLS, 0, _i), blinkered = pilot;
    struct gyre_random random = {_i};
    unsigned used = 0;
    for (int tick = 0; tick < SECONDS(18); tick++) {
        seen = game;
        hide_from(&seen, &random);
        struct gyre_seat blind = pilot_tick(&blinkered, &seen, stage), seat = play_tick(&pilot);
        require(seat.buttons == blind.buttons, "it peeked at tick %d", tick);
        require(!(seat.buttons & ~(STICK | BUTTONS)) && !seat.coins && !seat.stick_x, "%x",
                seat.buttons);
        used |= seat.buttons;
    }
    ck_assert(used & STICK && used & GYRE_BUTTON_FIRE);
    ck_assert(_i % SKILLS == SKILL_NOVICE || game.players[0].score > 0);
}

LOOP_TEST(what_it_sees_takes_its_reaction_time_to_reach_the_controls, SKILLS)
{
    static const int milliseconds[SKILLS] = {[SKILL_NOVICE] = 250, [SKILL_EXPERT] = 100};
    static struct game threatened;
    begin(GAME_FLIGHT, 1);
    struct pilot pilot = pilot_create(_i, 0, 1);
    int quickest = SECONDS(1);
    for (int moment = 0; moment < SECONDS(6); moment++) {
        play_tick(&pilot);
        threatened = game;
        threatened.players[0].safety = 0;
        for (int i = 0; i < 8; i++)
            threatened.bullets[i] =
                (struct bullet){.live = true,
                                .at = gyre_vec_add(game.players[0].at,
                                                   gyre_vec_polar(i * GYRE_FIX(45), GYRE_FIX(30)))};
        struct pilot calm = pilot, alarmed = pilot;
        for (int tick = 0; tick < quickest; tick++)
            if (pilot_tick(&calm, &game, stage).buttons !=
                pilot_tick(&alarmed, &threatened, stage).buttons)
                quickest = tick;
    }
    ck_assert_int_eq(quickest * 1000 / GYRE_TICKS_PER_SECOND, milliseconds[_i]);
}

LOOP_TEST(it_does_without_a_forbidden_button, 2)
{
    unsigned forbidden = _i ? GYRE_BUTTON_FIRE : GYRE_BUTTON_GYRE, used = 0;
    begin(GAME_FLIGHT, 2);
    struct pilot pilot = pilot_create(SKILL_EXPERT, 0, 2);
    pilot.forbidden = forbidden;
    for (int tick = 0; tick < SECONDS(15); tick++)
        used |= play_tick(&pilot).buttons;
    ck_assert_uint_eq(used & (GYRE_BUTTON_FIRE | GYRE_BUTTON_GYRE),
                      (GYRE_BUTTON_FIRE | GYRE_BUTTON_GYRE) & ~forbidden);
    ck_assert_uint_gt(game.players[0].score, 0);
}
