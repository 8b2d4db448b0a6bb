#include "remote/rig.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>

struct rig *rig_create(int width, int height)
{
    struct rig *rig = calloc(1, sizeof *rig);
    uint32_t colours[GYRE_COLOURS];
    for (uint32_t i = 0; i < GYRE_COLOURS; i++)
        colours[i] = i << 16 | (255 - i) << 8 | 7;
    ck_assert_int_eq(gyre_palette_create(colours, GYRE_COLOURS, 0, &rig->palette), 0);
    ck_assert_int_eq(gyre_canvas_create(width, height, rig->palette, &rig->canvas), 0);
    ck_assert_int_eq(remote_create(&rig->remote), 0);
    ck_assert_int_ge(sd_event_new(&rig->loop), 0);
    struct gyre_error error;
    ck_assert_int_eq(audio_start(&(struct audio_options){.why_off = "a test"}, &rig->audio, &error),
                     0);
    ck_assert_int_eq(store_open(NULL, &rig->store, &error), 0);
    ck_assert_int_eq(config_open("/dev/null", &rig->config, &error), 0);
    config_use_store(rig->config, rig->store);
    ck_assert_int_eq(hatch_create(&rig->hatch), 0);
    snprintf(rig->sysfs.text, sizeof rig->sysfs.text, "%s", harness_scratch("sys"));
    struct machine machine = {rig->config, rig->store,   rig->remote,
                              rig->audio,  .live = true, .sysfs = rig->sysfs.text};
    ck_assert_int_eq(office_open(rig->loop, &machine, rig->hatch, &rig->office, &error), 0);
    rig->status = (struct run_status){
        .settled = true, .cabinet.phase = "attract", .display.backend = "headless"};
    snprintf(rig->path.text, sizeof rig->path.text, "%s", harness_scratch("control"));
    return rig;
}

int rig_listen(struct rig *rig, const char *path, struct server **server, struct gyre_error *error)
{
    return server_open(rig->loop, path, rig->office, server, error);
}

struct rig *rig_start(void)
{
    struct rig *rig = rig_create(RIG_WIDTH, RIG_HEIGHT);
    struct gyre_error error;
    ck_assert_msg(rig_listen(rig, rig->path.text, &rig->server, &error) == 0, "%s", error.message);
    remote_publish(rig->remote, &rig->status, rig->canvas);
    return rig;
}

void rig_destroy(struct rig *rig)
{
    json_object_put(rig->answer);
    server_close(rig->server);
    office_close(rig->office);
    hatch_destroy(rig->hatch);
    config_close(rig->config);
    sd_event_unref(rig->loop);
    store_close(rig->store);
    audio_stop(rig->audio);
    remote_destroy(rig->remote);
    gyre_canvas_destroy(rig->canvas);
    gyre_palette_destroy(rig->palette);
    free(rig);
}

void rig_tick(struct rig *rig)
{
    if (remote_take_tick(rig->remote, true)) {
        rig->controls = (struct gyre_controls){0};
        remote_read_controls(rig->remote, &rig->controls);
        rig->status.briefing = hatch_briefing(rig->hatch)->edition;
        rig->status.frames = ++rig->status.ticks;
        gyre_draw_rect(rig->canvas, (struct gyre_rect){0, 0, RIG_WIDTH, RIG_HEIGHT},
                       (uint8_t)rig->status.ticks);
    }
    remote_publish(rig->remote, &rig->status, rig->canvas);
}

void rig_serve(struct rig *rig)
{
    while (sd_event_run(rig->loop, 0) > 0) {
    }
}

void rig_frames(struct rig *rig, int count)
{
    for (int i = 0; i < count; i++) {
        rig_tick(rig);
        rig_serve(rig);
    }
}

int rig_connect(struct rig *rig)
{
    struct sockaddr_un address;
    ck_assert_int_eq(control_address(rig->path.text, &address, &(struct gyre_error){0}), 0);
    int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0);
    ck_assert_int_eq(connect(fd, (struct sockaddr *)&address, sizeof address), 0);
    rig_serve(rig);
    return fd;
}

void rig_send(struct rig *rig, int fd, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size; rig_serve(rig)) {
        ssize_t sent = send(fd, (const char *)bytes + done, size - done, MSG_NOSIGNAL);
        require(sent > 0, "the server has stopped reading: %m");
        done += sent;
    }
}

void rig_say(struct rig *rig, int fd, const char *line)
{
    char text[512];
    int size = snprintf(text, sizeof text, "%s\n", line);
    for (char *quote; (quote = strchr(text, '\''));)
        *quote = '"';
    rig_send(rig, fd, text, size);
}

void rig_receive(struct rig *rig, int fd, void *bytes, size_t size)
{
    for (size_t done = 0; done < size; rig_serve(rig)) {
        ssize_t count = recv(fd, (char *)bytes + done, size - done, 0);
        require(count > 0, "the answer ends after %zu of %zu bytes", done, size);
        done += count;
    }
}

struct json_object *rig_answer(struct rig *rig, int fd)
{
    char line[4096];
    size_t length = 0;
    rig_serve(rig);
    for (char byte; recv(fd, &byte, 1, 0) == 1 && (byte != '\n' || length == 0);) {
        require(length < sizeof line - 1, "the answer is too long");
        if (byte != '\n')
            line[length++] = byte;
    }
    line[length] = '\0';
    json_object_put(rig->answer);
    rig->answer = json_tokener_parse(line);
    require(rig->answer || length == 0, "not JSON: %s", line);
    return rig->answer;
}

struct json_object *rig_ask(struct rig *rig, int fd, const char *line)
{
    rig_say(rig, fd, line);
    return rig_answer(rig, fd);
}

const char *json_at(struct json_object *object, const char *pointer)
{
    struct json_object *value = NULL;
    require(json_pointer_get(object, pointer, &value) == 0, "no %s in %s", pointer,
            json_object_to_json_string(object));
    return json_object_get_string(value);
}
