#include "platform/display/console.h"

#include "support/log.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <linux/kd.h>
#include <linux/vt.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/sysmacros.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

struct console {
    int fd;
    int keyboard_mode;
    pid_t guard;  /* 0 or less if there is none */
    int lifeline; /* the guard acts when this closes */
};

static void restore_modes(const struct console *console)
{
    ioctl(console->fd, KDSETMODE, KD_TEXT);
    ioctl(console->fd, KDSKBMODE, console->keyboard_mode);
}

/* Under another name and process group, the guard is spared by whatever kills the game. */
static _Noreturn void stand_guard(const struct console *console, int lifeline)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, NULL);
    setpgid(0, 0);
    prctl(PR_SET_NAME, "console-guard");

    /* It must not keep the card, the socket or anyone's pipe open. */
    struct console kept = *console;
    kept.fd = dup2(console->fd, STDOUT_FILENO);
    dup2(lifeline, STDIN_FILENO);
    closefrom(STDERR_FILENO);

    char nothing;
    if (read(STDIN_FILENO, &nothing, 1) == 0)
        restore_modes(&kept);
    _exit(EXIT_SUCCESS);
}

/* The kernel does not undo our modes, so a crash or SIGKILL would leave a blank screen and a dead
 * keyboard. A child process undoes them instead. A session's leader takes the terminal with it when
 * it dies, so there a child could do nothing; the service has systemd's TTYReset for this. */
static void post_guard(struct console *console)
{
    int ends[2];
    if (getsid(0) == getpid() || pipe2(ends, O_CLOEXEC) < 0)
        return;
    console->guard = fork();
    if (console->guard == 0)
        stand_guard(console, ends[0]);
    close(ends[0]);
    console->lifeline = ends[1];
}

static void bring_to_front(int fd)
{
    unsigned device;
    if (ioctl(fd, TIOCGDEV, &device) == 0)
        ioctl(fd, VT_ACTIVATE, minor(device));
}

static bool is_denied_a_node(const char *input_folder)
{
    char pattern[PATH_MAX];
    snprintf(pattern, sizeof pattern, "%s/event*", input_folder);
    glob_t nodes;
    if (glob(pattern, 0, NULL, &nodes) != 0)
        return false;
    bool denied = false;
    for (size_t i = 0; i < nodes.gl_pathc && !denied; i++)
        denied = eaccess(nodes.gl_pathv[i], R_OK) < 0 && errno == EACCES;
    globfree(&nodes);
    return denied;
}

/* The service can start before udev has given the nodes their group. */
static bool must_hear_keys(const char *input_folder)
{
    return !getenv("NOTIFY_SOCKET") && is_denied_a_node(input_folder);
}

struct console *console_take(const char *input_folder)
{
    struct console *console = malloc(sizeof *console);
    if (!console)
        return NULL;
    *console = (struct console){.fd = open("/dev/tty", O_RDWR | O_CLOEXEC), .lifeline = -1};

    /* Desktops handle console switching themselves, which marks a console as theirs. */
    struct vt_mode switching;
    if (ioctl(console->fd, KDGKBMODE, &console->keyboard_mode) < 0 ||
        ioctl(console->fd, VT_GETMODE, &switching) < 0 || switching.mode != VT_AUTO) {
        if (console->fd >= 0)
            close(console->fd);
        free(console);
        return NULL;
    }
    /* Left by a program that died: nobody wants a dead keyboard back. */
    if (console->keyboard_mode == K_OFF)
        console->keyboard_mode = K_UNICODE;

    post_guard(console);
    bring_to_front(console->fd);
    int keyboard_mode = must_hear_keys(input_folder) ? console->keyboard_mode : K_OFF;
    if (ioctl(console->fd, KDSKBMODE, keyboard_mode) < 0 ||
        ioctl(console->fd, KDSETMODE, KD_GRAPHICS) < 0)
        log_line(LOG_WARNING, "cannot silence the console: %m");
    return console;
}

void console_give_back(struct console *console)
{
    if (!console)
        return;
    /* A background job would be stopped for this, and the input is its shell's anyway. */
    if (tcgetpgrp(console->fd) == getpgrp())
        tcflush(console->fd, TCIFLUSH);
    restore_modes(console);

    if (console->lifeline >= 0)
        close(console->lifeline);
    if (console->guard > 0)
        waitpid(console->guard, NULL, 0);
    close(console->fd);
    free(console);
}
