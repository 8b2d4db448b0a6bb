/* What each LED should show, and when. It has no thread and no clock of its own. */
#ifndef PLATFORM_OUTPUTS_BOARD_H
#define PLATFORM_OUTPUTS_BOARD_H

#include "platform/outputs/led.h"

enum {
    BOARD_METER_US = 140000, /* on, and then off; a late wake-up makes either only longer */
    BOARD_LOOK_US = 500000,  /* between looks for LEDs, since sysfs tells inotify nothing */
    BOARD_BLINK_US = 250000,
    BOARD_TEST_US = 2000000,
};

/* Written by any thread. Zeroed, all is dark. */
struct board_wishes {
    atomic_uint lit, tests; /* bit i for output i */
};

/* The pulses that each chute's meter is owed. Written by any thread, and kept between runs. */
struct meter_queue {
    atomic_uint pulses[GYRE_SEATS];
};

struct board {
    const char *folder;
    struct board_wishes wishes;
    struct meter_queue *queue;
    uint64_t look_us, last_pulse_us;
    struct board_output {
        struct led led;
        int driver;        /* the output whose LED it uses: itself, unless it shares one */
        uint64_t until_us; /* of a meter's pulse or gap, or of another's test */
        bool just_switched;
    } outputs[OUTPUT_COUNT];
};

/* Borrows `folder` and `queue`. With a folder for `notes`, it keeps links there, named led-N, to
 * the brightness of each LED that it drives. */
void board_init(struct board *board, const char *folder, const char *notes,
                struct meter_queue *queue);
/* Both meters, or both lamps, may share a name. Any other repeat is passed over. */
void board_name(struct board *board, const char *const names[OUTPUT_COUNT]);
/* Does what is due, and returns when to call again unless a wish comes first. */
uint64_t board_step(struct board *board, uint64_t now_us);
/* Whether a meter that works has a pulse to give or to finish. */
bool board_is_metering(const struct board *board, uint64_t now_us);
/* Ends every wish and test. The meters begin no pulse after `last_us`. */
void board_wind_down(struct board *board, uint64_t last_us);
/* Puts everything out. */
void board_release(struct board *board);

#endif
