/* coin-pulses NODE COUNT PID: sends COUNT pulses of the 5 key into an evdev node that no one has
 * grabbed. They last 20 to 120 ms and bounce at both edges. In each hundred, the process is
 * stopped twice for 500 ms or more, while the pulses fill its queue. */
#include <err.h>
#include <fcntl.h>
#include <linux/input.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

enum {
    MS = 1000,
    SHORTEST_US = 20 * MS,
    LONGEST_US = 120 * MS,
    STALL_US = 500 * MS,
    LONGEST_BOUNCE_US = 12 * MS,
    QUEUE_EVENTS = 63,
    EVENTS_PER_PULSE = 4,
    STALL_EVERY = 50,
};

static int node;
static unsigned seed = 1;
static int pulses, closings;

static int between(int low, int high)
{
    return low + rand_r(&seed) % (high - low + 1);
}

static int64_t now_us(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * MS * MS + now.tv_nsec / MS;
}

/* A busy host can hold the guest up in the middle of a bounce, which makes two pulses of one. So
 * pulses are counted by the times that the kernel gave their edges. */
static void count_pulses(void)
{
    static int64_t opened_us;
    for (struct input_event event; read(node, &event, sizeof event) > 0;) {
        int64_t time_us = (int64_t)event.input_event_sec * MS * MS + event.input_event_usec;
        if (event.type != EV_KEY || event.code != KEY_5)
            continue;
        if (event.value)
            pulses += time_us - opened_us >= LONGEST_BOUNCE_US;
        else
            opened_us = time_us;
        closings += event.value;
    }
}

static void send_key(int code, bool down)
{
    struct input_event report[] = {{.type = EV_KEY, .code = code, .value = down}, {.type = EV_SYN}};
    if (write(node, report, sizeof report) < 0)
        err(1, "cannot send a key");
    count_pulses();
}

static void move_switch(bool closed, int bounces)
{
    send_key(KEY_5, closed);
    for (int i = 0; i < 2 * bounces; i++) {
        usleep(between(0, 2 * MS));
        send_key(KEY_5, i % 2 ? closed : !closed);
    }
}

static void pulse(int longest_us, int closing_bounces, int opening_bounces)
{
    move_switch(true, closing_bounces);
    usleep(between(SHORTEST_US, longest_us));
    move_switch(false, opening_bounces);
    usleep(between(SHORTEST_US, longest_us));
}

/* A key that is bound to nothing rattles too, and must take no room in the queue. */
static int stall(pid_t pid, int bounces)
{
    int before = pulses;
    usleep(STALL_US);
    if (kill(pid, SIGSTOP) < 0)
        err(1, "cannot stop %d", pid);
    int64_t end_us = now_us() + STALL_US;
    for (int i = 0; i < QUEUE_EVENTS / (EVENTS_PER_PULSE * (1 + bounces)); i++) {
        pulse(SHORTEST_US, i % 2 ? bounces : 0, i % 2 ? 0 : bounces);
        send_key(KEY_Z, true);
        send_key(KEY_Z, false);
    }
    while (now_us() < end_us)
        usleep(MS);
    kill(pid, SIGCONT);
    usleep(STALL_US);
    return pulses - before;
}

int main(int argc, char **argv)
{
    if (argc != 4)
        errx(2, "usage: coin-pulses NODE COUNT PID");
    int count = (int)strtol(argv[2], NULL, 0), clock = CLOCK_MONOTONIC, stalls = 0, stalled = 0;
    pid_t pid = (pid_t)strtol(argv[3], NULL, 0);
    node = open(argv[1], O_RDWR | O_NONBLOCK | O_CLOEXEC);
    if (node < 0 || ioctl(node, EVIOCSCLOCKID, &clock) < 0)
        err(1, "%s", argv[1]);

    while (pulses < count) {
        /* Near the end, no more bounces than could all turn into pulses. */
        int room = count - pulses - 1, most = room < 4 ? room / 2 : 2;
        int closing_bounces = between(0, most), opening_bounces = between(0, most);
        if (pulses >= stalls * STALL_EVERY && room > QUEUE_EVENTS / EVENTS_PER_PULSE)
            stalled += stall(pid, stalls++ % 2);
        else
            pulse(LONGEST_US, closing_bounces, opening_bounces);
    }
    printf("%d pulses, with %d bounces; %d of them in %d stalls\n", pulses, closings - pulses,
           stalled, stalls);
    return pulses != count;
}
