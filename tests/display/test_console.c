/* Which keys a taken console hears. A pseudo-terminal stands in; tests/vm has real consoles. */
#include "harness/harness.h"
#include "platform/display/console.h"

#include <fcntl.h>
#include <linux/kd.h>
#include <linux/vt.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { NOBODY = 65534 };

static int keyboard_mode = K_UNICODE, screen_mode = KD_TEXT;

int ioctl(int fd, unsigned long request, ...)
{
    va_list arguments;
    va_start(arguments, request);
    void *argument = va_arg(arguments, void *);
    va_end(arguments);

    if (request == KDGKBMODE)
        *(int *)argument = keyboard_mode;
    else if (request == KDSKBMODE)
        keyboard_mode = (int)(intptr_t)argument;
    else if (request == KDSETMODE)
        screen_mode = (int)(intptr_t)argument;
    else if (request == VT_GETMODE)
        *(struct vt_mode *)argument = (struct vt_mode){.mode = VT_AUTO};
    else if (request != VT_ACTIVATE)
        return (int)syscall(SYS_ioctl, fd, request, argument);
    return 0;
}

static void move_to_new_terminal(void)
{
    setpgid(0, getpgid(getppid()));
    ck_assert_int_gt(setsid(), 0);
    int master = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert_int_eq(unlockpt(master), 0);
    ck_assert_int_ge(open(ptsname(master), O_RDWR), 0);
}

static const struct {
    mode_t node_mode;
    const char *notify_socket;
    int keyboard_mode;
} cases[] = {
    {S_IRUSR | S_IRGRP | S_IROTH, NULL, K_OFF},
    {0, NULL, K_UNICODE},
    {0, "/run/systemd/notify", K_OFF},
};

LOOP_TEST(the_console_keeps_its_keys_only_for_a_user_who_is_denied_the_keyboard, 3)
{
    move_to_new_terminal();
    clearenv();
    if (cases[_i].notify_socket)
        setenv("NOTIFY_SOCKET", cases[_i].notify_socket, 1);
    unlink(harness_scratch("event0"));
    ck_assert_int_eq(chmod(harness_write("event0", "", 0), cases[_i].node_mode), 0);
    ck_assert_int_eq(chmod(harness_scratch("."), S_IRWXU | S_IRGRP | S_IXGRP), 0);
    ck_assert_int_eq(chdir(harness_scratch(".")), 0);
    /* Root can read anything. */
    if (geteuid() == 0)
        ck_assert_int_eq(seteuid(NOBODY), 0);

    struct console *console = console_take(".");
    ck_assert_int_eq(seteuid(getuid()), 0);
    ck_assert_ptr_nonnull(console);
    ck_assert_int_eq(screen_mode, KD_GRAPHICS);
    ck_assert_int_eq(keyboard_mode, cases[_i].keyboard_mode);

    console_give_back(console);
    ck_assert_int_eq(screen_mode, KD_TEXT);
    ck_assert_int_eq(keyboard_mode, K_UNICODE);
}
