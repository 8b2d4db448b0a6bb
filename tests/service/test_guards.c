/* The PIN and the questions, under a patient operator and under random hands. */
#include "service/rig.h"
#include "support/array.h"

#include <gyre/random.h>

static struct rig *open_locked(void)
{
    struct rig *rig = rig_create();
    rig_set(rig, "service.pin", "073915", SOURCE_FILE);
    rig_open(rig);
    ck_assert_int_eq(rig_page(rig), PAGE_DOOR);
    return rig;
}

static const char *const near_pins[] = {"07391", "0739150", "73915", "073916"};

LOOP_TEST(only_the_whole_pin_opens_the_door, LENGTH(near_pins))
{
    struct rig *rig = open_locked();
    rig_enter_pin(rig, near_pins[_i]);
    ck_assert_int_eq(rig_page(rig), PAGE_DOOR);
    rig_hold(rig, 0, 3 * SECOND);
    rig_enter_pin(rig, "073915");
    ck_assert_int_eq(rig_page(rig), PAGE_MAIN);
    rig_choose(rig, "Exit");
    rig_open(rig);
    ck_assert_int_eq(rig_page(rig), PAGE_DOOR);
    rig_destroy(rig);
}

TEST(the_stick_works_the_keypad)
{
    static const unsigned presses[] = {
        GYRE_BUTTON_FIRE, GYRE_BUTTON_DOWN, GYRE_BUTTON_RIGHT, GYRE_BUTTON_FIRE, /* 1 5 */
        GYRE_BUTTON_DOWN, GYRE_BUTTON_DOWN, GYRE_BUTTON_FIRE,  GYRE_BUTTON_FIRE, /* 0 0 */
        GYRE_BUTTON_FIRE, GYRE_BUTTON_LEFT, GYRE_BUTTON_FIRE,                    /* 0, deleted */
        GYRE_BUTTON_LEFT, GYRE_BUTTON_FIRE,                                      /* enter */
    };
    struct rig *rig = open_locked();
    rig_set(rig, "service.pin", "1500", SOURCE_FILE);
    for (int i = 0; i < LENGTH(presses); i++)
        rig_tap(rig, presses[i]);
    ck_assert_int_eq(rig_page(rig), PAGE_MAIN);
    rig_destroy(rig);
}

TEST(each_wrong_pin_doubles_a_delay_that_leaving_does_not_end)
{
    struct rig *rig = open_locked();
    for (int delay = 3 * SECOND; delay <= 24 * SECOND; delay *= 2) {
        rig_enter_pin(rig, "1111");
        int began = rig->ticks;
        rig_tap(rig, GYRE_BUTTON_GYRE);
        ck_assert_int_eq(rig->view.place, SERVICE_SHUT);
        rig_hold(rig, 0, delay - 5 * SECOND / 2);
        rig_open(rig);
        rig_enter_pin(rig, "073915");
        ck_assert_int_lt(rig->ticks - began, delay);
        ck_assert_int_eq(rig_page(rig), PAGE_DOOR);
        assert_contains(rig_read(rig), "WAIT");
        rig_hold(rig, 0, began + delay - rig->ticks);
    }
    rig_enter_pin(rig, "073915");
    ck_assert_int_eq(rig_page(rig), PAGE_MAIN);
    rig_destroy(rig);
}

TEST(the_door_goes_back_to_the_game_whether_idle_or_rattled)
{
    struct rig *rig = open_locked();
    rig_hold(rig, 0, 20 * SECOND);
    ck_assert_int_eq(rig->view.place, SERVICE_SHUT);
    rig_open(rig);
    for (int tick = 0; tick < 90 * SECOND; tick += 2)
        rig_tap(rig, GYRE_BUTTON_LEFT);
    ck_assert_int_eq(rig->view.place, SERVICE_SHUT);
    rig_destroy(rig);
}

TEST(gyrectl_needs_no_pin_for_that_visit_alone)
{
    struct rig *rig = open_locked();
    rig->view.trusted = true;
    rig_tick(rig);
    rig->view.trusted = false;
    ck_assert_int_eq(rig_page(rig), PAGE_MAIN);
    rig_choose(rig, "Exit");
    rig_open(rig);
    ck_assert_int_eq(rig_page(rig), PAGE_DOOR);
    rig_destroy(rig);
}

TEST(the_door_stays_shut_until_the_facts_have_come)
{
    struct rig *rig = rig_create();
    rig->truth.ready = false;
    rig_open(rig);
    rig_hold(rig, 0, SECOND);
    ck_assert_int_eq(rig_page(rig), PAGE_DOOR);
    rig_destroy(rig);
}

TEST(a_new_pin_is_entered_twice_and_never_shown)
{
    struct rig *rig = rig_create();
    rig_open(rig);
    rig_choose(rig, "System");
    rig_choose(rig, "New PIN");
    rig_enter_pin(rig, "025");
    rig_enter_pin(rig, "8"); /* three were too few */
    rig_enter_pin(rig, "0259");
    assert_contains(rig_read(rig), "DIFFERED");
    ck_assert_int_eq(rig->wished[WISH_SET], 0);
    rig_enter_pin(rig, "0258");
    rig_enter_pin(rig, "0258");
    rig_settle(rig);
    ck_assert_str_eq(settings_text(&rig->stored, SETTING_SERVICE_PIN), "0258");
    assert_contains(rig_read(rig), "NEW PIN|SET|MENU");
    ck_assert_ptr_null(strstr(rig_read(rig), "0258"));
    rig_choose(rig, "Remove PIN");
    rig_choose(rig, "Yes");
    ck_assert_str_eq(settings_text(&rig->stored, SETTING_SERVICE_PIN), "");
    rig_destroy(rig);
}

static const struct deed {
    const char *page, *item;
    enum wish_kind wish;
} deeds[] = {
    {"Clear", "Clear scores", WISH_CLEAR_SCORES},   {"Clear", "Clear books", WISH_CLEAR_BOOKS},
    {"Clear", "Clear credits", WISH_CLEAR_CREDITS}, {"System", "Reboot", WISH_REBOOT},
    {"System", "Power off", WISH_POWER_OFF},
};

LOOP_TEST(a_grave_deed_needs_a_yes_and_live_play, LENGTH(deeds))
{
    const struct deed *deed = &deeds[_i];
    struct rig *rig = rig_create();
    rig_open(rig);
    rig_choose(rig, deed->page);
    rig_point_at(rig, deed->item);
    for (int i = 0; i < 6; i++)
        rig_tap(rig, GYRE_BUTTON_FIRE);
    ck_assert_int_eq(rig->wished[deed->wish], 0);
    rig_choose(rig, deed->item);
    rig_choose(rig, "Yes");
    ck_assert_int_eq(rig->wished[deed->wish], 1);

    rig->truth.live = false;
    rig_settle(rig);
    rig_choose(rig, deed->item);
    ck_assert_int_ne(rig_page(rig), PAGE_QUESTION);
    rig_destroy(rig);
}

static void fumble(struct rig *rig, struct gyre_random *random)
{
    struct gyre_seat *seat =
        &rig->view.controls.seats[gyre_random_between(random, 0, GYRE_SEATS - 1)];
    int roll = gyre_random_between(random, 0, 99);
    unsigned button = 1U << gyre_random_between(random, 0, GYRE_BUTTONS - 1);
    if (roll < 50)
        *seat = (struct gyre_seat){0};
    else if (roll < 90)
        seat->buttons = (uint16_t)button;
    else if (roll < 97)
        seat->buttons |= (uint16_t)button;
    else
        seat->stick_y = (int8_t)gyre_random_between(random, -GYRE_STICK_MAX, GYRE_STICK_MAX);
    /* Shut for a tick at least, as a cabinet is. */
    if (rig->view.place == SERVICE_IN_WORKSHOP || rig->menu->place == SERVICE_SHUT)
        rig->view.place = SERVICE_OPEN;
}

LOOP_TEST(random_hands_never_pass_the_pin, 3)
{
    struct rig *rig = open_locked();
    struct gyre_random random = {(uint32_t)_i};
    for (int tick = 0; tick < 20000; tick++) {
        fumble(rig, &random);
        rig_tick(rig);
        require(rig_page(rig) == PAGE_DOOR, "they were let in on tick %d", tick);
        for (int i = 0; i < rig->latest.count; i++)
            require(rig->latest.each[i].kind == WISH_LEAVE, "they made a wish on tick %d", tick);
    }
    ck_assert_int_gt(rig->menu->wrong_pins, 0);
    rig_destroy(rig);
}

/* The page whose last item, a yes, must have been chosen for a wish; or PAGE_COUNT for any. */
static enum page_id guard_of(const struct wish *wish)
{
    bool stores = wish->kind == WISH_SET || wish->kind == WISH_PUT_BACK;
    if (wish->kind >= WISH_CLEAR_SCORES || wish->kind == WISH_RESET_BINDINGS ||
        (stores && wish->subject == SETTING_SERVICE_PIN && !*wish->text))
        return PAGE_QUESTION;
    if (wish->kind == WISH_SET && strstr(setting_table[wish->subject].name, "display."))
        return PAGE_TRIAL;
    return PAGE_COUNT;
}

static const char *const fumbled_pages[] = {"Clear", "System", "Screen", "Controls", "Coinage"};

LOOP_TEST(random_hands_do_nothing_grave_without_a_yes, LENGTH(fumbled_pages))
{
    struct rig *rig = rig_create();
    struct gyre_random random = {(uint32_t)_i};
    int guarded = 0;
    rig_furnish(rig);
    rig_set(rig, "service.pin", "1234", SOURCE_SAVED);
    rig->view.trusted = true;
    for (int tick = 0; tick < 6000; tick++) {
        if (tick % 100 == 0) {
            rig->view.controls = (struct gyre_controls){0};
            rig->view.place = SERVICE_SHUT;
            rig_open(rig);
            rig_choose(rig, fumbled_pages[_i]);
        }
        struct open_page before = rig->menu->pages[rig->menu->depth];
        fumble(rig, &random);
        rig_tick(rig);
        for (int i = 0; i < rig->latest.count; i++) {
            enum page_id guard = guard_of(&rig->latest.each[i]);
            guarded += guard != PAGE_COUNT;
            require(guard == PAGE_COUNT ||
                        (before.id == guard && before.cursor == (guard == PAGE_TRIAL ? 2 : 1)),
                    "wish %d was not confirmed, on tick %d", rig->latest.each[i].kind, tick);
        }
        require(rig_page(rig) == PAGE_TRIAL ||
                    settings_agree(&rig->stored, &rig->truth.settings, SETTING_DISPLAY_ROTATE),
                "a trial outlived its page");
    }
    /* The hands do find a yes now and then, so the check above is not idle. */
    ck_assert(guarded > 0 || _i > 2);
    rig_destroy(rig);
}
