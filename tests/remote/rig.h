/* A server with a stand-in for the frame thread. The test turns both by hand, so nothing in it
 * depends on timing. */
#ifndef TESTS_REMOTE_RIG_H
#define TESTS_REMOTE_RIG_H

#include "daemon/server.h"
#include "harness/harness.h"
#include "support/control_socket.h"

#include <json.h>

/* A picture of this size is more than a socket will buffer. */
enum { RIG_WIDTH = 1024, RIG_HEIGHT = 600 };

struct rig {
    sd_event *loop;
    struct remote *remote;
    struct audio *audio;
    struct store *store;
    struct server *server;
    struct config *config;
    struct hatch *hatch;
    struct office *office;
    struct gyre_palette *palette;
    struct gyre_canvas *canvas;
    struct run_status status;
    struct gyre_controls controls; /* of the last tick */
    struct control_path path, sysfs;
    struct json_object *answer; /* the last that was read */
};

/* With no server yet. Colour i is i, 255 - i, 7. */
struct rig *rig_create(int width, int height);
/* With a server in the scratch folder, and one publication. */
struct rig *rig_start(void);
void rig_destroy(struct rig *rig);
int rig_listen(struct rig *rig, const char *path, struct server **server, struct gyre_error *error);

/* The frame thread's turn: a tick if allowed, which fills the canvas with its number. */
void rig_tick(struct rig *rig);
/* Runs the server until it has nothing to do. */
void rig_serve(struct rig *rig);
/* Both, `count` times. */
void rig_frames(struct rig *rig, int count);

int rig_connect(struct rig *rig);
void rig_send(struct rig *rig, int fd, const void *bytes, size_t size);
/* Sends a line, with ' for ". */
void rig_say(struct rig *rig, int fd, const char *line);
void rig_receive(struct rig *rig, int fd, void *bytes, size_t size);
/* The next answer, or NULL if none has come; valid until the next call. Skips empty lines. */
struct json_object *rig_answer(struct rig *rig, int fd);
/* rig_say, then rig_answer. */
struct json_object *rig_ask(struct rig *rig, int fd, const char *line);

/* The text of what a JSON pointer names. Fails the test if there is no such thing. */
const char *json_at(struct json_object *object, const char *pointer);

#endif
