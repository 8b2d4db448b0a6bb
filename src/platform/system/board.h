/* What the box says about itself. These calls read files, so they are not for the frame thread. */
#ifndef PLATFORM_SYSTEM_BOARD_H
#define PLATFORM_SYSTEM_BOARD_H

#include <stdbool.h>
#include <stdint.h>

#define BOARD_SYSFS "/sys"

enum { BOARD_TEXT_SIZE = 128 };

struct board {
    char model[BOARD_TEXT_SIZE]; /* printable; empty if it is not known */
    char linux_release[BOARD_TEXT_SIZE];
    int64_t uptime; /* in seconds */
    int memory_mib;
    bool has_temperature;
    int millidegrees; /* Celsius, of the processor */
    struct board_warning {
        bool known; /* only a Raspberry Pi says */
        bool now;
        bool ever; /* at this reading or an earlier one */
    } undervoltage, throttling;
};

/* Brings a board up to date; zero it before the first call. A Pi's kernel forgets a warning after
 * 2 seconds, so call it once a second for the whole run. */
void board_read(struct board *board, const char *sysfs);

#endif
