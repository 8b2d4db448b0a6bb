/* Each kind's behaviour, and the rules of fairness that bind them all. */
#include "arena.h"

#include <stdio.h>

static struct enemy *const enemy = &game.enemies[0];

/* Runs to the end of the first attack with the craft safe, and returns the bullets fired. */
static int first_attack(void)
{
    one->safety = SECONDS(60);
    while (!enemy->live || !enemy->warning)
        run(1, 0);
    run(WARNING_TICKS - 1, 0);
    ck_assert_int_eq(count_live(game.bullets), 0);
    while (enemy_attacking(enemy))
        run(1, 0);
    return count_live(game.bullets);
}

TEST(a_tank_halts_to_fire_two_shells_down_its_turret)
{
    arena("unit tank 200 100 to 400 100");
    ck_assert_int_eq(first_attack(), 2);
    ck_assert_int_eq(enemy->speed, 0);
    assert_near(enemy->heading, 0, 0.01);
    ck_assert_int_eq(enemy->turret, gyre_bearing(enemy->at, one->at));
    ck_assert(game.bullets[0].heavy);
    assert_near(gyre_vec_angle(game.bullets[1].velocity), real(enemy->turret), 0.01);
}

TEST(a_gunboat_fires_a_fan_under_way)
{
    arena("unit gunboat 200 100 to 400 100");
    ck_assert_int_eq(first_attack(), 5);
    assert_near(enemy->speed, 0.55, 0.001);
    for (int i = 0; i < 5; i++)
        assert_near(gyre_vec_angle(game.bullets[i].velocity) - enemy->turret, 18 * (i - 2), 0.01);
}

LOOP_TEST(a_unit_keeps_to_its_route_lap_after_lap, 2)
{
    arena(_i ? "unit tank 200 100 to 260 100" : "unit gunboat 200 100 to 260 100");
    disarm_all();
    int turns = 0;
    for (int tick = 0, waypoint = 0; tick < SECONDS(40); tick++, waypoint = enemy->waypoint) {
        run(1, 0);
        turns += enemy->waypoint != waypoint;
        require(gyre_vec_within(enemy->world, point(230, 100), GYRE_FIX(40)), "it strayed");
    }
    ck_assert_int_ge(turns, 8);
}

TEST(a_jet_makes_one_pass_banking_inward)
{
    arena("wave 1 jet 1 top 100");
    ck_assert_int_eq(first_attack(), 1);
    run(SECONDS(1), 0);
    assert_near(enemy->heading, 160, 0.01);
    run(SECONDS(3), 0);
    ck_assert(!enemy->live);
    ck_assert_uint_eq(one->score, 0);
}

TEST(a_gunship_hoses_backs_off_when_crowded_and_leaves)
{
    arena("wave 1 gunship 1 top 0");
    ck_assert_int_eq(first_attack(), 7);
    one->at = gyre_vec_add(enemy->at, point(-30, 0));
    run(40, 0);
    ck_assert_int_gt(gyre_distance(one->at, enemy->at), GYRE_FIX(75));
    run(SECONDS(15), 0);
    ck_assert(!enemy->live);
}

LOOP_TEST(nothing_fires_from_off_screen_or_at_point_blank_range, 4)
{
    static const char *const units[] = {"unit tank 650 260", "unit tank 620 260",
                                        "unit tank 320 190", "unit tank 320 180"};
    arena(units[_i]);
    one->safety = SECONDS(60);
    bool fired = false;
    for (int tick = 0; tick < SECONDS(10); tick++) {
        run(1, 0);
        fired = fired || count_live(game.bullets);
    }
    ck_assert_int_eq(fired, _i % 2);
}

LOOP_TEST(weapons_reload_faster_as_the_heat_rises, 3)
{
    static const int reloaded[] = {0, 60, 100};
    arena("unit tank 320 100");
    enemy->reload = 1000;
    for (int tick = 0; tick < 100; tick++) {
        game.heat = FULL_HEAT / 2 * _i;
        run(1, 0);
    }
    ck_assert_int_eq(1000 - enemy->reload, reloaded[_i]);
}

TEST(the_heat_rises_with_time_and_falls_with_a_crash)
{
    arena("");
    game.heat = 0;
    run(SECONDS(40) - 1, 0);
    add_bullet(one->at);
    run(1, 0);
    ck_assert_int_eq(game.heat, SECONDS(10));
}

TEST(an_enemy_inside_a_ring_holds_its_fire)
{
    arena("unit tank 320 160");
    enemy->reload = 1;
    fly_ring(0);
    ck_assert_uint_eq(one->score, 400);
    ck_assert_int_eq(count_live(game.bullets) + count_live(game.medals), 0);
}

LOOP_TEST(a_wave_is_announced_and_enters_from_the_real_edge, 16)
{
    static const int widths[] = {640, 480, 360, 360}, heights[] = {360, 360, 640, 480};
    static const char *const edges[] = {"top", "right", "bottom", "left"};
    int width = widths[_i / 4], height = heights[_i / 4], edge = _i % 4;
    char file[128];
    snprintf(file, sizeof file, "name a\nstart 900 900 0 40\nstraight 9\nwave 2 jet 1 %s 50",
             edges[edge]);
    arena_from(file, width, height);
    run(SECONDS(1) + 1, 0);
    ck_assert_ptr_nonnull(find_effect(EFFECT_INCOMING));
    ck_assert(camera_sees(&game.camera, find_effect(EFFECT_INCOMING)->at, -20));
    run(SECONDS(1) - 1, 0);
    ck_assert(!enemy->live);
    run(1, 0);
    ck_assert(enemy->live && !camera_sees(&game.camera, enemy->at, 24));
    run(12, 0);
    ck_assert(camera_sees(&game.camera, enemy->at, 0));
    struct gyre_vec from_centre = gyre_vec_sub(enemy->at, camera_centre(&game.camera));
    assert_near(edge % 2 ? from_centre.y : from_centre.x, 50, 0.01);
    ck_assert_int_eq((edge % 2 ? from_centre.x : from_centre.y) > 0, edge == 1 || edge == 2);
}

LOOP_TEST(a_formation_has_its_shape, 3)
{
    static const char *const waves[] = {"wave 1 jet 3 top 0 file", "wave 1 jet 3 top 0",
                                        "wave 1 jet 3 top 0 vee"};
    static const int across[] = {0, 46, 46}, along[] = {64, 0, -46};
    arena(waves[_i]);
    run(SECONDS(1) + 1, 0);
    assert_near(game.enemies[0].at.x - game.enemies[1].at.x, across[_i], 0.01);
    assert_near(game.enemies[0].at.y - game.enemies[1].at.y, along[_i], 0.01);
}

TEST(an_endless_enemy_stops_scoring_after_three_rings)
{
    arena("unit tank 500 500");
    game_begin(
        &game, &stage,
        &(struct game_setup){
            .width = 640, .height = 360, .lives = 3, .drill = true, .drill_kind = ENEMY_TANK});
    game_join(&game, &stage, 0);
    for (int ring = 1; ring <= 5; ring++) {
        one->at = point(320, 180);
        one->velocity = point(0, 0);
        one->heading = GYRE_FIX(270);
        run(SECONDS(6), 0);
        ck_assert_int_eq(count_live(game.enemies), 1);
        fly_ring(0);
        ck_assert_int_eq(one->tally.kills, ring);
        ck_assert_int_eq(one->score, 400 * gyre_min(ring, 3));
    }
}
