#include "service/rig.h"

#include <stdio.h>

#define SET(array, ...) snprintf(array, sizeof(array), __VA_ARGS__)

static void furnish_books(struct facts *facts)
{
    struct books_report *books = &facts->books;
    for (int counter = 0; counter < BOOK_COUNTERS; counter++) {
        books->period.counts[counter] = (counter * 37 + 412) % 530;
        books->lifetime.counts[counter] = (counter * 7919 + 48213) % 60000;
    }
    books->cleared.day = 20270104;
    books->day_count = BOOKS_REPORT_DAYS - 1;
    books->more_days = true;
    for (int i = 0; i < books->day_count; i++) {
        books->days[i].date = (struct book_date){20270131 - i, .unsure = i == 2};
        books->days[i].page.counts[BOOK_COINS] = 100 + i;
        books->days[i].page.counts[BOOK_PLAYS] = 50 + i;
    }
    facts->scores.count = STORED_SCORES;
    for (int place = 0; place < STORED_SCORES; place++)
        facts->scores.rows[place] =
            (struct stored_score){"ACE", "gallery", 1200000U / (place + 1U), 30 - place, 1};
}

void rig_furnish(struct rig *rig)
{
    struct facts *facts = &rig->truth;
    furnish_books(facts);
    facts->system = (struct system_facts){
        .version = "0.1.0",
        .board = "Raspberry Pi 4 Model B Rev 1.4",
        .linux_release = "6.12.34+rpt-rpi-v8",
        .kernels = "neon",
        .display = "HDMI-A-1, 1920x1080 at 60 Hz",
        .sound = "default:CARD=vc4hdmi0",
        .clock = "2027-01-31 18:30",
        .uptime = 93784,
        .memory_mib = 1845,
        .has_temperature = true,
        .millidegrees = 61250,
        .undervoltage = {.known = true, .since_boot = true},
        .throttling = {.known = true},
    };
    facts->credits = 2;
    SET(facts->store_state, "sound");
    facts->fault_count = 1;
    SET(facts->faults[0],
        "/etc/gyrelift/gyrelift.conf:12: expected a setting, not \"coins.per_credt\"; did you mean "
        "coins.per_credit?");
    facts->devices[facts->device_count++] = (struct device_facts){"Ultimarc I-PAC 2", 3};
    facts->devices[facts->device_count++] =
        (struct device_facts){"Sony Interactive Entertainment Wireless Controller", 1};
    facts->has_coin_shift = true;
    for (int control = 0; control < SERVICE_CONTROLS; control++)
        SET(facts->bound_keys[0][control], "KEY_LEFTCTRL BTN_SOUTH BTN_TRIGGER_HAPPY%d", control);
    facts->outputs[SERVICE_METER].found = facts->outputs[SERVICE_LAMP].found = true;
    SET(facts->outputs[SERVICE_LOCKOUT].fault, "The lockout's LED cannot be written.");
    SET(rig->wires.key, "KEY_LEFTCTRL");
    SET(rig->wires.key_device, "%s", facts->devices[0].name);
    rig_set(rig, "coins.per_credit", "2", SOURCE_FILE);
    rig_set(rig, "game.lives", "5", SOURCE_SAVED);
    rig_set(rig, "game.steering", "classic", SOURCE_COMMAND_LINE);
}
