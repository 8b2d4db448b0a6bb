/* Stage one's galleries, played on every canvas. */
#include "gallery/rig.h"

#include "game/pilot/pilot.h"

enum { SEEDS = 12, GAMES = SEEDS * CANVASES };

static int seat_in(int number)
{
    return number / CANVASES % GYRE_SEATS;
}

static void open_game(int number)
{
    rig_begin(number % CANVASES, (uint32_t)number);
    game_join(&play, &venue, seat_in(number));
}

static bool pilot_wins(enum skill skill, int number)
{
    struct pilot pilot = pilot_create(skill, seat_in(number), (uint32_t)number);
    open_game(number);
    while (play.gallery.step != GALLERY_RESULT) {
        struct gyre_controls controls = {0};
        controls.seats[pilot.seat] = pilot_tick(&pilot, &play, &venue);
        game_tick(&play, &venue, &controls);
    }
    return play.gallery.won;
}

LOOP_TEST(the_expert_meets_the_quota_and_is_well_paid, STAGE_GALLERIES)
{
    int wins = 0;
    uint32_t points = 0;
    rig_load(_i);
    for (int number = 0; number < GAMES; number++) {
        wins += pilot_wins(SKILL_EXPERT, number);
        points += play.players[seat_in(number)].score;
    }
    ck_assert_int_ge(wins, GAMES * 9 / 10);
    ck_assert(points / GAMES >= 10000 && points / GAMES <= 30000);
}

LOOP_TEST(the_novice_sometimes_does, STAGE_GALLERIES)
{
    int wins = 0;
    rig_load(_i);
    for (int number = 0; number < GAMES; number++)
        wins += pilot_wins(SKILL_NOVICE, number);
    ck_assert_msg(wins > GAMES / 8 && wins < GAMES * 2 / 3, "%d wins in %d", wins, GAMES);
}

/* The gun is left at some angle, and then fired as fast as can be, or to a steady beat. */
LOOP_TEST(firing_without_aiming_never_does, STAGE_GALLERIES)
{
    rig_load(_i);
    for (int number = 0; number < GAMES; number++) {
        unsigned stick = pilot_stick(gyre_from_int(180 + 45 * (number % 5)));
        int beat = number % 3 ? 2 : 70;
        open_game(number);
        rig_hold(stick, stick, number);
        while (play.gallery.step != GALLERY_RESULT) {
            unsigned trigger = play.age % beat ? 0 : GYRE_BUTTON_FIRE;
            rig_hold(trigger, trigger, 1);
        }
        require(play.gallery.gunners[seat_in(number)].fired > 0, "game %d: no shots", number);
        require(!play.gallery.won, "game %d was won", number);
    }
}
