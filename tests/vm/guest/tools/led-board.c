/* led-board: has the LEDs compose, kana and sleep until it is killed. It prints their prefix under
 * /sys/class/leds, and then the length in ms of each pulse of the first, by the kernel's times. */
#include <err.h>
#include <fcntl.h>
#include <linux/uinput.h>
#include <stdio.h>
#include <unistd.h>

enum { MS = 1000 };

int main(void)
{
    int board = open("/dev/uinput", O_RDWR | O_CLOEXEC);
    struct uinput_setup setup = {.id.bustype = BUS_VIRTUAL, .name = "Made-up LEDs"};
    char name[32];
    ioctl(board, UI_SET_EVBIT, EV_LED);
    for (int code = LED_COMPOSE; code <= LED_SLEEP; code++)
        ioctl(board, UI_SET_LEDBIT, code);
    if (ioctl(board, UI_DEV_SETUP, &setup) < 0 || ioctl(board, UI_DEV_CREATE) < 0 ||
        ioctl(board, UI_GET_SYSNAME(sizeof name), name) < 0)
        err(1, "/dev/uinput");
    dprintf(STDOUT_FILENO, "%s\n", name);

    long lit_ms = 0;
    for (struct input_event event; read(board, &event, sizeof event) > 0;) {
        long time_ms = event.input_event_sec * MS + event.input_event_usec / MS;
        if (event.type != EV_LED || event.code != LED_COMPOSE)
            continue;
        if (!event.value && lit_ms)
            dprintf(STDOUT_FILENO, "%ld\n", time_ms - lit_ms);
        lit_ms = event.value ? time_ms : 0;
    }
    err(1, "/dev/uinput");
}
