#include "platform/outputs/led.h"

#include "support/log.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BRIGHTEST = 255 };

void led_init(struct led *led, const char *note)
{
    *led = (struct led){0};
    snprintf(led->note, sizeof led->note, "%s", note ? note : "");
}

/* The kernel lowers a brightness to the LED's greatest, and 0 also removes any trigger. */
static int write_brightness(const struct led *led, bool lit)
{
    int fd = open(led->path, O_WRONLY | O_TRUNC | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0)
        return -errno;
    int status = dprintf(fd, "%d\n", lit ? BRIGHTEST : 0) < 0 ? -errno : 0;
    close(fd);
    return status;
}

static void let_go(struct led *led)
{
    if (led->driven && *led->note)
        unlink(led->note);
    led->driven = led->lit = false;
    led->complain_us = 0;
    led->status = (struct output_status){.state = OUTPUT_ABSENT};
}

void led_choose(struct led *led, const char *path)
{
    if (strcmp(path, led->path) == 0)
        return;
    led_set(led, false);
    let_go(led);
    snprintf(led->path, sizeof led->path, "%s", path);
}

static void complain(struct led *led, int failure, uint64_t now_us)
{
    if (!led->complain_us)
        led->complain_us = now_us + LED_GRACE_US;
    if (now_us < led->complain_us || led->status.state == OUTPUT_FAULTY)
        return;
    const char *fix = "";
    if (failure == EACCES)
        fix = "; install 60-gyrelift.rules, and run: udevadm trigger -s leds -c add";
    else if (failure == EROFS)
        fix = "; the unit needs ReadWritePaths=/sys/devices";
    led->status.state = OUTPUT_FAULTY;
    snprintf(led->status.fault, sizeof led->status.fault, "cannot write %.120s: %s%s", led->path,
             strerror(failure), fix);
    log_line(LOG_WARNING, "%s", led->status.fault);
}

static void take(struct led *led, uint64_t now_us)
{
    int status = write_brightness(led, false);
    if (status < 0) {
        complain(led, -status, now_us);
        return;
    }
    led->driven = true;
    led->status = (struct output_status){.state = OUTPUT_WORKING};
    if (*led->note && symlink(led->path, led->note) < 0 && errno != EEXIST)
        log_line(LOG_WARNING, "cannot make %s: %m; a crash may leave the LED on", led->note);
}

void led_look(struct led *led, uint64_t now_us)
{
    struct stat file;
    if (stat(led->path, &file) < 0) {
        let_go(led);
        return;
    }
    if (file.st_ino != led->inode)
        let_go(led);
    led->inode = file.st_ino;
    if (!led->driven)
        take(led, now_us);
}

bool led_set(struct led *led, bool lit)
{
    if (led->driven && lit != led->lit) {
        if (write_brightness(led, lit) == 0)
            led->lit = lit;
        else
            let_go(led);
    }
    return led->driven;
}
