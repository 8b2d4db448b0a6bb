#include "platform/input/mask.h"

#include <stdint.h>
#include <sys/ioctl.h>

static void keep_only(int fd, unsigned type, const unsigned long *codes, unsigned size)
{
    struct input_mask mask = {.type = type, .codes_size = size, .codes_ptr = (uintptr_t)codes};
    ioctl(fd, EVIOCSMASK, &mask);
}

void mask_events(int fd, const struct key_set *keys, bool steering)
{
    const unsigned long types = 1 << EV_SYN | 1 << EV_KEY | steering << EV_ABS;
    const unsigned long axes = 1 << ABS_X | 1 << ABS_Y | 1 << ABS_HAT0X | 1 << ABS_HAT0Y;
    /* The mask of type EV_SYN selects whole types. */
    keep_only(fd, EV_SYN, &types, sizeof types);
    keep_only(fd, EV_ABS, &axes, sizeof axes);
    keep_only(fd, EV_KEY, keys->words, sizeof keys->words);
}
