#include "daemon/run.h"

#include "cabinet/soundtrack.h"
#include "daemon/frames.h"
#include "daemon/housekeeping.h"
#include "daemon/own_art.h"
#include "daemon/server.h"
#include "platform/asset_folder.h"
#include "platform/input/input.h"
#include "support/array.h"
#include "support/log.h"

#include <gyre/simd.h>

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SECONDS_TO_END = 9 };

struct daemon {
    const struct options *options;
    const struct plan *plan;
    struct gyre_error *error;

    sd_event *loop;
    struct mixer_setup mixer;
    struct frames frames;
    struct housekeeping housekeeping;
    struct server *server;
    struct store *store;
};

/* For calls that have no message of their own. */
static int explain(const struct daemon *daemon, int result, const char *task)
{
    if (result < 0)
        gyre_error_set(daemon->error, "cannot %s: %s", task, strerror(-result));
    return result;
}

static int open_store(struct daemon *daemon)
{
    const struct options *options = daemon->options;
    bool live = !options->replay && !options->autopilot &&
                strcasecmp(daemon->plan->setup.scene, "attract") == 0;
    int result = store_open(live ? options->state_dir : NULL, &daemon->store, daemon->error);
    if (live)
        daemon->frames.cashier.store = daemon->store;
    return result;
}

static int load_cabinet(struct daemon *daemon)
{
    const struct run_setup *run = &daemon->plan->setup;
    struct frames *frames = &daemon->frames;
    struct asset_folder folder;
    int result;
    if ((result = asset_folder_find(&folder, daemon->error)) < 0 ||
        (result = plan_make_cabinet(daemon->options, daemon->plan, &folder.assets, &frames->cabinet,
                                    daemon->error)) < 0)
        return result;

    daemon->mixer = (struct mixer_setup){.list = &soundtrack_list,
                                         .volume = run->settings.values[SETTING_SOUND_VOLUME],
                                         .music = run->settings.values[SETTING_SOUND_MUSIC]};
    memcpy(daemon->mixer.folder, folder.path, sizeof folder.path);
    const int *values = run->settings.values;
    frames->levels = (struct sound_levels){values[SETTING_SOUND_VOLUME], values[SETTING_SOUND_MUSIC],
                                           values[SETTING_SOUND_MONO]};
    frames->attract_sound = run->settings.values[SETTING_SOUND_ATTRACT];

    /* Only the screens get the operator's art, so it cannot change the game. */
    own_art_load(&run->settings, &folder.assets);
    result = screens_load(&folder.assets, frames->cabinet, &frames->screens, daemon->error);
    own_art_release(&folder.assets);
    if (result < 0)
        return result;

    struct shape_size size = cabinet_canvas_size(frames->cabinet);
    result = gyre_canvas_create(size.width, size.height, screens_palette(frames->screens),
                                &frames->canvas);
    if (result == 0)
        result = remote_create(size.width, size.height, &frames->remote);
    return explain(daemon, result, "make the canvas");
}

static int make_loops(struct daemon *daemon)
{
    int result = sd_event_new(&daemon->loop);
    if (result >= 0)
        result = sd_event_set_watchdog(daemon->loop, true);
    if (result >= 0)
        result = housekeeping_prepare(&daemon->housekeeping, daemon->frames.remote);
    return explain(daemon, result, "make the event loops");
}

static int on_ending(sd_event_source *source, const struct signalfd_siginfo *ending, void *context)
{
    (void)ending, (void)context;
    /* A trace whose reader has stalled would otherwise hold the process for ever. */
    alarm(SECONDS_TO_END);
    return sd_event_exit(sd_event_source_get_event(source), 0);
}

/* After the files, as opening a pipe can wait; before the threads, which inherit the mask. */
static int catch_signals(struct daemon *daemon)
{
    static const int endings[] = {SIGINT, SIGTERM, SIGQUIT, SIGHUP};
    bool under_nohup = signal(SIGHUP, SIG_IGN) == SIG_IGN;
    signal(SIGPIPE, SIG_IGN);
    int result = 0;
    for (int i = 0; i < LENGTH(endings) && result >= 0; i++)
        if (endings[i] != SIGHUP || !under_nohup)
            result = sd_event_add_signal(daemon->loop, NULL, endings[i] | SD_EVENT_SIGNAL_PROCMASK,
                                         on_ending, NULL);
    return explain(daemon, result, "catch signals");
}

static int open_display(struct daemon *daemon)
{
    return display_open(daemon->options->display, daemon->loop, frames_listener(&daemon->frames),
                        &daemon->frames.display, daemon->error);
}

static bool is_headless(const struct daemon *daemon)
{
    return strcmp(display_status(daemon->frames.display)->backend, "headless") == 0;
}

static void import_bindings(void *bindings, const char *identity, const char *text)
{
    struct gyre_error error;
    if (bindings_import(bindings, identity, text, &error) < 0)
        log_line(LOG_WARNING, "the bindings of %s: %s", identity, error.message);
}

static int open_input(struct daemon *daemon)
{
    struct frames *frames = &daemon->frames;
    if (is_headless(daemon))
        return 0;
    const int *values = daemon->plan->setup.settings.values;
    struct bindings bindings = {0};
    store_each_text(daemon->store, "bindings", import_bindings, &bindings);
    /* Ctrl is the fire button, so on a cabinet Ctrl-C is just play. */
    struct input_options options = {.rules.free_play = values[SETTING_FREE_PLAY],
                                    .bindings = &bindings,
                                    .interrupt_on_ctrl_c = !getenv("NOTIFY_SOCKET"),
                                    .stand_aside = display_status(frames->display)->held};
    for (int chute = 0; chute < GYRE_SEATS; chute++)
        options.rules.chutes[chute] = (struct chute_wiring){
            values[SETTING_NORMALLY_CLOSED] >> chute & 1, values[SETTING_PULSES1 + chute]};
    if (frames->cashier.store)
        options.books = (struct input_books){cashier_booked_coins, daemon->store};
    int result = input_start(options, &frames->devices, &frames->input, daemon->error);
    frames->cashier.input = frames->input;
    return result;
}

static int open_outputs(struct daemon *daemon)
{
    if (is_headless(daemon))
        return 0;
    const struct settings *settings = &daemon->plan->setup.settings;
    struct outputs_options options = {.folder = OUTPUTS_FOLDER, .input = daemon->frames.input};
    for (int i = 0; i < OUTPUT_COUNT; i++)
        options.names[i] = settings_text(settings, SETTING_METER1 + i);
    daemon->frames.cashier.rumble = settings->values[SETTING_RUMBLE];
    return outputs_start(&options, &daemon->frames.cashier.outputs, daemon->error);
}

static int open_audio(struct daemon *daemon)
{
    const char *device = settings_text(&daemon->plan->setup.settings, SETTING_SOUND_DEVICE);
    struct audio_options options = {.mixer = daemon->mixer,
                                    .backend = &alsa_backend,
                                    .device = strcasecmp(device, "auto") == 0 ? NULL : device};
    if (strcasecmp(device, "none") == 0)
        options.why_off = "sound.device is none";
    else if (daemon->options->fast)
        options.why_off = "--fast is silent";
    else if (!options.device && is_headless(daemon))
        options.why_off = "the run is headless, and sound.device names no device";
    return audio_start(&options, &daemon->frames.audio, daemon->error);
}

static int open_server(struct daemon *daemon)
{
    struct server_sources sources = {daemon->frames.remote, daemon->frames.input,
                                     daemon->frames.audio, &daemon->plan->setup.settings,
                                     daemon->store};
    int result = server_open(daemon->housekeeping.loop, daemon->options->socket, sources,
                             &daemon->server, daemon->error);
    /* Several runs may go at once. Only one can have the default socket. */
    if (result < 0 && !daemon->options->socket) {
        log_line(LOG_WARNING, "%s; this run has no socket", daemon->error->message);
        return 0;
    }
    return result;
}

static int open_tick_log(struct daemon *daemon)
{
    const struct options *options = daemon->options;
    if (!options->trace && !options->record && !options->sound)
        return 0;
    return tick_log_open(daemon->housekeeping.loop, options, &daemon->plan->setup, &daemon->mixer,
                         daemon->frames.cabinet, &daemon->frames.log, daemon->error);
}

static int play(struct daemon *daemon)
{
    int result = frames_start(&daemon->frames, daemon->loop, daemon->error);
    if (result < 0)
        return result;
    if (daemon->plan->ticks == INT64_MAX)
        log_line(LOG_INFO, "version %s is running, with the %s display and %s kernels",
                 GYRELIFT_VERSION, display_status(daemon->frames.display)->backend,
                 gyre_simd_name());
    result = housekeeping_start(&daemon->housekeeping);
    if (result == 0)
        result = sd_event_loop(daemon->loop);
    return explain(daemon, result, "run the event loops");
}

static int save_screenshot(struct daemon *daemon)
{
    const struct gyre_canvas *canvas = daemon->frames.canvas;
    if (!daemon->options->screenshot)
        return 0;
    struct gyre_image *image;
    int result = gyre_image_create(gyre_canvas_width(canvas), gyre_canvas_height(canvas), &image);
    if (result < 0)
        return explain(daemon, result, "take the screenshot");
    gyre_canvas_capture(canvas, image);
    result = gyre_image_save(image, daemon->options->screenshot, daemon->error);
    gyre_image_destroy(image);
    return result;
}

/* The meters may take seconds to catch up, and a coin may slip past the lockout meanwhile. */
static void close_till(struct daemon *daemon)
{
    struct frames *frames = &daemon->frames;
    struct cashier *cashier = &frames->cashier;
    bool played = frames->timer != NULL;
    if (played)
        cashier_drain(cashier, frames->cabinet, &frames->devices);
    outputs_stop(cashier->outputs);
    input_stop(cashier->input);
    *cashier = (struct cashier){.store = cashier->store};
    if (played) {
        cashier_drain(cashier, frames->cabinet, &frames->devices);
        cashier_close(cashier, frames->cabinet);
    }
    store_close(daemon->store);
}

static int take_apart(struct daemon *daemon)
{
    struct frames *frames = &daemon->frames;
    housekeeping_stop(&daemon->housekeeping);
    server_close(daemon->server);
    audio_stop(frames->audio);
    close_till(daemon);
    display_close(frames->display);
    frames_stop(frames);
    int result = tick_log_close(frames->log, daemon->error);
    housekeeping_release(&daemon->housekeeping);
    sd_event_unref(daemon->loop);

    remote_destroy(frames->remote);
    gyre_canvas_destroy(frames->canvas);
    screens_destroy(frames->screens);
    cabinet_destroy(frames->cabinet);
    return result;
}

int run_daemon(const struct options *options, const struct plan *plan, struct gyre_error *error)
{
    static int (*const steps[])(struct daemon *) = {
        open_store, load_cabinet, make_loops, open_tick_log, catch_signals, open_display,
        open_input, open_outputs, open_audio, open_server,   play,          save_screenshot,
    };
    struct daemon daemon = {.options = options,
                            .plan = plan,
                            .error = error,
                            .frames = {.replay = plan->replay,
                                       .autoplay = plan->autoplay,
                                       .tick_limit = plan->ticks,
                                       .fast = options->fast}};

    int result = 0;
    for (int i = 0; i < LENGTH(steps) && result >= 0; i++)
        result = steps[i](&daemon);
    int closed = take_apart(&daemon);
    return closed < 0 ? closed : result;
}
