/* Coin meters, start lamps and the lockout, as the kernel's LEDs; and the gamepads' rumble.
 * Threads of their own drive them. Calls that "never wait" suit the frame thread. */
#ifndef PLATFORM_OUTPUTS_OUTPUTS_H
#define PLATFORM_OUTPUTS_OUTPUTS_H

#include "platform/input/input.h"

#define OUTPUTS_FOLDER "/sys/class/leds"

enum output {
    OUTPUT_METER,                              /* plus the chute, from 0 */
    OUTPUT_LAMP = OUTPUT_METER + GYRE_SEATS,   /* plus the seat */
    OUTPUT_LOCKOUT = OUTPUT_LAMP + GYRE_SEATS, /* lit to accept coins, so that dark rejects them */
    OUTPUT_COUNT,
};

struct outputs_options {
    const char *folder;              /* OUTPUTS_FOLDER, but for tests; borrowed */
    const char *names[OUTPUT_COUNT]; /* copied; NULL, empty or "none" for none */
    struct input *input; /* whose gamepads rumble; it must outlive the outputs; may be NULL */
};

struct outputs;

/* Everything starts dark. The threads inherit the caller's signal mask. */
int outputs_start(const struct outputs_options *options, struct outputs **outputs,
                  struct gyre_error *error);
/* Rejects coins at once, gives the meters up to 6 s to catch up, and leaves everything dark. */
void outputs_stop(struct outputs *outputs);
/* Begins those 6 s without waiting, so that pulses can still be added. Returns whether a meter is
 * busy. */
bool outputs_wind_down(struct outputs *outputs);

struct output_signals {
    bool lamps[GYRE_SEATS];
    bool accepting;                    /* coins */
    unsigned meter_pulses[GYRE_SEATS]; /* to add to those that wait */
};

/* For every tick. Never waits, and costs nothing if there is no change. */
void outputs_signal(struct outputs *outputs, struct output_signals signals);
/* Shakes a seat's gamepads, in place of any earlier shake. Never waits. */
void outputs_rumble(struct outputs *outputs, int seat, int percent, int milliseconds);
/* A meter clicks once. Anything else blinks for 2 s. Never waits. */
void outputs_test(struct outputs *outputs, enum output output);

/* The rest may wait briefly, for a lock. An LED that is no longer named goes dark. */
void outputs_rename(struct outputs *outputs, const char *const names[OUTPUT_COUNT]);

struct output_status {
    enum output_state { OUTPUT_ABSENT, OUTPUT_WORKING, OUTPUT_FAULTY } state;
    char fault[256]; /* a sentence with the fix, which the log has had too */
};

struct output_status outputs_status(struct outputs *outputs, enum output output);

#endif
