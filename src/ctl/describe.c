#include "ctl/describe.h"

#include <gyre/error.h>

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* printf and a line's end, with control characters made harmless. */
#define print_line(...)                                                                            \
    do {                                                                                           \
        struct gyre_error line;                                                                    \
        gyre_error_set(&line, __VA_ARGS__);                                                        \
        puts(line.message);                                                                        \
    } while (0)

static const char *text(struct json_object *object, const char *member)
{
    struct json_object *value = json_object_object_get(object, member);
    return value ? json_object_get_string(value) : "?";
}

static double number(struct json_object *object, const char *member)
{
    return json_object_get_double(json_object_object_get(object, member));
}

static bool is(struct json_object *object, const char *member)
{
    return json_object_get_boolean(json_object_object_get(object, member));
}

static size_t length(struct json_object *list)
{
    return json_object_is_type(list, json_type_array) ? json_object_array_length(list) : 0;
}

static void describe_players(struct json_object *players)
{
    for (size_t i = 0; i < length(players); i++) {
        struct json_object *player = json_object_array_get_idx(players, i);
        if (is(player, "playing"))
            print_line("player %zu  score %s, lives %s, at %.0f,%.0f facing %.0f degrees", i + 1,
                       text(player, "score"), text(player, "lives"), number(player, "x"),
                       number(player, "y"), number(player, "angle"));
    }
}

static void describe_display(struct json_object *display)
{
    char mode[64] = "";
    if (number(display, "width") > 0)
        snprintf(mode, sizeof mode, ", %sx%s at %s Hz", text(display, "width"),
                 text(display, "height"), text(display, "refresh"));
    const char *detail = text(display, "detail");
    print_line("display   %s%s, %s%s%s", text(display, "backend"), mode,
               is(display, "showing") ? "showing" : "not showing", *detail ? ": " : "", detail);
}

static void describe_sound(struct json_object *sound)
{
    if (strcmp(text(sound, "state"), "playing") != 0)
        print_line("sound     %s: %s", text(sound, "state"), text(sound, "detail"));
    else
        print_line("sound     playing on %s, buffer %s ms, underruns %s, song %s",
                   text(sound, "detail"), text(sound, "buffer_ms"), text(sound, "underruns"),
                   json_object_object_get(sound, "song") ? text(sound, "song") : "none");
}

static void describe_remarks(const char *label, struct json_object *sentences)
{
    for (size_t i = 0; i < length(sentences); i++)
        print_line("%-9s %s", label,
                   json_object_get_string(json_object_array_get_idx(sentences, i)));
}

void describe_status(struct json_object *status)
{
    if (json_object_object_get(status, "service_page"))
        print_line("phase     %s, page %s", text(status, "phase"), text(status, "service_page"));
    else if (number(status, "stage") > 0)
        print_line("phase     %s, stage %s", text(status, "phase"), text(status, "stage"));
    else
        print_line("phase     %s", text(status, "phase"));
    print_line("tick      %s%s", text(status, "tick"), is(status, "paused") ? ", paused" : "");
    print_line("frames    %s", text(status, "frames"));
    print_line("credits   %s", text(status, "credits"));
    describe_players(json_object_object_get(status, "players"));
    describe_display(json_object_object_get(status, "display"));
    describe_sound(json_object_object_get(status, "sound"));
    if (is(status, "live"))
        print_line("store     %s", text(json_object_object_get(status, "store"), "state"));
    print_line("simd      %s", text(status, "simd"));
    print_line("daemon    gyrelift %s, process %s", text(status, "version"), text(status, "pid"));
    describe_remarks("fault", json_object_object_get(status, "faults"));
    describe_remarks("note", json_object_object_get(status, "notes"));
}

void describe_pace(struct json_object *status)
{
    print_line("%s at tick %s", is(status, "paused") ? "paused" : "running", text(status, "tick"));
}

void describe_place(struct json_object *status)
{
    bool in_menu = json_object_object_get(status, "service_page");
    print_line("%s%s%s%s", text(status, "phase"), in_menu ? ": " : "",
               in_menu ? text(status, "service_page") : "",
               is(status, "paused") ? " (paused)" : "");
}

void describe_devices(struct json_object *devices)
{
    if (length(devices) == 0) {
        puts("no controllers are in use");
        return;
    }
    printf("%-7s%-20s%-12s%s\n", "SEATS", "NODE", "LAYOUT", "NAME");
    for (size_t i = 0; i < length(devices); i++) {
        struct json_object *device = json_object_array_get_idx(devices, i);
        struct json_object *seats = json_object_object_get(device, "seats");
        int used = 0;
        for (size_t j = 0; j < length(seats); j++)
            used += printf("%s%d", j ? "," : "",
                           json_object_get_int(json_object_array_get_idx(seats, j)));
        print_line("%-*s%-19s %-11s %s", 7 - used, used ? "" : "-", text(device, "node"),
                   text(device, "layout"), text(device, "name"));
    }
}

void describe_screenshot(struct json_object *screenshot)
{
    print_line("saved %s: %sx%s, tick %s", text(screenshot, "file"), text(screenshot, "width"),
               text(screenshot, "height"), text(screenshot, "tick"));
}
