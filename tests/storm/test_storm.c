/* The storm arena's rules. */
#include "game/campaign.h"
#include "game/enemy.h"
#include "game/game.h"
#include "game/pilot/pilot.h"
#include "game/player.h"
#include "game/pool.h"
#include "game/storm/mine.h"
#include "harness/harness.h"

enum { FIRE = GYRE_BUTTON_FIRE, GYRE = GYRE_BUTTON_GYRE, FOR_EVER = SECONDS(600) };

static struct campaign campaign;
static struct stage *const stage = &campaign.stages[1];
static struct game game;
static struct player *const one = &game.players[0];

static struct gyre_vec point(int x, int y)
{
    return (struct gyre_vec){gyre_from_int(x), gyre_from_int(y)};
}

/* The seed also picks the canvas and the steering. */
static void begin(int seed)
{
    static const int sides[][2] = {{640, 360}, {480, 360}, {360, 640}, {360, 480}};
    struct gyre_error error;
    require(campaign_load(harness_assets(), &campaign, &error) == 0, "%s", error.message);
    game_begin(&game, stage,
               &(struct game_setup){.seed = seed,
                                    .width = sides[seed % 4][0],
                                    .height = sides[seed % 4][1],
                                    .lives = 3,
                                    .steering = seed / 4 % 2,
                                    .first_phase = GAME_STORM});
    game_join(&game, stage, 0);
}

static void run(int ticks, unsigned buttons)
{
    while (ticks--)
        game_tick(&game, stage, &(struct gyre_controls){{{.buttons = buttons}}});
}

/* An empty arena of 640x360 whose briefing never ends, with the craft facing up. */
static void calm(int x, int y)
{
    begin(0);
    memset(game.survivors, 0, sizeof game.survivors);
    game.storm.age = STORM_BRIEFING_TICKS;
    one->at = point(x, y);
    one->safety = 0;
}

static struct enemy *moor(enum mine_size size, int x, int y)
{
    return mine_add(&game, (struct mine_order){.size = size}, point(x, y), 0);
}

static int count_mines(enum mine_size size)
{
    int count = 0;
    foreach (mine, game.enemies)
        count += mine_size_of(mine) == size;
    return count;
}

TEST(a_craft_drifts_far_and_round_the_edge)
{
    calm(600, 100);
    one->velocity.x = GYRE_FIX(3);
    run(SECONDS(6), 0);
    ck_assert_int_eq(gyre_round(one->at.x), 600 + 104 - 640);
}

TEST(a_mine_across_an_edge_rams)
{
    calm(3, 100);
    moor(MINE_LARGE, 635, 100);
    run(1, 0);
    ck_assert_int_eq(one->lives, 2);
}

TEST(shots_across_an_edge_split_a_mine_down_to_nothing)
{
    calm(320, 40);
    moor(MINE_LARGE, 320, 260);
    while (count_mines(MINE_LARGE) && game.clock < SECONDS(2))
        run(1, FIRE);
    ck_assert_int_eq(count_mines(MINE_MEDIUM), 2);
    run(SECONDS(4), FIRE);
    ck_assert_int_eq(mines_weight(&game), 0);
    ck_assert_int_eq(one->tally.kills, 1 + 2 + 4);
    run(SECONDS(1), 0);
    ck_assert_ptr_eq(pool_vacancy(game.shots), game.shots);
}

TEST(a_ring_across_a_corner_takes_mines_whole_on_every_side)
{
    calm(10, 80);
    moor(MINE_LARGE, 10, 350);
    moor(MINE_LARGE, 600, 20);
    moor(MINE_MEDIUM, 610, 320);
    moor(MINE_SMALL, 300, 200);
    game.survivors[0] = (struct survivor){.phase = SURVIVOR_WAITING,
                                          .world = camera_to_world(&game.camera, point(60, 330))};
    run(1, 0);
    ck_assert_int_eq(one->marker.radius, GYRE_FIX(90));
    run(SECONDS(4), GYRE);
    ck_assert_int_eq(one->ring.multiplier, 4);
    ck_assert_int_eq(mines_weight(&game), 1);
    ck_assert(one->passengers == 1 && one->lives == 3);
}

TEST(a_bomb_splits_a_mine_only_once)
{
    calm(320, 200);
    moor(MINE_LARGE, 320, 120);
    run(1, GYRE_BUTTON_BOMB);
    ck_assert_int_eq(count_mines(MINE_MEDIUM), 2);
}

TEST(a_mine_waits_to_rise_until_no_craft_is_near)
{
    begin(0);
    one->safety = FOR_EVER;
    run(STORM_BRIEFING_TICKS + 1, 0);
    const struct arrival *arrival = &game.storm.arrivals[0];
    ck_assert(arrival->live && !mines_weight(&game));
    one->at = arrival->at;
    run(2 * ARRIVAL_FUSE, 0);
    ck_assert(arrival->live);
    one->at.y = (one->at.y + GYRE_FIX(180)) % GYRE_FIX(360);
    run(1, 0);
    ck_assert(!arrival->live);
}

TEST(a_gust_is_announced_and_then_carries_a_craft_off)
{
    begin(0);
    one->safety = FOR_EVER;
    while (game.storm.gust.phase == GUST_NONE)
        run(1, 0);
    run(GUST_WARNING_TICKS, 0);
    ck_assert_int_eq(gyre_vec_length(one->velocity), 0);
    run(GUST_TICKS, 0);
    gyre_fix speed = gyre_along(one->velocity, game.storm.gust.heading);
    ck_assert(speed > stage->storm.gust_speed * 9 / 10 && speed <= stage->storm.gust_speed);
}

/* With no mine ever rising, so that the lightning alone must do it. */
static void run_without_mines(int ticks, unsigned buttons)
{
    while (ticks--) {
        game.storm.arrivals[0].fuse = ARRIVAL_FUSE;
        memset(game.enemies, 0, sizeof game.enemies);
        run(1, buttons);
    }
}

LOOP_TEST(holding_any_one_input_loses_the_credit, 8)
{
    static const unsigned inputs[] = {0, FIRE, GYRE, GYRE_BUTTON_LEFT | FIRE,
                                      GYRE_BUTTON_UP | GYRE_BUTTON_RIGHT};
    for (int i = 0; i < LENGTH(inputs); i++) {
        begin(_i);
        while (one->lives && game.storm.phase != STORM_VERDICT)
            run_without_mines(1, inputs[i]);
        require(!one->lives, "input %d survived", i);
    }
}

LOOP_TEST(half_a_second_late_is_soon_enough_to_escape_lightning, 8)
{
    begin(_i);
    while (!game.storm.bolts[0].fuse)
        run_without_mines(1, 0);
    run_without_mines(SECONDS(1) / 2, 0);
    run_without_mines(game.storm.bolts[0].fuse, GYRE_BUTTON_UP);
    ck_assert(game.storm.bolts[0].flash && one->lives == 3);
}

TEST(when_time_is_up_the_mines_go_and_nobody_is_paid)
{
    begin(0);
    one->safety = FOR_EVER;
    run(STORM_BRIEFING_TICKS + stage->storm.duration, 0);
    ck_assert(game.storm.phase == STORM_VERDICT && !game.storm.won);
    ck_assert(!mines_weight(&game) && !one->score);
    run(STORM_VERDICT_TICKS + CURTAIN_TICKS + 1, 0);
    ck_assert(game.phase != GAME_STORM && !game.camera.wraps);
}

LOOP_TEST(the_pilot_clears_it_and_is_paid_for_the_time_left, 2)
{
    begin(_i);
    struct pilot pilots[GYRE_SEATS] = {pilot_create(SKILL_EXPERT, 0, _i),
                                       pilot_create(SKILL_EXPERT, 1, _i)};
    stage->storm.duration = game.storm.time_left = SECONDS(90);
    uint32_t before = 0;
    while (game.storm.phase != STORM_VERDICT) {
        struct gyre_controls controls = {0};
        for (int seat = 0; seat <= _i; seat++) {
            if (game_can_join(&game, seat))
                game_join(&game, stage, seat);
            controls.seats[seat] = pilot_tick(&pilots[seat], &game, stage);
        }
        before = one->score;
        game_tick(&game, stage, &controls);
    }
    ck_assert(game.storm.won && game.storm.wave == stage->storm.wave_count);
    ck_assert_int_eq(game.storm.bonus, (game.storm.time_left + 59) / 60 * stage->storm.bonus);
    ck_assert_uint_ge(one->score - before, game.storm.bonus);
}
