/* The coin mechanism: tells coins from bounce, noise and jams, by the times of the switches' edges
 * alone. It holds no pointer, so it can outlive the process. Zeroed, it is ready. */
#ifndef PLATFORM_INPUT_COIN_H
#define PLATFORM_INPUT_COIN_H

#include "platform/input/input.h"

enum {
    /* A switch that acts again sooner than this is bouncing. It is longer than one poll of a slow
     * USB encoder, and shorter than the 20 ms between the pulses of a fast acceptor. */
    COIN_BOUNCE_US = 12000,
    COIN_JAM_US = 1000000,
    COIN_TRAIN_GAP_US = 2000000, /* the longest between two pulses of one coin */
    COIN_MAX_SWITCHES = 4 * INPUT_MAX_DEVICES,
};

struct coin_switch {
    uint64_t device;
    uint16_t code;
    uint8_t chute;
    bool closed;
    /* A normally closed one is not until it is seen closed: it may be a mere key, or its encoder
     * may not have reported yet. */
    bool wired;
    bool owes_pulse, jammed;
    uint64_t active_since_us, ready_us;
};

struct coin_mech {
    struct coin_chute {
        struct chute_wiring wiring;
        unsigned pulses, train; /* in all, and toward the next coin */
        uint64_t last_pulse_us;
        unsigned coins; /* not yet taken */
        /* A normally closed chute none of whose switches is wired has a jam or a broken wire. */
        bool open_circuit;
        uint64_t changed_us;
    } chutes[GYRE_SEATS];
    struct input_mishaps mishaps; /* not yet taken */
    int count;
    struct coin_switch switches[COIN_MAX_SWITCHES];
};

/* None of these three makes a coin. */
void coin_mech_wire(struct coin_mech *mech, int chute, struct chute_wiring wiring, uint64_t now_us);
/* Takes the switch's device, code, chute and whether it is closed. */
void coin_mech_add(struct coin_mech *mech, struct coin_switch coin, uint64_t now_us);
/* The last switch takes its place. */
void coin_mech_remove(struct coin_mech *mech, struct coin_switch *coin, uint64_t now_us);

/* NULL if that key is no coin switch. */
struct coin_switch *coin_mech_find(struct coin_mech *mech, uint64_t device, unsigned code);

/* A normally open switch's pulse counts as it begins, however short it proves. A normally closed
 * one's counts as it ends, since the kernel opens every switch of a device that is unplugged. */
void coin_mech_edge(struct coin_mech *mech, struct coin_switch *coin, bool closed,
                    uint64_t time_us);

/* When time alone will next change something, or UINT64_MAX. */
uint64_t coin_mech_deadline(const struct coin_mech *mech);
/* Every edge before then must have been given. */
void coin_mech_pass_time(struct coin_mech *mech, uint64_t now_us);

struct chute_view coin_mech_view(const struct coin_mech *mech, int chute);

#endif
