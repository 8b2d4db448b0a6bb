#include "view/session.h"

#include "support/clock.h"
#include "support/control_socket.h"

enum { RENEWAL_MS = CONTROL_HOLD_MS / 4 };

/* The protocol has no coins: a credit from here is the service button's, which no meter counts. */
static const char *const key_buttons[KEY_COUNT] = {
    [KEY_UP] = "up",          [KEY_DOWN] = "down", [KEY_LEFT] = "left", [KEY_RIGHT] = "right",
    [KEY_FIRE] = "fire",      [KEY_GYRE] = "gyre", [KEY_BOMB] = "bomb", [KEY_START] = "start",
    [KEY_CREDIT] = "service", [KEY_TEST] = "test"};

int session_open(const char *path, struct session *session, struct gyre_error *error)
{
    *session = (struct session){0};
    int result = client_open(path, &session->client, error);
    return result < 0 ? result : client_picture(session->client, &session->picture, error);
}

void session_close(struct session *session)
{
    client_close(session->client);
    client_picture_release(&session->picture);
}

static struct json_object *button_list(unsigned keys)
{
    struct json_object *list = json_object_new_array();
    for (int key = 0; key < KEY_COUNT; key++)
        if (keys & KEY_BIT(key) && key_buttons[key])
            json_object_array_add(list, json_object_new_string(key_buttons[key]));
    return list;
}

/* Asks first: on a slow link the last picture may be from before the last press. */
static int toggle_pause(struct session *session, struct gyre_error *error)
{
    struct json_object *status = NULL;
    int result = client_call(session->client, client_request("status"), &status, error);
    if (result < 0)
        return result;
    bool paused = json_object_get_boolean(json_object_object_get(status, "paused"));
    json_object_put(status);
    return client_call(session->client, client_request(paused ? "resume" : "pause"), NULL, error);
}

int session_send_keys(struct session *session, struct keys keys, struct gyre_error *error)
{
    int64_t now = session_now();
    if (keys.held == session->held && !keys.tapped && now - session->sent_at < RENEWAL_MS)
        return 0;
    session->held = keys.held;
    session->sent_at = now;

    struct json_object *request = client_request("buttons");
    json_object_object_add(request, "hold", button_list(keys.held));
    json_object_object_add(request, "tap", button_list(keys.tapped));
    int result = client_call(session->client, request, NULL, error);
    return result == 0 && keys.tapped & KEY_BIT(KEY_PAUSE) ? toggle_pause(session, error) : result;
}

int session_next_picture(struct session *session, struct gyre_error *error)
{
    struct client_picture *picture = &session->picture, before = *picture;
    int result = client_picture(session->client, picture, error);
    return result < 0 ? result : picture->tick != before.tick || picture->paused != before.paused;
}

int64_t session_now(void)
{
    return (int64_t)(clock_now_us() / 1000);
}
