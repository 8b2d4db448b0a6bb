#include "rig.h"

#include "game/enemy.h"
#include "game/ring.h"

struct campaign campaign;
struct game game;
struct stage *const stage = &campaign.stages[0];
struct boss_plan *const plan = &campaign.stages[0].boss;
struct boss *const boss = &game.boss;
struct player *const one = &game.players[0];

void begin(int canvas)
{
    static const int sizes[CANVASES][2] = {{640, 360}, {480, 360}, {360, 640}, {360, 480}};
    struct gyre_error error;
    require(campaign_load(harness_assets(), &campaign, &error) == 0, "%s", error.message);
    game_begin(&game, stage,
               &(struct game_setup){.seed = 1,
                                    .width = sizes[canvas][0],
                                    .height = sizes[canvas][1],
                                    .lives = MAX_LIVES,
                                    .first_phase = GAME_BOSS});
    game_join(&game, stage, 0);
}

void begin_fight(void)
{
    begin(0);
    while (boss->scene == BOSS_COMING)
        run(1, 0);
    run(1, 0);
}

void run(int ticks, unsigned buttons)
{
    while (ticks--) {
        one->safety = 2;
        game_tick(&game, stage, &(struct gyre_controls){{{.buttons = buttons}}});
    }
}

struct enemy *weak_point(void)
{
    return part_enemy(&game, plan, plan->weak_point);
}

void await_weak_point(void)
{
    while (!weak_point()) {
        require(boss->fighting, "the weak point never woke");
        run(1, 0);
    }
}

void circle(const struct enemy *enemy)
{
    one->at = gyre_ahead(enemy->at, GYRE_QUARTER_TURN, MIN_RING_RADIUS + GYRE_FIX(20));
    one->heading = 3 * GYRE_QUARTER_TURN;
    one->charge = FULL_CHARGE;
    run(game.hit_stop + 1, 0);
    run(1, GYRE_BUTTON_GYRE);
    require(one->phase == PLAYER_ORBITING, "the tap began no lap");
    while (one->phase == PLAYER_ORBITING)
        run(1, 0);
}

void win_phase(void)
{
    await_weak_point();
    enemy_destroy(&game, weak_point());
    run(game.hit_stop + 1, 0);
}
