#include "daemon/frames.h"

#include "cabinet/soundtrack.h"
#include "support/clock.h"

#include <string.h>

enum {
    /* sd-event would otherwise be up to 250 ms late. */
    TIMER_ACCURACY_US = 1,
    /* Under --fast, how long to tick before drawing and looking for signals. */
    SLICE_US = 1000000 / GYRE_TICKS_PER_SECOND,
};

static void obey(struct frames *frames, const struct order *order)
{
    cabinet_obey(frames->cabinet, order);
    if (frames->log)
        tick_log_order(frames->log, order);
}

static void give_orders(struct frames *frames)
{
    for (const struct order *order; frames->replay && (order = replay_next_order(frames->replay));)
        obey(frames, order);
    if (frames->input)
        input_look(frames->input, &frames->wires);
    for (int chute = 0; chute < GYRE_SEATS; chute++)
        if (frames->jammed[chute] != frames->wires.chutes[chute].jammed) {
            frames->jammed[chute] ^= true;
            obey(frames, &(struct order){ORDER_JAM, chute, .value = frames->jammed[chute]});
        }
}

static void tick(struct frames *frames)
{
    give_orders(frames);
    struct gyre_controls controls = {0};
    if (frames->replay)
        controls = replay_next(frames->replay);
    autoplay_tick(&frames->autoplay, frames->cabinet, &controls);
    latch_read(&frames->devices, &controls);
    remote_read_controls(frames->remote, &controls);

    cabinet_tick(frames->cabinet, &controls);
    cashier_settle(&frames->cashier, frames->cabinet);
    frames->ticks++;
    if (autoplay_finished(&frames->autoplay, frames->cabinet))
        frames->tick_limit = frames->ticks;

    struct sound_moment moment = soundtrack_moment(frames->cabinet, frames->attract_sound);
    moment.levels = frames->levels;
    audio_play(frames->audio, &moment);
    if (frames->log)
        tick_log_add(frames->log, &controls, frames->cabinet, &moment);
}

static void draw(struct frames *frames)
{
    screens_draw(frames->screens, frames->cabinet, frames->canvas);
    frames->unshown = true;
}

/* Runs the ticks that are due, and draws the last. Returns whether any ran. */
static bool run_ticks(struct frames *frames)
{
    uint64_t start = clock_now_us();
    int due = pacer_take_due(&frames->pacer, start), ran = 0;
    /* A trail must come out the same however the ticks are bunched. */
    bool draw_each = screens_leave_trail(frames->screens);
    while (frames->ticks < frames->tick_limit && (!frames->log || tick_log_has_room(frames->log)) &&
           (ran < due || clock_now_us() - start < SLICE_US) &&
           remote_take_tick(frames->remote, frames->fast || ran < due)) {
        tick(frames);
        ran++;
        if (draw_each)
            draw(frames);
    }
    if (ran > 0 && !draw_each)
        draw(frames);
    return ran > 0;
}

/* While a flip is pending this does nothing, and the flip's event calls it again. */
static void present(struct frames *frames)
{
    const struct gyre_surface *surface =
        frames->unshown ? display_begin_frame(frames->display) : NULL;
    if (!surface)
        return;
    gyre_present(frames->canvas, surface);
    display_end_frame(frames->display);
    frames->presented++;
    frames->unshown = false;
}

static void publish(struct frames *frames)
{
    struct run_status status = {.ticks = frames->ticks,
                                .frames = frames->presented,
                                .settled = !display_flip_pending(frames->display),
                                .cabinet = cabinet_report(frames->cabinet),
                                .display = *display_status(frames->display)};
    memcpy(status.jammed, frames->jammed, sizeof status.jammed);
    remote_publish(frames->remote, &status, frames->canvas);
}

static int on_timer(sd_event_source *timer, uint64_t due_us, void *context)
{
    (void)due_us;
    struct frames *frames = context;
    const struct display_status *screen = display_status(frames->display);
    /* Whoever has the screen has the keyboard too. */
    if (frames->input)
        input_stand_aside(frames->input, screen->held);
    if (screen->showing && !frames->was_showing)
        audio_look_again(frames->audio);
    frames->was_showing = screen->showing;
    bool ticked = run_ticks(frames);
    present(frames);
    publish(frames);

    if (frames->ticks == frames->tick_limit || (frames->log && tick_log_has_failed(frames->log)))
        return sd_event_exit(sd_event_source_get_event(timer), 0);
    sd_event_source_set_time(timer, frames->fast && ticked ? clock_now_us()
                                                           : pacer_next_us(&frames->pacer));
    return sd_event_source_set_enabled(timer, SD_EVENT_ONESHOT);
}

static void on_display_ready(void *context, uint64_t vblank_us)
{
    struct frames *frames = context;
    const struct display_status *status = display_status(frames->display);
    if (vblank_us && !frames->fast) {
        pacer_follow_vblank(&frames->pacer, vblank_us, status->refresh_millihertz);
        sd_event_source_set_time(frames->timer, pacer_next_us(&frames->pacer));
    }
    /* A screen that has just arrived needs the picture even if play is paused. */
    if (!status->showing)
        frames->unshown = true;
    present(frames);
}

struct display_listener frames_listener(struct frames *frames)
{
    return (struct display_listener){on_display_ready, frames};
}

int frames_start(struct frames *frames, sd_event *loop, struct gyre_error *error)
{
    struct store *store = frames->cashier.store;
    if (store) {
        obey(frames, &(struct order){ORDER_PURSE, .purse = store_opening_purse(store)});
        obey(frames, &(struct order){ORDER_SCORES, .scores = store_latest_scores(store)});
    }
    draw(frames);
    present(frames);
    publish(frames);

    frames->pacer = pacer_start(clock_now_us());
    int result =
        sd_event_add_time(loop, &frames->timer, CLOCK_MONOTONIC, pacer_next_us(&frames->pacer),
                          TIMER_ACCURACY_US, on_timer, frames);
    if (result < 0)
        return gyre_fail(error, result, "cannot start the frame timer: %s", strerror(-result));
    /* Without this a loop with no timer would go on feeding the watchdog. */
    sd_event_source_set_exit_on_failure(frames->timer, true);
    return 0;
}

void frames_stop(struct frames *frames)
{
    frames->timer = sd_event_source_unref(frames->timer);
}
