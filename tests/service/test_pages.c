/* Getting about, and what the pages say. */
#include "cabinet/cabinet.h"
#include "cabinet/soundtrack.h"
#include "service/rig.h"

#include <gyre/random.h>

#include <stdio.h>

static struct rig *open_at(const char *label)
{
    struct rig *rig = rig_create();
    rig_furnish(rig);
    rig_open(rig);
    if (label)
        rig_choose(rig, label);
    return rig;
}

static void note_page(struct rig *rig, void *seen)
{
    ((bool *)seen)[rig_page(rig)] = true;
    require(page_on_show(rig->menu)->form != FORM_LIST || rig_rows(rig)->count <= ROWS_KEPT,
            "%s has items that cannot be reached", service_page_name(rig->menu));
}

TEST(every_page_is_reached_and_left_by_the_test_and_service_switches_alone)
{
    struct rig *rig = open_at(NULL);
    bool seen[PAGE_COUNT] = {[PAGE_DOOR] = true, [PAGE_REFUSAL] = true}; /* no item opens these */
    rig_tour(rig, note_page, seen);
    for (int page = 0; page < PAGE_COUNT; page++)
        ck_assert_msg(seen[page], "page %d was not reached", page);
    rig_choose(rig, "Exit");
    ck_assert_int_eq(rig->view.place, SERVICE_SHUT);
    rig_destroy(rig);
}

TEST(the_test_switch_goes_in_and_out)
{
    struct rig *rig = open_at(NULL);
    ck_assert_int_eq(rig->view.place, SERVICE_OPEN);
    rig_tap(rig, GYRE_BUTTON_TEST);
    ck_assert_int_eq(rig->view.place, SERVICE_SHUT);
    rig_destroy(rig);
}

TEST(what_is_held_as_the_menu_opens_does_nothing)
{
    struct rig *rig = rig_create();
    unsigned way_in = GYRE_BUTTON_DOWN | GYRE_BUTTON_FIRE | GYRE_BUTTON_GYRE;
    rig_hold(rig, way_in, SECOND);
    rig->view.place = SERVICE_OPEN;
    rig_hold(rig, way_in | GYRE_BUTTON_TEST, 3 * SECOND);
    ck_assert_int_eq(rig->view.place, SERVICE_OPEN);
    ck_assert_int_eq(rig_page(rig), PAGE_MAIN);
    ck_assert_int_eq(rig->menu->pages[0].cursor, 0);
    rig_destroy(rig);
}

TEST(player_2_works_it_with_an_analogue_stick_though_player_1s_buttons_are_stuck)
{
    static const int8_t trembling[] = {2, 4, 3, 5, 3, 4, 0};
    struct rig *rig = rig_create();
    unsigned stuck = GYRE_BUTTON_DOWN | GYRE_BUTTON_FIRE;
    rig_hold(rig, stuck, 1);
    rig->view.place = SERVICE_OPEN;
    rig_hold(rig, stuck, SECOND);
    for (size_t i = 0; i < sizeof trembling; i++) {
        rig->view.controls.seats[1].stick_y = trembling[i];
        rig_tick(rig);
    }
    rig->view.controls.seats[1].buttons = GYRE_BUTTON_FIRE;
    rig_tick(rig);
    ck_assert_int_eq(rig_page(rig), PAGE_FAULTS);
    rig_destroy(rig);
}

LOOP_TEST(an_idle_menu_or_workshop_goes_back_to_the_game, 2)
{
    struct rig *rig = open_at("Workshop");
    if (_i)
        rig_choose(rig, cabinet_workshop_name(0));
    rig_hold(rig, GYRE_BUTTON_BOMB, 4 * 60 * SECOND);
    ck_assert_int_ne(rig->view.place, SERVICE_SHUT);
    rig_hold(rig, GYRE_BUTTON_BOMB, 61 * SECOND);
    ck_assert_int_eq(rig->view.place, SERVICE_SHUT);
    rig_destroy(rig);
}

TEST(each_workshop_scene_begins_and_comes_back_to_its_page)
{
    struct rig *rig = open_at("Workshop");
    rig_set(rig, "service.pin", "1234", SOURCE_FILE);
    for (int scene = 0; cabinet_workshop_name(scene); scene++) {
        rig_choose(rig, cabinet_workshop_name(scene));
        rig_tap(rig, GYRE_BUTTON_FIRE);
        rig_hold(rig, GYRE_BUTTON_START, 2 * SECOND);
        rig->view.place = SERVICE_OPEN;
        rig_hold(rig, GYRE_BUTTON_START, SECOND);
        rig_settle(rig);
        ck_assert_int_eq(rig->wished[WISH_WORKSHOP], scene + 1);
        ck_assert_int_eq(rig->last[WISH_WORKSHOP].subject, scene);
        ck_assert_int_eq(rig_page(rig), PAGE_WORKSHOP);
    }
    rig_destroy(rig);
}

TEST(the_input_test_takes_every_button_and_is_left_by_holding_start)
{
    struct rig *rig = open_at("Controls");
    rig->wires.chutes[1].pulses = 40;
    rig_choose(rig, "Input test");
    for (int seat = 0; seat < GYRE_SEATS; seat++) {
        for (int button = 0; button < GYRE_BUTTONS; button++)
            for (int tick = 0; tick <= SECOND; tick++) {
                rig->view.controls.seats[seat].buttons = tick < SECOND ? 1 << button : 0;
                rig_tick(rig);
            }
        ck_assert_uint_eq(rig->menu->inputs.tried[seat], (1 << GYRE_BUTTONS) - 1);
    }
    rig->view.controls.seats[1].coins = 1;
    rig_tick(rig);
    rig->view.controls.seats[1].coins = 0;
    rig->wires.chutes[1] = (struct chute_facts){.jammed = true, .pulses = 43};
    const char *text = rig_read(rig);
    assert_contains(text, "CHUTE 1|0 COINS 0 PULSES|OFF\nCHUTE 2|1 COIN 3 PULSES|JAMMED");
    assert_contains(text, "LAST KEY|KEY_LEFTCTRL|\nFROM|ULTIMARC I-PAC 2");
    assert_contains(text, "I-PAC or J-PAC");
    rig_set(rig, "coins.free_play", "yes", SOURCE_FILE);
    rig_settle(rig);
    ck_assert_ptr_null(rig_rows(rig)->warning);

    for (int tick = 0; tick < 2 * SECOND; tick++) /* over a switch that chatters */
        rig_hold(rig, GYRE_BUTTON_START | (tick % 2 ? GYRE_BUTTON_BOMB : 0), 1);
    rig_hold(rig, GYRE_BUTTON_START, SECOND);
    ck_assert_int_eq(rig_page(rig), PAGE_CONTROLS);
    rig_destroy(rig);
}

TEST(a_seat_is_bound_in_turn_until_nothing_is_pressed)
{
    struct rig *rig = open_at("Controls");
    rig_choose(rig, "Bindings");
    rig_choose(rig, "All of player 2");
    for (int control = 0; control < 3; control++) {
        ck_assert_int_eq(rig->wished[WISH_BIND], control + 1);
        ck_assert_int_eq(rig->last[WISH_BIND].subject, control);
        ck_assert_int_eq(rig->last[WISH_BIND].seat, 1);
        rig->wires.bind.done = true;
        rig_hold(rig, GYRE_BUTTON_GYRE, SECOND);
    }
    ck_assert_int_eq(rig->wished[WISH_CANCEL_BIND], 0);
    rig_hold(rig, 0, 5 * SECOND);
    ck_assert_int_eq(rig->wished[WISH_CANCEL_BIND], 1);
    ck_assert_int_eq(rig_page(rig), PAGE_BINDINGS);

    rig_choose(rig, "Coin 2");
    ck_assert_int_eq(rig->last[WISH_BIND].subject, SERVICE_CONTROL_COIN);
    ck_assert_int_eq(rig->last[WISH_BIND].seat, 1);
    rig->wires.bind.refused = true;
    strcpy(rig->wires.bind.outcome, "that is the only fire");
    assert_contains(rig_read(rig), "THAT IS THE ONLY FIRE");
    rig_hold(rig, 0, 4 * SECOND);
    rig_choose(rig, "Service");
    ck_assert_int_eq(1 << rig->last[WISH_BIND].subject, GYRE_BUTTON_SERVICE);
    rig_destroy(rig);
}

TEST(the_sound_test_plays_every_effect_and_song_and_each_speaker)
{
    struct rig *rig = open_at("Sound");
    rig_point_at(rig, "Effect");
    for (int i = 1; i <= soundtrack_list.sample_count; i++) {
        int sample = i % soundtrack_list.sample_count;
        rig_hold(rig, GYRE_BUTTON_RIGHT, 1);
        struct sound_moment moment = service_sound(rig->menu);
        struct sound heard =
            soundtrack_list.samples[sample].loops ? moment.loops[0] : moment.effects[0];
        require(heard.sample == sample && heard.gain > 0, "sample %d was not played", sample);
        rig_hold(rig, 0, 1);
    }
    for (int song = 0; song < soundtrack_list.song_count; song++) {
        rig_choose(rig, "Song");
        ck_assert_int_eq(service_sound(rig->menu).song, song);
    }
    rig_choose(rig, "Left speaker");
    ck_assert_int_eq(service_sound(rig->menu).speakers, SPEAKER_LEFT);
    rig_choose(rig, "Right speaker");
    ck_assert_int_eq(service_sound(rig->menu).speakers, SPEAKER_RIGHT);
    rig_choose(rig, "Back");
    ck_assert_int_eq(service_sound(rig->menu).song, NO_SONG);
    ck_assert_int_eq(service_sound(rig->menu).speakers, SPEAKERS_BOTH);
    rig_destroy(rig);
}

TEST(each_output_is_tried_and_says_whether_it_was_found)
{
    struct rig *rig = open_at("Output test");
    assert_contains(rig_read(rig), "COIN METER 1|FOUND|\nCOIN METER 2|NOT FOUND|");
    assert_contains(rig_read(rig), "COIN LOCKOUT|FAULTY|");
    for (int output = 0; output < SERVICE_OUTPUTS; output++) {
        rig_tap(rig, GYRE_BUTTON_FIRE);
        ck_assert_int_eq(rig->wished[WISH_TEST_OUTPUT], output + 1);
        ck_assert_int_eq(rig->last[WISH_TEST_OUTPUT].subject, output);
        rig_tap(rig, GYRE_BUTTON_DOWN);
    }
    rig_destroy(rig);
}

LOOP_TEST(the_books_show_every_counter_and_day, SHAPE_COUNT)
{
    struct rig *rig = open_at("Books");
    const struct books_report *books = &rig->facts.books;
    rig->view.canvas = shape_sizes[_i];
    const char *text = rig_read(rig);
    char line[2 * LINE_SIZE];
    for (int counter = 0; counter < BOOK_COUNTERS; counter++) {
        int period = (int)books->period.counts[counter], all = (int)books->lifetime.counts[counter];
        const char *label = book_headings[counter].label;
        if (counter >= BOOK_LENGTH) {
            SPELL(line, "%s", label);
            snprintf(line + strlen(line), LINE_SIZE, "||%d\n", period);
        } else if (counter == BOOK_SECONDS) {
            snprintf(line, sizeof line, "MINUTES PLAYED|%d|%d\n", period / 60, all / 60);
        } else {
            SPELL(line, "%s", label);
            snprintf(line + strlen(line), LINE_SIZE, "|%d|%d\n", period, all);
        }
        assert_contains(text, line);
    }
    for (int i = 0; i < books->day_count; i++) {
        snprintf(line, sizeof line, "2027-01-%02d%s|%d|%d\n", 31 - i,
                 books->days[i].date.unsure ? " UNSURE" : "", 100 + i, 50 + i);
        assert_contains(text, line);
    }
    rig_destroy(rig);
}

TEST(the_information_tells_undervoltage_now_from_earlier_and_from_unknown)
{
    struct rig *rig = open_at("System");
    rig_choose(rig, "Information");
    const char *text = rig_read(rig);
    assert_contains(text, "UPTIME|1 DAY 02:03:04|");
    assert_contains(text, "TEMPERATURE|61.2 C|\nUNDERVOLTAGE|NOT NOW, BUT EARLIER|");
    assert_contains(text, "THROTTLING|NONE SEEN|");
    rig->truth.system.undervoltage.now = true;
    rig->truth.system.throttling.known = false;
    rig_settle(rig);
    assert_contains(rig_read(rig), "UNDERVOLTAGE|NOW|\nTHROTTLING|NOT KNOWN|");
    rig_destroy(rig);
}

static void keep_only(char *text, const char *letters)
{
    char *to = text;
    for (const char *from = text; *from; from++)
        if (strchr(letters, *from))
            *to++ = *from;
    *to = '\0';
}

/* The faults are written in letters that the page's own words lack. */
LOOP_TEST(faults_are_flagged_and_can_be_read_whole, 2 * SHAPE_COUNT)
{
    static char written[FACTS_MAX_FAULTS * FACT_SENTENCE_SIZE], shown[1 << 16];
    struct rig *rig = rig_create();
    struct gyre_random random = {(uint32_t)_i};
    rig->view.canvas = shape_sizes[_i % SHAPE_COUNT];
    rig_open(rig);
    assert_contains(rig_read(rig), "FAULTS|NONE|");
    rig->truth.fault_count = FACTS_MAX_FAULTS;
    *written = '\0';
    for (int i = 0; i < FACTS_MAX_FAULTS; i++) {
        char *fault = rig->truth.faults[i];
        int length = i ? gyre_random_between(&random, 1, 200) : FACT_SENTENCE_SIZE - 1;
        for (int j = 0; j < length; j++)
            fault[j] = "%#@&$^ \t"[gyre_random_between(&random, 0, i % 3 && j ? 7 : 5)];
        strncat(written, fault, FACT_SENTENCE_SIZE);
    }
    rig->wires.chutes[1].jammed = rig->truth.system.undervoltage.now = true;
    strcpy(rig->truth.store_fault, "The disk is full.");
    rig_settle(rig);
    assert_contains(rig_read(rig), "FAULTS|19|");

    rig_choose(rig, "Faults");
    snprintf(shown, sizeof shown, "%s", rig_read(rig));
    assert_contains(shown, "CHUTE 2 IS JAMMED.");
    assert_contains(shown, "THE DISK IS FULL.");
    assert_contains(shown, "UNDERVOLTAGE NOW.");
    keep_only(written, "%#@&$^");
    keep_only(shown, "%#@&$^");
    ck_assert(strcmp(shown, written) == 0);
    rig_destroy(rig);
}

TEST(a_wish_that_fails_says_why)
{
    struct rig *rig = open_at("System");
    rig->truth.refusals++;
    strcpy(rig->truth.refusal, "caf\xc3\xa9: access denied");
    rig_settle(rig);
    assert_contains(rig_read(rig), "CAF?: ACCESS DENIED");
    rig_tap(rig, GYRE_BUTTON_FIRE);
    ck_assert_int_eq(rig_page(rig), PAGE_SYSTEM);
    rig_destroy(rig);
}
