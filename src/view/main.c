#include "ctl/usage.h"
#include "support/control_socket.h"
#include "support/log.h"
#include "support/text.h"
#include "view/terminal.h"
#include "view/window.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>

struct options {
    const char *socket;
    enum { VIEW_AUTO, VIEW_WINDOW, VIEW_TERMINAL } view;
    enum mosaic_colours colours;
};

static const char help[] =
    "Usage: gyrescope [OPTION]...\n"
    "Shows a running Gyrelift daemon's picture, and sends it keys.\n\n"
    "  --socket PATH     the daemon's socket; by default this user's own daemon,\n"
    "                    or else " CONTROL_SERVICE_SOCKET "\n"
    "  --window          use a window: the default on a desktop\n"
    "  --terminal        use the terminal: the default elsewhere, and over SSH\n"
    "  --colours DEPTH   the terminal's colours: full, 256 or 16\n"
    "  --help            print this\n"
    "  --version         print the version\n\n"
    "Keys: arrows fly, Z fire, X gyre, C bomb, Enter or 1 start, 5 a service credit,\n"
    "T the test switch, for the service menu, P pause, Q or Ctrl-C quit. Where the\n"
    "terminal reports no key releases, Space lets go of every key.";

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);
    return value && *value;
}

/* A window forwarded over SSH would need the whole picture sent 60 times a second. */
static bool on_desktop(void)
{
    return (is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")) && !is_set("SSH_CONNECTION") &&
           !is_set("SSH_TTY");
}

static int show_in_window(struct session *session, struct gyre_error *error)
{
#ifdef HAVE_WINDOW
    return window_run(session, error);
#else
    (void)session;
    return gyre_fail(error, -ENODEV,
                     "cannot open a window: built without SDL2 (install libsdl2-dev and rebuild)");
#endif
}

static int show(struct session *session, const struct options *options, struct gyre_error *error)
{
    if (options->view == VIEW_WINDOW || (options->view == VIEW_AUTO && on_desktop())) {
        int result = show_in_window(session, error);
        if (result != -ENODEV || options->view == VIEW_WINDOW ||
            tty_check(&(struct gyre_error){0}) < 0)
            return result;
        log_line(LOG_WARNING, "%s; using the terminal", error->message);
    }
    int result = tty_check(error);
    return result < 0 ? result : terminal_run(session, options->colours, error);
}

/* Returns 1 if there is nothing more to do. */
static int parse_options(int argc, char **argv, struct options *options, struct gyre_error *error)
{
    enum { SOCKET = 256, WINDOW, TERMINAL, COLOURS, HELP, VERSION };
    static const struct option known[] = {
        {"socket", required_argument, NULL, SOCKET},  {"window", no_argument, NULL, WINDOW},
        {"terminal", no_argument, NULL, TERMINAL},    {"colours", required_argument, NULL, COLOURS},
        {"colors", required_argument, NULL, COLOURS}, {"help", no_argument, NULL, HELP},
        {"version", no_argument, NULL, VERSION},      {0}};
    static const char *const depths[] = {
        [MOSAIC_FULL] = "full", [MOSAIC_256] = "256", [MOSAIC_16] = "16", NULL};

    for (int found, depth; (found = getopt_long(argc, argv, ":h", known, NULL)) != -1;) {
        switch (found) {
        case SOCKET:
            options->socket = optarg;
            break;
        case WINDOW:
        case TERMINAL:
            options->view = found == WINDOW ? VIEW_WINDOW : VIEW_TERMINAL;
            break;
        case COLOURS:
            depth = parse_choice(optarg, "a colour depth", depths, error);
            if (depth < 0)
                return depth;
            options->colours = depth;
            break;
        case 'h':
        case HELP:
            puts(help);
            return 1;
        case VERSION:
            puts("gyrescope " GYRELIFT_VERSION);
            return 1;
        default:
            return usage_refuse_option(found, argv, error);
        }
    }
    if (optind < argc)
        return gyre_fail(error, -EINVAL, "expected an option, not \"%.40s\"; see --help",
                         argv[optind]);
    return 0;
}

int main(int argc, char **argv)
{
    struct gyre_error error;
    struct options options = {.colours = mosaic_detect_colours()};
    int result = parse_options(argc, argv, &options, &error);
    if (result == 0) {
        struct session session;
        result = session_open(options.socket, &session, &error);
        if (result == 0)
            result = show(&session, &options, &error);
        session_close(&session);
    }
    return usage_exit_status(result, &error);
}
