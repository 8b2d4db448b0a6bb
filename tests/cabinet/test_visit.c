/* The phase "service": the ways in, a held game, and the workshop from the menu. */
#include "cabinet/rig.h"
#include "cabinet/visit.h"
#include "support/array.h"

enum { KNOCK = DOWN | FIRE | GYRE };

static enum service_door door(void)
{
    return cabinet_report(cabinet).door;
}

TEST(in_service_coins_count_and_no_button_does_anything)
{
    power_on("attract", 1, false);
    press(0, TEST_SWITCH);
    drop(1, 0);
    press(START | SERVICE, TEST_SWITCH);
    expect("service", 1, 0);
    ck_assert_int_eq(door(), DOOR_TEST_SWITCH);
    hold(1, START | TEST_SWITCH, SERVICE);
    order(ORDER_LEAVE_SERVICE, 0, 0);
    hold(5, START | TEST_SWITCH, SERVICE);
    expect("attract", 1, 0);
    ck_assert_int_eq(door(), DOOR_SHUT);
}

TEST(what_is_pressed_in_the_menu_reaches_neither_the_state_nor_a_recording)
{
    uint64_t hashes[2];
    for (int run = 0; run < LENGTH(hashes); run++) {
        power_on("attract", 1, false);
        hold(1, TEST_SWITCH, 0);
        cabinet_tick(cabinet, &(struct gyre_controls){{{run ? FIRE : LEFT, 8, -8, 2}}});
        hashes[run] = cabinet_hash(cabinet);
        struct gyre_seat heeded = cabinet_heeded_controls(cabinet).seats[0];
        ck_assert(!heeded.buttons && !heeded.stick_x && !heeded.stick_y && heeded.coins == 2);
    }
    ck_assert_uint_eq(hashes[0], hashes[1]);
}

TEST(a_game_is_held_through_the_menu_a_scene_and_a_countdown)
{
    power_on("stage1", 1, false);
    hold(100, FIRE, 0);
    static struct game held;
    held = cabinet->state.game;
    hold(50, TEST_SWITCH | LEFT, 0);
    expect("service", 0, 1);
    order(ORDER_WORKSHOP, 1, 0);
    drop(1, 0);
    hold(50, RIGHT, START);
    struct cabinet_report report = cabinet_report(cabinet);
    ck_assert_str_eq(report.phase, "workshop");
    ck_assert(report.workshop == 1 && report.in_game && report.door == DOOR_TEST_SWITCH);
    order(ORDER_LEAVE_SERVICE, 0, 0);
    hold(RESUME_TICKS, LEFT, 0);
    expect("flight", 1, 1);
    ck_assert_mem_eq(&cabinet->state.game, &held, sizeof held);
    hold(1, LEFT, 0);
    ck_assert_int_eq(cabinet->state.game.age, held.age + 1);
}

TEST(a_continue_has_its_whole_countdown_again_after_a_visit)
{
    power_on("stage1", 1, false);
    lose_credit(0, 0);
    wait_for(CABINET_CONTINUE);
    hold(CONTINUE_TICKS - 2, 0, 0);
    order(ORDER_OPEN_SERVICE, 0, 0);
    hold(SECONDS(30), 0, 0);
    ck_assert_int_eq(door(), DOOR_ORDER);
    order(ORDER_LEAVE_SERVICE, 0, 0);
    ck_assert_int_eq(wait_for(CABINET_GAME_OVER), CONTINUE_TICKS);
}

LOOP_TEST(test_or_a_long_start_goes_back_from_a_scene_to_the_menu, 2)
{
    power_on("attract", 1, true);
    order(ORDER_WORKSHOP, 0, 0);
    expect("attract", 0, 0);
    order(ORDER_OPEN_SERVICE, 0, 0);
    order(ORDER_WORKSHOP, 0, 0);
    hold(WORKSHOP_EXIT_TICKS - 1, 0, START);
    ck_assert_int_eq(cabinet_report(cabinet).workshop, 0);
    hold(1, _i ? TEST_SWITCH : 0, _i ? 0 : START);
    expect("service", 0, 0);
    ck_assert(door() == DOOR_ORDER && cabinet_report(cabinet).workshop == NO_WORKSHOP);
    ck_assert_int_eq(cabinet_canvas_size(cabinet).width, 640);
}

TEST(a_run_of_one_workshop_scene_has_no_service)
{
    power_on("spin", 1, true);
    press(TEST_SWITCH, 0);
    order(ORDER_OPEN_SERVICE, 0, 0);
    ck_assert_str_eq(cabinet_report(cabinet).phase, "workshop");
}

static const struct {
    const char *scene;
    bool free_play, pin;
    uint16_t buttons;
    bool opens;
} knocks[] = {
    {"attract", true, false, KNOCK, true},        {"attract", false, true, KNOCK, true},
    {"attract", false, false, KNOCK, false},      {"stage1", true, true, KNOCK, false},
    {"attract", true, true, KNOCK | LEFT, false}, {"attract", true, true, KNOCK | BOMB, false},
    {"attract", true, true, FIRE | GYRE, false},  {"attract", true, true, DOWN | FIRE, false},
};

LOOP_TEST(the_stick_opens_it_only_on_free_play_or_with_a_pin_and_after_an_unbroken_hold,
          LENGTH(knocks))
{
    power_on(knocks[_i].scene, 1, knocks[_i].free_play);
    order(ORDER_PIN, 0, knocks[_i].pin);
    hold(STICK_DOOR_TICKS - 1, knocks[_i].buttons, 0);
    hold(STICK_DOOR_TICKS - 1, 0, knocks[_i].buttons);
    ck_assert_int_eq(door(), DOOR_SHUT);
    hold(1, 0, knocks[_i].buttons);
    ck_assert_int_eq(door(), knocks[_i].opens ? DOOR_STICK : DOOR_SHUT);
}

TEST(an_analogue_stick_opens_it_too)
{
    power_on("attract", 1, true);
    for (int tick = 0; tick < STICK_DOOR_TICKS; tick++)
        cabinet_tick(cabinet, &(struct gyre_controls){{{FIRE | GYRE, 1, GYRE_STICK_MAX, 0}}});
    ck_assert_int_eq(door(), DOOR_STICK);
}

TEST(the_canvas_changes_between_games_only)
{
    power_on("attract", 1, true);
    wait_for(CABINET_LESSON);
    order(ORDER_CANVAS, SHAPE_UPRIGHT, 0);
    ck_assert(cabinet_canvas_size(cabinet).height == 640 && cabinet->state.mode == CABINET_TITLE);
    press(START, 0);
    press(TEST_SWITCH, 0);
    order(ORDER_CANVAS, SHAPE_SQUARER, 0);
    order(ORDER_LEAVE_SERVICE, 0, 0);
    lose_credit(0, 0);
    wait_for(CABINET_GAME_OVER);
    ck_assert_int_eq(cabinet_canvas_size(cabinet).height, 640);
    press(START, 0);
    ck_assert(cabinet_canvas_size(cabinet).width == 480 && cabinet->state.game.camera.width == 480);
}
