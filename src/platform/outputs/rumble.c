#include "platform/outputs/rumble.h"

#include "support/log.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/input.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { FULL_PERCENT = 100, LONGEST_MS = 0x7fff, PERCENT_SHIFT = 16, MAX_MOTORS = 8 };

/* It has a descriptor of its own, which the store does not keep, so a crash ends the effect. */
struct motor {
    unsigned serial; /* of its device; 0 if it is unused */
    int fd;          /* -1 once it has failed */
    int16_t effect;
};

struct rumble {
    struct input *input;
    atomic_uint wishes[GYRE_SEATS]; /* the strength and the length; 0 once taken */
    atomic_bool stopping;
    sem_t wake;
    pthread_t thread;
    struct motor motors[MAX_MOTORS];
    int count;
    struct input_device_info devices[INPUT_MAX_DEVICES];
};

static void close_motor(struct motor *motor)
{
    if (motor->serial && motor->fd >= 0)
        close(motor->fd);
    motor->fd = -1;
}

static void give_up(struct motor *motor, const struct input_device_info *device)
{
    if (errno != ENODEV && errno != ENOENT)
        log_line(LOG_WARNING, "%s (%s) will not rumble: %m", device->name, device->node);
    close_motor(motor);
}

static void forget_unplugged(struct rumble *rumble)
{
    for (struct motor *motor = rumble->motors; motor < rumble->motors + MAX_MOTORS; motor++) {
        bool present = false;
        for (int i = 0; i < rumble->count; i++)
            present |= rumble->devices[i].serial == motor->serial;
        if (!present) {
            close_motor(motor);
            motor->serial = 0;
        }
    }
}

/* NULL if there is no room. */
static struct motor *motor_of(struct rumble *rumble, const struct input_device_info *device)
{
    struct motor *unused = NULL;
    for (struct motor *motor = rumble->motors; motor < rumble->motors + MAX_MOTORS; motor++) {
        if (motor->serial == device->serial)
            return motor;
        if (!motor->serial)
            unused = motor;
    }
    if (!unused)
        return NULL;
    *unused = (struct motor){device->serial, open(device->node, O_WRONLY | O_CLOEXEC), -1};
    if (unused->fd < 0)
        give_up(unused, device);
    return unused;
}

static void shake(struct motor *motor, const struct input_device_info *device, unsigned wish)
{
    uint16_t magnitude = (wish >> PERCENT_SHIFT) * UINT16_MAX / FULL_PERCENT;
    struct ff_effect effect = {.type = FF_RUMBLE,
                               .id = motor->effect,
                               .replay.length = wish & LONGEST_MS,
                               .u.rumble = {magnitude, magnitude}};
    if (ioctl(motor->fd, EVIOCSFF, &effect) < 0) {
        give_up(motor, device);
        return;
    }
    motor->effect = effect.id;
    struct input_event play = {.type = EV_FF, .code = effect.id, .value = 1};
    if (write(motor->fd, &play, sizeof play) < 0)
        give_up(motor, device);
}

static void shake_seat(struct rumble *rumble, int seat, unsigned wish)
{
    for (int i = 0; i < rumble->count; i++) {
        const struct input_device_info *device = &rumble->devices[i];
        struct motor *motor =
            device->rumbles && device->seats >> seat & 1 ? motor_of(rumble, device) : NULL;
        if (motor && motor->fd >= 0)
            shake(motor, device, wish);
    }
}

static void *run(void *context)
{
    struct rumble *rumble = context;
    pthread_setname_np(pthread_self(), "rumble");
    while (!rumble->stopping) {
        rumble->count = input_list(rumble->input, rumble->devices);
        forget_unplugged(rumble);
        for (int seat = 0; seat < GYRE_SEATS; seat++) {
            unsigned wish = atomic_exchange(&rumble->wishes[seat], 0);
            if (wish)
                shake_seat(rumble, seat, wish);
        }
        sem_wait(&rumble->wake);
    }
    for (int i = 0; i < MAX_MOTORS; i++)
        close_motor(&rumble->motors[i]);
    return NULL;
}

int rumble_start(struct input *input, struct rumble **rumble)
{
    struct rumble *self = calloc(1, sizeof *self);
    if (!self)
        return -ENOMEM;
    self->input = input;
    sem_init(&self->wake, false, 0);
    int status = -pthread_create(&self->thread, NULL, run, self);
    if (status < 0)
        free(self);
    else
        *rumble = self;
    return status;
}

void rumble_stop(struct rumble *rumble)
{
    if (!rumble)
        return;
    rumble->stopping = true;
    sem_post(&rumble->wake);
    pthread_join(rumble->thread, NULL);
    free(rumble);
}

void rumble_play(struct rumble *rumble, int seat, int percent, int milliseconds)
{
    /* To the kernel, a length of 0 is for ever. */
    if (percent <= 0 || milliseconds <= 0)
        return;
    rumble->wishes[seat] =
        gyre_min(percent, FULL_PERCENT) << PERCENT_SHIFT | gyre_min(milliseconds, LONGEST_MS);
    sem_post(&rumble->wake);
}
