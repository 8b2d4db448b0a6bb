/* Power-ups, armour, extends, and the loss of a craft. */
#include "arena.h"

#include "game/bullets.h"
#include "game/guns.h"
#include "game/pickups.h"
#include "game/rockets.h"

enum { TOUGH = 1000 };

static void take(enum pickup_kind kind)
{
    pickup_drop(&game, kind, one->at);
    run(1, 0);
}

static struct enemy *add_part(int x, int y, bool armoured)
{
    struct enemy *part = enemy_add(&game, ENEMY_BOSS_PART);
    part->at = point(x, y);
    part->radius = 20;
    part->health = TOUGH;
    part->armoured = armoured;
    return part;
}

LOOP_TEST(each_kind_fills_up_and_then_pays, PICKUP_KINDS - PICKUP_POWER)
{
    const int *const levels[] = {&one->power, &one->missiles, &one->shield, &one->bombs};
    const int most[] = {MAX_POWER, MAX_MISSILES, 1, MAX_BOMBS};
    arena("");
    for (int level = *levels[_i] + 1; level <= most[_i]; level++) {
        take(PICKUP_POWER + _i);
        ck_assert_int_eq(*levels[_i], level);
        ck_assert_uint_eq(one->score, 0);
    }
    take(PICKUP_POWER + _i);
    ck_assert_int_eq(*levels[_i], most[_i]);
    ck_assert_uint_eq(one->score, SURPLUS_POINTS);
}

LOOP_TEST(a_pickup_stays_in_view_until_it_expires, 4)
{
    arena("");
    one->phase = PLAYER_ABSENT;
    pickup_drop(&game, PICKUP_BOMB, point(_i & 1 ? 700 : 300, _i & 2 ? -30 : 200));
    int ticks = 0;
    for (; game.pickups[0].live; ticks++) {
        require(camera_sees(&game.camera, game.pickups[0].at, 0), "it left the canvas");
        run(1, 0);
    }
    ck_assert_int_eq(ticks, PICKUP_TICKS);
}

TEST(a_ring_reels_in_a_pickup_that_was_about_to_expire)
{
    arena("");
    game.pickups[0] = (struct pickup){.live = true, .kind = PICKUP_POWER, .at = point(320, 170)};
    fly_ring(0);
    ck_assert(cued(CUE_RING_CATCH));
    game.pickups[0].age = PICKUP_TICKS - 1;
    run(30, 0);
    ck_assert_int_eq(one->power, 1);
}

LOOP_TEST(each_level_of_power_does_more_harm, MAX_POWER + 1)
{
    static const int harm[] = {2, 3, 4, 6};
    arena("");
    one->power = _i;
    struct enemy *part = add_part(320, 220, false);
    run(GUN_RELOAD, FIRE);
    ck_assert_int_eq(TOUGH - part->health, harm[_i]);
}

TEST(a_missile_finds_what_the_gun_cannot)
{
    arena("");
    one->missiles = 1;
    struct enemy *part = add_part(460, 200, false);
    run(1, FIRE);
    run(SECONDS(2), 0);
    ck_assert_int_eq(TOUGH - part->health, MISSILE_DAMAGE);
    ck_assert_int_eq(count_live(game.rockets), 0);
}

TEST(armour_turns_every_weapon)
{
    arena("");
    struct enemy *part = add_part(320, 200, true);
    one->missiles = MAX_MISSILES;
    rocket_strike(&game, one, part, 5);
    run(SECONDS(1), FIRE | BOMB);
    ck_assert_int_eq(part->health, TOUGH);
    ck_assert_ptr_nonnull(find_effect(EFFECT_RICOCHET));
    ck_assert_ptr_null(find_effect(EFFECT_SPARK));
}

TEST(aim_and_door_guns_pass_armour_by)
{
    arena("");
    board(one, 1);
    add_part(300, 200, true);
    add_part(350, 140, false);
    run(1, FIRE);
    assert_near(game.shots[0].heading, 284.04, 0.01);
    assert_near(one->door_aim, 284.04, 0.01);
}

TEST(a_shot_flies_over_a_boss_s_armour_to_a_part_behind)
{
    arena("");
    add_part(320, 180, true);
    struct enemy *behind = add_part(320, 120, false);
    run(1, FIRE);
    run(SECONDS(1), 0);
    ck_assert_int_eq(TOUGH - behind->health, 6);
}

TEST(a_ring_anchors_on_a_sturdy_enemy_and_does_not_doom_it)
{
    arena("");
    struct enemy *part = add_part(340, 190, true);
    add_part(360, 150, true);
    run(1, 0);
    ck_assert_int_eq(one->marker.target.serial, part->serial);
    fly_ring(0);
    ck_assert_int_eq(part->rung, 1);
    ck_assert_int_eq(part->locked, 0);
    ck_assert_int_eq(one->ring.multiplier, 2);
    ck_assert_uint_eq(one->score, 0);
}

TEST(a_bomb_wounds_only_what_is_near)
{
    arena("");
    struct enemy *near = add_part(320, 125, false), *far = add_part(470, 260, false);
    run(1, BOMB);
    ck_assert_int_eq(TOUGH - near->health, BOMB_DAMAGE);
    ck_assert_int_eq(far->health, TOUGH);
}

TEST(a_shield_takes_one_hit_of_however_many_bullets)
{
    arena("");
    take(PICKUP_SHIELD);
    board(one, 2);
    add_bullet(one->at);
    add_bullet(one->at);
    run(1, 0);
    ck_assert(cued(CUE_SHIELD_LOST));
    ck_assert(!one->shield && one->lives == 3 && one->passengers == 2);
    run(SHIELD_SAFETY_TICKS + 5, 0);
    ck_assert_int_eq(one->lives, 2);
}

TEST(a_crash_costs_a_level_of_each_weapon_and_drops_one_back)
{
    arena("");
    one->power = MAX_POWER;
    one->missiles = MAX_MISSILES;
    add_bullet(one->at);
    run(1, 0);
    ck_assert(cued(CUE_CRASH));
    ck_assert_int_eq(count_live(game.pickups), 1);
    ck_assert_int_eq(game.pickups[0].kind, PICKUP_POWER);
    while (one->phase == PLAYER_DOWN)
        run(1, 0);
    ck_assert_int_eq(one->power, MAX_POWER - 1);
    ck_assert_int_eq(one->missiles, MAX_MISSILES - 1);
}

TEST(a_bare_craft_drops_nothing_and_the_next_is_unarmed_until_it_has_flown_in)
{
    arena("");
    add_bullet(one->at);
    do
        run(1, 0);
    while (one->phase == PLAYER_DOWN);
    ck_assert_int_eq(count_live(game.pickups), 0);
    run(ARRIVAL_TICKS - 2, FIRE | GYRE);
    ck_assert(!count_live(game.shots) && one->phase == PLAYER_FLYING);
    run(1, FIRE);
    ck_assert_int_eq(count_live(game.shots), 2);
}

TEST(each_extend_comes_once_and_lives_are_capped)
{
    arena("");
    player_pay(&game, one, FIRST_EXTEND - 10);
    ck_assert_int_eq(one->lives, 3);
    player_pay(&game, one, 10);
    ck_assert(one->lives == 4 && cued(CUE_EXTEND) && find_effect(EFFECT_EXTEND));
    player_launch(&game, one);
    player_pay(&game, one, EXTEND_INTERVAL - 10);
    ck_assert_int_eq(one->lives, 4);
    player_pay(&game, one, EXTEND_INTERVAL + 10);
    ck_assert_int_eq(one->lives, 6);
    player_pay(&game, one, MAX_SCORE);
    ck_assert_int_eq(one->lives, MAX_LIVES);
}

TEST(points_that_come_after_the_last_life_do_not_bring_it_back)
{
    arena("");
    one->lives = 1;
    player_shoot_down(&game, one);
    player_pay(&game, one, FIRST_EXTEND);
    ck_assert_int_eq(one->lives, 0);
}

TEST(the_gyre_gives_its_cues)
{
    arena("");
    run(1, GYRE);
    ck_assert(cued(CUE_GYRE_BEGIN));
    run(1, 0);
    run(1, GYRE);
    ck_assert(cued(CUE_SLING));
    run(1, 0);
    run(1, GYRE);
    ck_assert(cued(CUE_GYRE_EMPTY));
    while (one->charge < FULL_CHARGE)
        run(1, 0);
    ck_assert(cued(CUE_GYRE_READY));
    fly_ring(0);
    ck_assert(cued(CUE_RING_EMPTY));
}
