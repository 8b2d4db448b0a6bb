/* What the service menu is told about the machine, as plain data. Texts may hold any bytes before
 * their NUL; an empty one means "not known". */
#ifndef CABINET_SERVICE_FACTS_H
#define CABINET_SERVICE_FACTS_H

#include "cabinet/settings.h"
#include "support/books.h"

#include <gyre/controls.h>

enum { FACT_SIZE = 128, FACT_SENTENCE_SIZE = 1024, FACTS_MAX_FAULTS = 16, FACTS_MAX_DEVICES = 12 };

/* A control is a button, by the number of its bit, or the seat's coin switch. */
enum { SERVICE_CONTROL_COIN = GYRE_BUTTONS, SERVICE_CONTROLS };

enum service_output {
    SERVICE_METER,                              /* plus the chute */
    SERVICE_LAMP = SERVICE_METER + BOOK_CHUTES, /* plus the seat */
    SERVICE_LOCKOUT = SERVICE_LAMP + GYRE_SEATS,
    SERVICE_RUMBLE, /* plus the seat */
    SERVICE_OUTPUTS = SERVICE_RUMBLE + GYRE_SEATS,
};

/* What changes from tick to tick. */
struct wire_facts {
    struct chute_facts {
        bool active; /* a coin is on the switch */
        bool jammed;
        unsigned pulses; /* so far */
    } chutes[BOOK_CHUTES];
    char key[FACT_SIZE], key_device[FACT_SIZE]; /* the last that was pressed, bound or not */
    struct bind_facts {
        unsigned request; /* differs for each WISH_BIND, once that has been taken up */
        bool done, refused;
        char outcome[FACT_SIZE]; /* once it is either */
    } bind;
};

struct system_facts {
    char version[FACT_SIZE], board[FACT_SIZE];
    char linux_release[FACT_SIZE], kernels[FACT_SIZE]; /* the latter draw, such as "neon" */
    char display[FACT_SIZE], sound[FACT_SIZE];
    char clock[FACT_SIZE]; /* local, such as "2027-01-31 18:30" */
    bool clock_trusted;
    int64_t uptime; /* of the box, in seconds */
    int memory_mib; /* 0 if not known */
    bool has_temperature;
    int millidegrees; /* Celsius */
    struct warning_facts {
        bool known; /* only a Raspberry Pi says */
        bool now, since_boot;
    } undervoltage, throttling;
};

struct facts {
    /* The rest has been gathered since the menu was opened. Until then the menu stays locked. */
    bool ready;
    bool live; /* so the menu may clear, reboot and power off */

    struct settings settings;
    enum setting_source sources[SETTING_COUNT];
    int fallbacks[SETTING_COUNT]; /* each value, were the menu's own put back */

    /* Whatever is wrong, but for what the menu sees for itself: jams, the store, the outputs and
     * the power supply. The count may be more than are held. */
    int fault_count;
    char faults[FACTS_MAX_FAULTS][FACT_SENTENCE_SIZE];

    unsigned refusals;                /* wishes that have failed so far */
    char refusal[FACT_SENTENCE_SIZE]; /* why the last of them did */

    int credits;
    struct books_report books;
    struct stored_scores scores;
    char store_state[FACT_SIZE];          /* in a word */
    char store_fault[FACT_SENTENCE_SIZE]; /* empty if it is sound */

    int device_count; /* at most FACTS_MAX_DEVICES */
    struct device_facts {
        char name[FACT_SIZE];
        unsigned seats; /* bit i for seat i */
    } devices[FACTS_MAX_DEVICES];
    bool has_coin_shift; /* an encoder may send a coin for start 1 with button 1 */
    char bound_keys[GYRE_SEATS][SERVICE_CONTROLS][FACT_SIZE]; /* such as "KEY_A BTN_SOUTH" */

    struct output_facts {
        bool found;
        char fault[2 * FACT_SIZE]; /* empty unless it is faulty */
    } outputs[SERVICE_OUTPUTS];

    struct system_facts system;
};

#endif
