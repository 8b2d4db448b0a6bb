/* The marker, the lap, the catch, and the passengers. */
#include "arena.h"

#include <stdio.h>

static void arena_with_survivor_ahead(int distance)
{
    char line[32];
    snprintf(line, sizeof line, "survivor 320 %d", 260 - distance);
    arena(line);
}

LOOP_TEST(the_marker_snaps_from_50_to_110_pixels_ahead, 5)
{
    static const int distances[] = {49, 50, 110, 111, -70}, radii[] = {80, 50, 110, 80, 80};
    arena_with_survivor_ahead(distances[_i]);
    ck_assert(one->marker.shown);
    ck_assert_int_eq(one->marker.snapped, radii[_i] != 80);
    assert_near(one->marker.radius, radii[_i], 0.001);
    assert_near(one->marker.at.y, 260 - radii[_i], 0.001);
}

TEST(the_marker_prefers_the_target_nearest_the_nose)
{
    arena("unit tank 350 200\nunit tank 315 160\nsurvivor 300 190");
    ck_assert_int_eq(one->marker.target.slot, 1);
}

LOOP_TEST(a_lap_is_flown_at_one_speed_nose_inward, 2)
{
    static const int radii[] = {50, 110}, laps[] = {58, 126};
    arena_with_survivor_ahead(radii[_i]);
    struct gyre_vec centre = one->marker.at;
    int ticks = 0;
    do {
        struct gyre_vec before = one->at;
        run(1, ticks++ ? 0 : GYRE);
        assert_near(gyre_distance(centre, one->at), radii[_i], 0.01);
        assert_near(gyre_off_course(one->at, one->heading, centre), 0, 0.01);
        if (one->phase == PLAYER_ORBITING)
            assert_near(gyre_distance(before, one->at), 5.5, 0.01);
    } while (one->phase == PLAYER_ORBITING);
    ck_assert_int_eq(ticks, laps[_i]);
    ck_assert_int_eq(one->ring.phase, RING_CLOSED);
    assert_near(one->at.x, 320, 0.01);
    run(RING_FADE_TICKS, 0);
    ck_assert_int_eq(one->ring.phase, RING_NONE);
}

LOOP_TEST(sideways_drift_picks_the_direction, 4)
{
    /* From below the centre, clockwise sets off to the left. */
    static const unsigned sticks[] = {0, UP, LEFT, RIGHT};
    static const int directions[] = {1, 1, 1, -1};
    arena("");
    run(5, FIRE | sticks[_i]);
    gyre_fix from = one->at.x;
    run(5, GYRE);
    ck_assert_int_eq(one->ring.direction, directions[_i]);
    ck_assert_int_eq(one->at.x < from, directions[_i] == 1);
}

TEST(the_stick_slides_the_ring)
{
    arena("survivor 500 180");
    int ticks = fly_ring(RIGHT);
    assert_near(one->ring.at.x, 320 + 1.5 * ticks, 0.01);
    ck_assert_int_eq(count_survivors(SURVIVOR_WINCHED), 1);
}

TEST(the_anchor_rides_its_target_and_then_the_ground)
{
    arena("unit gunboat 320 160 to 600 160");
    run(1, GYRE);
    run(39, 0);
    assert_near(one->ring.at.x, 342, 0.01);
    enemy_destroy(&game, &game.enemies[0]);
    run(40, 0);
    assert_near(one->ring.at.x, 342, 0.01);
}

TEST(an_anchor_on_the_ground_scrolls_with_it)
{
    arena_from("name a\nstart 500 900 270 30\nstraight 9", 640, 360);
    run(1, GYRE);
    gyre_fix from = one->ring.at.y;
    run(60, 0);
    assert_near(one->ring.at.y - from, 30, 1.01);
}

TEST(at_an_edge_the_craft_slides_and_the_lap_still_counts)
{
    arena("survivor 20 180");
    one->at = point(20, 260);
    run(1, 0);
    run(1, GYRE);
    int at_edge = 0;
    while (one->phase == PLAYER_ORBITING) {
        ck_assert_int_ge(one->at.x, gyre_from_int(CRAFT_MARGIN));
        at_edge += one->at.x == gyre_from_int(CRAFT_MARGIN);
        run(1, 0);
    }
    ck_assert_int_gt(at_edge, 30);
    ck_assert_int_eq(one->lives, 3);
    ck_assert_uint_eq(one->score, 500);
}

TEST(closing_catches_everything_inside_and_nothing_outside)
{
    arena("survivor 320 180 and 300 170 and 420 180\n"
          "unit tank 350 150\nunit gunboat 290 140\nunit tank 200 180");
    disarm_all();
    for (int i = 0; i < 4; i++)
        add_bullet(point(300 + 10 * i, 200));
    add_bullet(point(500, 200));
    run(1, GYRE);
    ck_assert(game.enemies[0].ringed && game.survivors[0].ringed);
    ck_assert(!game.enemies[2].ringed && !game.survivors[2].ringed);
    while (one->phase == PLAYER_ORBITING)
        run(1, 0);

    /* Four bodies and four bullets make five times. */
    enum { POINTS = (2 * 500 + 400 + 600 + 4 * 50) * 5 };
    ck_assert_uint_eq(one->score, POINTS);
    ck_assert_int_eq(find_effect(EFFECT_SCORE)->multiplier, 5);
    ck_assert_int_eq(count_survivors(SURVIVOR_WINCHED), 2);
    ck_assert_int_eq(count_live(game.rockets), 2);
    ck_assert_int_eq(count_live(game.medals), 4);
    ck_assert_int_eq(count_live(game.bullets), 1);
    one->at = point(600, 330); /* out of the door guns' range */
    run(SECONDS(3), 0);
    ck_assert_int_eq(one->passengers, 2);
    ck_assert_int_eq(count_live(game.enemies), 1);
    ck_assert_int_eq(count_live(game.rockets) + count_live(game.medals), 0);
    ck_assert_uint_eq(one->score, POINTS);
}

TEST(a_catch_larger_than_the_pools_is_paid_and_destroyed_in_full)
{
    char lines[2048] = "";
    for (int i = 0; i < 40; i++)
        snprintf(lines + strlen(lines), 32, "unit tank %d 180\n", 300 + i);
    arena(lines);
    for (int i = 0; i < MAX_BULLETS; i++)
        add_bullet(point(320, 180));
    fly_ring(0);
    run(SECONDS(3), 0);
    ck_assert_uint_eq(one->score, (40 * 400 + MAX_BULLETS * 50) * UINT32_C(8));
    ck_assert_int_eq(count_live(game.enemies), 0);
}

TEST(a_second_tap_slings_along_the_tangent_and_catches_nothing)
{
    arena_with_survivor_ahead(80);
    run(1, GYRE);
    run(22, 0); /* a quarter lap, so it is heading up */
    struct gyre_vec from = one->at;
    run(1, GYRE);
    ck_assert_int_eq(one->ring.phase, RING_BROKEN);
    assert_near(gyre_vec_angle(one->velocity), 270, 1);
    run(15, 0);
    assert_near(gyre_distance(from, one->at), 88.6, 0.1);
    ck_assert_int_eq(count_survivors(SURVIVOR_WAITING), 1);
}

TEST(the_craft_can_be_hit_in_orbit)
{
    arena_with_survivor_ahead(80);
    add_bullet(point(320, 100));
    fly_ring(0);
    ck_assert_int_eq(one->lives, 2);
    ck_assert_int_eq(one->ring.phase, RING_BROKEN);
    ck_assert_uint_eq(one->score, 0);
}

TEST(the_gyre_refills_in_six_seconds)
{
    arena("");
    fly_ring(0);
    run(SECONDS(6) - 2, 0);
    run(1, GYRE);
    ck_assert(one->phase == PLAYER_FLYING && !one->marker.shown);
    run(1, 0);
    ck_assert(one->marker.shown);
    ck_assert_ptr_nonnull(find_effect(EFFECT_READY));
}

TEST(a_ring_under_way_at_the_end_of_the_flight_still_closes)
{
    arena_with_survivor_ahead(80);
    run(SECONDS(60) - 5, 0);
    fly_ring(0);
    ck_assert(game.act_over);
    ck_assert_int_eq(count_survivors(SURVIVOR_WINCHED), 1);
}

TEST(a_full_craft_leaves_the_rest_waiting)
{
    arena("survivor 320 180 and 330 180 and 310 180");
    board(one, 7);
    fly_ring(0);
    run(WINCH_TICKS, 0);
    ck_assert_int_eq(one->passengers, 8);
    ck_assert_int_eq(count_survivors(SURVIVOR_WAITING), 2);
    ck_assert_uint_eq(one->score, 500);
}

LOOP_TEST(half_a_second_over_a_helipad_banks_the_load, 3)
{
    static const int loads[] = {1, 4, 8};
    static const uint32_t points[] = {300, 4800, 19200};
    arena("helipad 320 260");
    board(one, loads[_i]);
    one->charge = 0;
    run(29, 0);
    ck_assert_int_eq(one->passengers, loads[_i]);
    run(1, 0);
    ck_assert_int_eq(one->passengers, 0);
    ck_assert_int_eq(one->tally.rescued, loads[_i]);
    ck_assert_int_eq(one->charge, FULL_CHARGE);
    run(60, 0);
    ck_assert_uint_eq(one->score, points[_i]);
}

TEST(a_helipad_does_nothing_for_an_empty_or_a_passing_craft)
{
    arena("helipad 320 260");
    one->charge = 0;
    run(60, 0);
    ck_assert_int_eq(one->charge, 60);
    board(one, 1);
    run(60, RIGHT);
    ck_assert_int_eq(one->passengers, 1);
    ck_assert_int_eq(one->banking, 0);
}

TEST(the_scattered_can_be_caught_again_but_score_once)
{
    arena("survivor 320 180 and 330 180");
    fly_ring(0);
    ck_assert_uint_eq(one->score, 2000);
    run(10, 0); /* still on the winch */
    add_bullet(one->at);
    run(1, 0);
    ck_assert_int_eq(count_survivors(SURVIVOR_SCATTERED), 2);
    run(SECONDS(2), 0);
    ck_assert_int_eq(count_survivors(SURVIVOR_WAITING), 2);
    one->at = point(305, 270);
    run(1, 0);
    one->marker = (struct marker){.shown = true, .at = point(305, 190), .radius = GYRE_FIX(80)};
    fly_ring(0);
    run(WINCH_TICKS, 0);
    ck_assert_int_eq(one->passengers, 2);
    ck_assert_uint_eq(one->score, 2000);
}

/* Each flies a free ring, player 2's `apart` pixels to the right and `delay` ticks later. */
static void fly_two_rings(int apart, int delay)
{
    game_join(&game, &stage, 1);
    two->at = point(320 + apart, 260);
    run(1, 0);
    run_both(delay, GYRE, 0);
    run_both(SECONDS(3), GYRE, GYRE);
}

LOOP_TEST(overlapping_rings_closed_within_a_second_pay_both, 4)
{
    static const int aparts[] = {150, 150, 150, 170}, delays[] = {0, 60, 61, 0};
    bool paired = _i < 2;
    arena("unit tank 270 200\nunit gunboat 540 200");
    disarm_all();
    fly_two_rings(aparts[_i], delays[_i]);
    ck_assert_uint_eq(one->score, paired ? 1000 : 400);
    ck_assert_uint_eq(two->score, paired ? 1000 : 600);
}

TEST(survivors_in_paired_rings_go_to_the_emptier_craft)
{
    arena("survivor 260 190 and 262 200 and 264 210 and 266 220");
    board(one, 2);
    fly_two_rings(150, 10);
    ck_assert_int_eq(one->passengers, 3);
    ck_assert_int_eq(two->passengers, 3);
}

TEST(players_neither_collide_nor_shoot_each_other)
{
    arena("");
    game_join(&game, &stage, 1);
    two->at = point(320, 200);
    two->safety = 0;
    run(40, UP | FIRE);
    ck_assert_int_eq(one->lives + two->lives, 6);
    ck_assert(one->at.y < two->at.y && two->at.y == GYRE_FIX(200));
}
