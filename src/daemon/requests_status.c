#include "daemon/requests_status.h"

#include "daemon/faults.h"
#include "daemon/report_json.h"
#include "daemon/requests_books.h"
#include "daemon/requests_config.h"

#include <gyre/simd.h>

#include <unistd.h>

static struct json_object *display_json(const struct display_status *display)
{
    struct json_object *object = json_object_new_object();
    json_object_object_add(object, "backend", json_object_new_string(display->backend));
    json_object_object_add(object, "width", json_object_new_int(display->width));
    json_object_object_add(object, "height", json_object_new_int(display->height));
    json_object_object_add(object, "refresh",
                           report_json_number(display->refresh_millihertz / 1000.0));
    json_object_object_add(object, "showing", json_object_new_boolean(display->showing));
    json_object_object_add(object, "detail", json_object_new_string(display->detail));
    return object;
}

static struct json_object *sound_json(struct audio_status sound)
{
    static const char *const states[] = {
        [AUDIO_OFF] = "off", [AUDIO_WAITING] = "waiting", [AUDIO_PLAYING] = "playing"};
    struct json_object *object = json_object_new_object();
    json_object_object_add(object, "state", json_object_new_string(states[sound.state]));
    json_object_object_add(object, "detail", json_object_new_string(sound.detail.message));
    json_object_object_add(object, "song", sound.song ? json_object_new_string(sound.song) : NULL);
    json_object_object_add(object, "buffer_ms",
                           json_object_new_int(sound.buffer_frames / (AUDIO_RATE / 1000)));
    json_object_object_add(object, "underruns", json_object_new_int(sound.underruns));
    return object;
}

static void add_remarks(struct json_object *object, const struct run_status *run,
                        const struct machine *machine)
{
    struct json_object *jammed = json_object_new_array();
    for (int chute = 0; chute < BOOK_CHUTES; chute++)
        json_object_array_add(jammed, json_object_new_boolean(run->jammed[chute]));
    json_object_object_add(object, "jammed", jammed);
    json_object_object_add(object, "settings", config_status_json(machine->config));

    struct json_object *faults = json_object_new_array(), *notes = json_object_new_array();
    faults_visit(machine, run, report_json_append, faults);
    notes_visit(machine, report_json_append, notes);
    json_object_object_add(object, "faults", faults);
    json_object_object_add(object, "notes", notes);
}

struct json_object *status_json(const struct remote_news *news, const struct machine *machine)
{
    struct json_object *object = json_object_new_object();
    json_object_object_add(object, "tick", json_object_new_uint64(news->status.ticks));
    json_object_object_add(object, "frames", json_object_new_uint64(news->status.frames));
    json_object_object_add(object, "paused", json_object_new_boolean(news->paused));
    report_json_add(object, &news->status.cabinet);
    const char *page = news->status.service_page;
    json_object_object_add(object, "service_page", page ? json_object_new_string(page) : NULL);
    json_object_object_add(object, "live", json_object_new_boolean(machine->live));
    json_object_object_add(object, "simd", json_object_new_string(gyre_simd_name()));
    json_object_object_add(object, "display", display_json(&news->status.display));
    json_object_object_add(object, "sound", sound_json(audio_status(machine->audio)));
    json_object_object_add(object, "store", store_health_json(machine->store));
    add_remarks(object, &news->status, machine);
    json_object_object_add(object, "version", json_object_new_string(GYRELIFT_VERSION));
    json_object_object_add(object, "pid", json_object_new_int(getpid()));
    return object;
}

static struct json_object *device_json(const struct input_device_info *device)
{
    struct json_object *seats = json_object_new_array();
    for (int seat = 0; seat < GYRE_SEATS; seat++)
        if (device->seats & 1U << seat)
            json_object_array_add(seats, json_object_new_int(seat + 1));

    struct json_object *object = json_object_new_object();
    json_object_object_add(object, "name", json_object_new_string(device->name));
    json_object_object_add(object, "node", json_object_new_string(device->node));
    json_object_object_add(object, "layout", json_object_new_string(device->layout));
    json_object_object_add(object, "seats", seats);
    return object;
}

struct json_object *devices_json(struct input *input)
{
    struct input_device_info devices[INPUT_MAX_DEVICES];
    int count = input ? input_list(input, devices) : 0;
    struct json_object *list = json_object_new_array();
    for (int i = 0; i < count; i++)
        json_object_array_add(list, device_json(&devices[i]));
    return list;
}
