#include "harness/harness.h"

#include <gyre/playhead.h>

static int after(struct gyre_playhead *playhead, int ticks)
{
    while (ticks--)
        gyre_playhead_tick(playhead);
    return playhead->frame;
}

LOOP_TEST(a_delay_is_the_ticks_waited_between_frames, 5)
{
    struct gyre_playhead playhead = gyre_playhead_start(36, _i);
    for (int tick = 0; tick < 400; tick++)
        require(after(&playhead, 1) == (tick + 1) / (_i + 1) % 36, "tick %d", tick);
}

TEST(play_goes_on_from_the_very_tick_of_a_stop)
{
    struct gyre_playhead playhead = gyre_playhead_start(3, 3);
    ck_assert_int_eq(after(&playhead, 11), 2);
    gyre_playhead_stop(&playhead);
    ck_assert_int_eq(after(&playhead, 50), 2);
    gyre_playhead_play(&playhead);
    ck_assert_int_eq(playhead.frame, 2);
    ck_assert_int_eq(after(&playhead, 1), 0);
}

TEST(a_seek_gives_its_frame_the_whole_delay_and_leaves_a_stop_alone)
{
    struct gyre_playhead playhead = gyre_playhead_start(10, 3);
    after(&playhead, 2);
    gyre_playhead_seek(&playhead, -3);
    ck_assert_int_eq(after(&playhead, 3), 7);
    ck_assert_int_eq(after(&playhead, 1), 8);
    gyre_playhead_stop(&playhead);
    gyre_playhead_seek(&playhead, 24);
    ck_assert_int_eq(after(&playhead, 9), 4);
}

TEST(without_a_loop_it_stops_at_the_end_and_plays_again_from_the_start)
{
    struct gyre_playhead playhead = gyre_playhead_start(3, 1);
    playhead.loops = 0;
    ck_assert_int_eq(after(&playhead, 5), 2);
    ck_assert(playhead.playing);
    ck_assert_int_eq(after(&playhead, 1), 2);
    ck_assert(!playhead.playing);
    gyre_playhead_play(&playhead);
    ck_assert_int_eq(playhead.frame, 0);
    ck_assert_int_eq(after(&playhead, 2), 1);
    gyre_playhead_seek(&playhead, 99);
    ck_assert_int_eq(playhead.frame, 2);
    gyre_playhead_seek(&playhead, -1);
    ck_assert_int_eq(playhead.frame, 0);
}

TEST(a_zeroed_playhead_stays_on_frame_0)
{
    struct gyre_playhead playhead = {0};
    gyre_playhead_seek(&playhead, 5);
    gyre_playhead_play(&playhead);
    ck_assert_int_eq(after(&playhead, 5), 0);
}
