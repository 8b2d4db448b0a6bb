#include "remote/rig.h"

#include <gyre/random.h>

#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <sys/eventfd.h>

enum { SIDE = 32 };

struct runner {
    struct rig *rig;
    pthread_t thread;
    atomic_bool stop;
};

static void *run_frames(void *context)
{
    struct runner *runner = context;
    while (!atomic_load(&runner->stop))
        rig_tick(runner->rig);
    return NULL;
}

static void start_runner(struct runner *runner)
{
    *runner = (struct runner){.rig = rig_create(SIDE, SIDE)};
    ck_assert_int_eq(pthread_create(&runner->thread, NULL, run_frames, runner), 0);
}

static void stop_runner(struct runner *runner)
{
    atomic_store(&runner->stop, true);
    pthread_join(runner->thread, NULL);
    rig_destroy(runner->rig);
}

static void await_publication(struct remote *remote)
{
    remote_wake_me(remote);
    poll(&(struct pollfd){.fd = remote_wake_fd(remote), .events = POLLIN}, 1, -1);
    eventfd_read(remote_wake_fd(remote), &(eventfd_t){0});
}

static uint64_t ticks_once_obeyed(struct remote *remote)
{
    const struct remote_news *news;
    while (!(news = remote_news(remote)) || !news->obeyed)
        await_publication(remote);
    return news->status.ticks;
}

TEST(there_is_no_status_before_the_first_publication)
{
    struct rig *rig = rig_create(SIDE, SIDE);
    ck_assert_ptr_null(remote_status(rig->remote));
    ck_assert_ptr_null(remote_picture(rig->remote, 0));
    rig_tick(rig);
    ck_assert_uint_eq(remote_status(rig->remote)->ticks, 1);
    rig_destroy(rig);
}

TEST(the_canvas_is_left_alone_until_a_picture_is_wanted)
{
    struct rig *rig = rig_create(SIDE, SIDE);
    remote_publish(rig->remote, &rig->status, NULL);
    ck_assert_ptr_null(remote_picture(rig->remote, 1));
    rig_tick(rig);
    ck_assert_uint_eq(remote_picture(rig->remote, 1)->image->pixels[0], 1);
    remote_publish(rig->remote, &rig->status, NULL);
    ck_assert_int_eq(eventfd_read(remote_wake_fd(rig->remote), &(eventfd_t){0}), -1);
    rig_destroy(rig);
}

TEST(a_tick_runs_if_due_and_not_paused_or_if_owed)
{
    struct rig *rig = rig_create(SIDE, SIDE);
    ck_assert(remote_take_tick(rig->remote, true));
    ck_assert(!remote_take_tick(rig->remote, false));
    remote_pause(rig->remote, CONTROL_MAX_STEPS);
    int steps = 0;
    while (remote_take_tick(rig->remote, false))
        steps++;
    ck_assert_int_eq(steps, CONTROL_MAX_STEPS);
    ck_assert(!remote_take_tick(rig->remote, true));
    remote_resume(rig->remote);
    ck_assert(remote_take_tick(rig->remote, true));
    rig_destroy(rig);
}

TEST(news_and_pictures_cross_threads_whole_and_in_order)
{
    struct runner runner;
    start_runner(&runner);
    struct remote *remote = runner.rig->remote;
    await_publication(remote);

    for (uint64_t round = 0, seen = 0; round < 500; round++) {
        struct remote_news news = *remote_news(remote);
        require(news.status.ticks == news.status.frames && news.status.ticks == news.edition,
                "torn news");
        require(news.edition >= seen, "the news went back in time");

        const struct remote_picture *picture;
        while (!(picture = remote_picture(remote, news.edition + 1)))
            await_publication(remote);
        seen = picture->news.edition;
        require(seen > news.edition, "an old picture");
        for (int i = 0; i < SIDE * SIDE; i++)
            require(picture->image->pixels[i] == (uint8_t)seen, "a torn picture");
    }
    stop_runner(&runner);
}

LOOP_TEST(steps_are_exact_across_threads, 4)
{
    struct gyre_random random = {_i};
    struct runner runner;
    start_runner(&runner);
    struct remote *remote = runner.rig->remote;

    for (int round = 0; round < 50; round++) {
        remote_pause(remote, 0);
        uint64_t before = ticks_once_obeyed(remote);
        int steps = gyre_random_between(&random, 1, 3);
        remote_pause(remote, steps);
        ticks_once_obeyed(remote);
        remote_pause(remote, steps);
        require(ticks_once_obeyed(remote) == before + 2 * (uint64_t)steps, "not %d twice", steps);
        remote_resume(remote);
    }
    stop_runner(&runner);
}
