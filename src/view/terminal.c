#include "view/terminal.h"

#include "support/array.h"
#include "view/key_decoder.h"
#include "view/key_guess.h"
#include "view/legend.h"
#include "view/throttle.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/signalfd.h>
#include <unistd.h>

enum { WAKE_MS = 8 };

struct terminal {
    struct session *session;
    struct gyre_error *error;
    int signals;
    bool finished;

    struct key_decoder decoder;
    bool has_releases;
    struct keys keys;       /* if it has */
    struct key_guess guess; /* if not */

    enum mosaic_colours colours;
    struct tty_size size;
    struct mosaic *mosaic; /* NULL when the screen has to be drawn afresh */
    struct scoreline scoreline;
    enum legend legend;
    struct throttle throttle;
    GString *output; /* what is left to write of one frame */
};

static void release_keys(struct terminal *terminal)
{
    terminal->keys.held = 0;
    key_guess_release_all(&terminal->guess);
}

static void forget_screen(struct terminal *terminal)
{
    mosaic_destroy(terminal->mosaic);
    terminal->mosaic = NULL;
}

static int enter(struct terminal *terminal)
{
    release_keys(terminal);
    forget_screen(terminal);
    g_string_truncate(terminal->output, 0);
    int result = tty_enter(terminal->error);
    terminal->throttle = throttle_start(session_now());
    return result;
}

static void leave(struct terminal *terminal)
{
    tty_leave(terminal->throttle.gives_receipts || terminal->throttle.owed);
}

/* Stops `target`, as for kill, and returns when this process is continued. */
static int suspend(struct terminal *terminal, pid_t target)
{
    int result = session_send_keys(terminal->session, (struct keys){0}, terminal->error);
    if (result < 0)
        return result;
    leave(terminal);

    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTSTP);
    kill(target, SIGTSTP);
    sigprocmask(SIG_UNBLOCK, &signals, NULL);
    sigprocmask(SIG_BLOCK, &signals, NULL);

    /* Takes the SIGCONT, or the terminal would be entered twice. */
    sigemptyset(&signals);
    sigaddset(&signals, SIGCONT);
    sigtimedwait(&signals, NULL, &(struct timespec){0});
    return enter(terminal);
}

static int take_signal(struct terminal *terminal)
{
    struct signalfd_siginfo signal;
    if (read(terminal->signals, &signal, sizeof signal) != sizeof signal)
        return 0;
    switch (signal.ssi_signo) {
    case SIGTSTP:
        return suspend(terminal, getpid());
    case SIGCONT:
        return enter(terminal);
    case SIGWINCH:
        forget_screen(terminal);
        return 0;
    default:
        terminal->finished = true;
        return 0;
    }
}

static void take_event(struct terminal *terminal, struct key_event event, int64_t now)
{
    switch (event.kind) {
    case EVENT_PRESS:
        if (terminal->has_releases || event.key == KEY_QUIT || event.key == KEY_SUSPEND)
            keys_set(&terminal->keys, event.key, true);
        else
            key_guess_press(&terminal->guess, event.key, now);
        break;
    case EVENT_RELEASE:
        keys_set(&terminal->keys, event.key, false);
        break;
    case EVENT_HAS_RELEASES:
        terminal->has_releases = true;
        break;
    case EVENT_FOCUS_LOST:
        release_keys(terminal);
        break;
    case EVENT_RECEIPT:
        throttle_take_receipt(&terminal->throttle, now);
        break;
    default:
        break;
    }
}

static int take_input(struct terminal *terminal)
{
    uint8_t bytes[1024];
    ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR))
        return gyre_fail(terminal->error, -EIO, "the terminal has gone");
    int64_t now = session_now();
    for (ssize_t i = 0; i < count; i++)
        take_event(terminal, key_decoder_feed(&terminal->decoder, bytes[i]), now);
    return 0;
}

static int send_keys(struct terminal *terminal)
{
    int64_t now = session_now();
    struct keys keys = key_guess_read(&terminal->guess, now);
    keys.tapped |= terminal->keys.tapped;
    terminal->keys.tapped = 0;
    if (!throttle_is_stalled(&terminal->throttle, now))
        keys.held |= terminal->keys.held;

    int result = session_send_keys(terminal->session, keys, terminal->error);
    if (keys.tapped & KEY_BIT(KEY_QUIT))
        terminal->finished = true;
    /* As the terminal itself would, Ctrl-Z stops the whole job. */
    else if (keys.tapped & KEY_BIT(KEY_SUSPEND) && result == 0)
        result = suspend(terminal, 0);
    return result;
}

static void start_screen(struct terminal *terminal)
{
    terminal->size = tty_size();
    struct tty_size between_lines = terminal->size;
    between_lines.rows = MAX(between_lines.rows - 2, 1);
    terminal->mosaic =
        mosaic_create(terminal->session->picture.image, between_lines, 1, terminal->colours);
    terminal->legend = LEGEND_NONE;
    terminal->scoreline = (struct scoreline){0};
    g_string_append(terminal->output, LEGEND_CLEAR);
}

static void draw_lines(struct terminal *terminal, const struct client_picture *picture)
{
    struct scoreline scoreline = scoreline_from(picture->status);
    if (strcmp(scoreline.text, terminal->scoreline.text) != 0)
        scoreline_draw(&scoreline, terminal->size, terminal->output);
    terminal->scoreline = scoreline;

    enum legend legend = picture->paused                 ? LEGEND_PAUSED
                         : menu_page_in(picture->status) ? LEGEND_MENU
                         : terminal->has_releases        ? LEGEND_REAL_KEYS
                                                         : LEGEND_GUESSED_KEYS;
    if (legend != terminal->legend)
        legend_draw(legend, terminal->size, terminal->output);
    terminal->legend = legend;
}

static int draw(struct terminal *terminal)
{
    const struct client_picture *picture = &terminal->session->picture;
    int width = picture->image->width, height = picture->image->height;
    int changed = session_next_picture(terminal->session, terminal->error);
    if (changed < 0)
        return changed;
    int64_t now = session_now();

    if (picture->image->width != width || picture->image->height != height)
        forget_screen(terminal);
    if (!terminal->mosaic) {
        start_screen(terminal);
        changed = true;
    }
    bool in_play = json_object_get_int(json_object_object_get(picture->status, "stage")) > 0;
    bool in_menu = menu_page_in(picture->status);
    key_guess_set_in_menu(&terminal->guess, in_menu);
    struct cell_style style = {.still = picture->paused, .bold = in_play && !in_menu};
    if (changed)
        mosaic_draw(terminal->mosaic, picture->image, style, terminal->output);
    draw_lines(terminal, picture);

    if (throttle_send_frame(&terminal->throttle, terminal->output->len, now))
        g_string_append(terminal->output, TTY_STATUS_QUERY);
    return 0;
}

static int write_output(struct terminal *terminal)
{
    int written = tty_write(terminal->output->str, terminal->output->len);
    if (written < 0)
        return gyre_fail(terminal->error, -EIO, "the terminal has gone");
    g_string_erase(terminal->output, 0, written);
    return 0;
}

static int take_turn(struct terminal *terminal)
{
    enum { SIGNALS, INPUT, OUTPUT };
    struct pollfd watched[] = {
        [SIGNALS] = {.fd = terminal->signals, .events = POLLIN},
        [INPUT] = {.fd = STDIN_FILENO, .events = POLLIN},
        [OUTPUT] = {.fd = terminal->output->len ? STDOUT_FILENO : -1, .events = POLLOUT}};
    poll(watched, LENGTH(watched), WAKE_MS);
    if (watched[SIGNALS].revents)
        return take_signal(terminal);

    int result = watched[OUTPUT].revents ? write_output(terminal) : 0;
    if (result == 0 && watched[INPUT].revents)
        result = take_input(terminal);
    if (result == 0)
        result = send_keys(terminal);
    if (result == 0 && !terminal->finished && !terminal->output->len &&
        throttle_allows_frame(&terminal->throttle, session_now()))
        result = draw(terminal);
    return result;
}

/* Before chafa starts any thread, so that they all have the signals blocked. */
static int watch_signals(void)
{
    static const int watched[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGALRM,
                                  SIGUSR1, SIGUSR2, SIGTSTP, SIGCONT, SIGWINCH};
    sigset_t signals;
    sigemptyset(&signals);
    for (int i = 0; i < LENGTH(watched); i++)
        sigaddset(&signals, watched[i]);
    sigprocmask(SIG_BLOCK, &signals, NULL);
    return signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK);
}

int terminal_run(struct session *session, enum mosaic_colours colours, struct gyre_error *error)
{
    struct terminal terminal = {
        .session = session, .error = error, .colours = colours, .signals = watch_signals()};
    if (terminal.signals < 0)
        return gyre_fail(error, -EIO, "cannot watch for signals: %m");
    terminal.output = g_string_new(NULL);

    int result = enter(&terminal);
    while (result == 0 && !terminal.finished)
        result = take_turn(&terminal);
    leave(&terminal);

    forget_screen(&terminal);
    g_string_free(terminal.output, TRUE);
    close(terminal.signals);
    return result;
}
