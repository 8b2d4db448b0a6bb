#include "daemon/requests.h"

#include "daemon/requests_parse.h"
#include "daemon/requests_status.h"
#include "support/array.h"
#include "support/text.h"

/* One attempt at an answer. A command that leaves `answer` alone is tried again later. */
struct call {
    struct requests *requests;
    struct caller *caller;
    struct remote *remote;
    struct answer answer;
    struct gyre_error error;
};

struct command {
    const char *name;
    int (*attempt)(struct call *call);
    const char *members[4];
    int (*of_books)(struct books_call *call); /* for ask_books */
};

static int reply(struct call *call, struct json_object *result)
{
    call->answer.state = ANSWER_READY;
    call->answer.line = json_object_new_object();
    json_object_object_add(call->answer.line, "result", result);
    return 0;
}

static int get_status(struct call *call)
{
    const struct remote_news *news = remote_news(call->remote);
    return news ? reply(call, status_json(news, &call->requests->sources)) : 0;
}

static int get_devices(struct call *call)
{
    return reply(call, devices_json(call->requests->sources.input));
}

static int get_setting(struct call *call)
{
    const char *name;
    if (request_text(call->caller->request, "name", &name, &call->error) < 0)
        return -EINVAL;
    int id = settings_find(name, &call->error);
    if (id < 0)
        return id;
    const struct settings *settings = call->requests->sources.settings;
    if (id >= SETTING_FIRST_TEXT)
        return reply(call, json_object_new_string(settings_text(settings, id)));
    int value = settings->values[id];
    if (setting_table[id].kind == SETTING_CHOICE)
        return reply(call, json_object_new_string(setting_table[id].choices[value]));
    return reply(call, setting_table[id].kind == SETTING_SWITCH ? json_object_new_boolean(value)
                                                                : json_object_new_int(value));
}

/* Taken after the request came, so it is never older than an earlier answer, and a client that
 * asks again at once gets one for each frame. */
static int get_picture(struct call *call)
{
    const struct remote_picture *picture = remote_picture(call->remote, call->caller->edition + 1);
    if (!picture)
        return 0;
    const struct gyre_image *image = picture->image;
    struct json_object *result = status_json(&picture->news, &call->requests->sources);
    json_object_object_add(result, "width", json_object_new_int(image->width));
    json_object_object_add(result, "height", json_object_new_int(image->height));
    call->answer.picture = image;
    return reply(call, result);
}

static uint64_t give_order(struct requests *requests, bool pause, int steps)
{
    if (pause)
        remote_pause(requests->sources.remote, steps);
    else
        remote_resume(requests->sources.remote);
    requests->pausing = pause;
    return ++requests->orders;
}

static int reply_once_obeyed(struct call *call)
{
    const struct remote_news *news = remote_news(call->remote);
    return news && news->obeyed ? reply(call, status_json(news, &call->requests->sources)) : 0;
}

static int set_paused(struct call *call, bool pause)
{
    if (!call->caller->order)
        call->caller->order = give_order(call->requests, pause, 0);
    if (call->requests->pausing != pause)
        return gyre_fail(&call->error, -ECANCELED, "another client %s the game meanwhile",
                         pause ? "resumed" : "paused");
    return reply_once_obeyed(call);
}

static int pause_game(struct call *call)
{
    return set_paused(call, true);
}

static int resume_game(struct call *call)
{
    return set_paused(call, false);
}

/* Callers take turns, so that each gets exactly the ticks that it asked for. */
static int step_game(struct call *call)
{
    struct requests *requests = call->requests;
    struct caller *caller = call->caller;
    int ticks = request_count(caller->request, "ticks", CONTROL_MAX_STEPS, &call->error);
    if (ticks < 0)
        return ticks;
    if (requests->stepper && requests->stepper != caller)
        return 0;
    if (!requests->stepper) {
        requests->stepper = caller;
        caller->order = give_order(requests, true, ticks);
    }
    if (caller->order != requests->orders)
        return gyre_fail(&call->error, -ECANCELED,
                         "another client %s the game before the last step",
                         requests->pausing ? "paused" : "resumed");
    return reply_once_obeyed(call);
}

/* A button is down while any caller holds it. */
static void hold(struct requests *requests, struct caller *caller, int seat, unsigned buttons)
{
    unsigned down = 0;
    for (int i = 0; i < GYRE_BUTTONS; i++) {
        int *holders = &requests->holders[seat][i];
        *holders += (int)(buttons >> i & 1) - (int)(caller->held[seat] >> i & 1);
        down |= (unsigned)(*holders > 0) << i;
    }
    caller->held[seat] = buttons;
    remote_hold(requests->sources.remote, seat, down);
}

static int press_buttons(struct call *call)
{
    struct json_object *request = call->caller->request;
    int seat = request_count(request, "seat", GYRE_SEATS, &call->error);
    int held = seat < 0 ? seat : request_buttons(request, "hold", &call->error);
    int tapped = held < 0 ? held : request_buttons(request, "tap", &call->error);
    if (tapped < 0)
        return tapped;
    hold(call->requests, call->caller, seat - 1, (unsigned)(held | tapped));
    hold(call->requests, call->caller, seat - 1, (unsigned)held);
    call->answer.renews_hold = true;
    return reply(call, json_object_new_object());
}

static int ask_books(struct call *call)
{
    struct books_call books = {.store = call->requests->sources.store,
                               .transfer = &call->caller->transfer,
                               .request = call->caller->request,
                               .error = &call->error};
    int result = call->caller->command->of_books(&books);
    return books.result ? reply(call, books.result) : result;
}

static const struct command commands[] = {
    {"status", get_status, .members = {NULL}},
    {"devices", get_devices, .members = {NULL}},
    {"config-get", get_setting, .members = {"name"}},
    {"picture", get_picture, .members = {NULL}},
    {"pause", pause_game, .members = {NULL}},
    {"resume", resume_game, .members = {NULL}},
    {"step", step_game, .members = {"ticks"}},
    {"buttons", press_buttons, .members = {"seat", "hold", "tap"}},
    {"books", ask_books, {"before"}, request_books},
    {"scores", ask_books, {NULL}, request_scores},
    {"backup", ask_books, {"offset"}, request_backup},
    {"restore", ask_books, {"offset", "size", "hex"}, request_restore},
};

static int find_command(struct caller *caller, struct gyre_error *error)
{
    const char *name, *names[LENGTH(commands) + 1] = {0};
    for (int i = 0; i < LENGTH(commands); i++)
        names[i] = commands[i].name;
    if (request_text(caller->request, "command", &name, error) < 0)
        return -EINVAL;
    int index = parse_choice(name, "a command", names, error);
    if (index < 0)
        return index;
    caller->command = &commands[index];
    return request_check_members(caller->request, caller->command->members, error);
}

static void finish(struct requests *requests, struct caller *caller)
{
    json_object_put(caller->request);
    caller->request = NULL;
    caller->order = 0;
    if (requests->stepper == caller)
        requests->stepper = NULL;
}

static uint64_t second_of_play(const struct remote_news *news)
{
    return news ? news->status.ticks / GYRE_TICKS_PER_SECOND : 0;
}

struct answer requests_begin(struct requests *requests, struct caller *caller, const char *line,
                             size_t length)
{
    struct gyre_error error;
    int result = request_parse(line, length, &caller->request, &error);
    if (result == 0)
        result = find_command(caller, &error);
    if (result < 0) {
        finish(requests, caller);
        return requests_refusal(result, &error);
    }
    const struct remote_news *news = remote_news(requests->sources.remote);
    caller->edition = news ? news->edition : 0;
    caller->second = second_of_play(news);
    return requests_continue(requests, caller);
}

struct answer requests_continue(struct requests *requests, struct caller *caller)
{
    struct call call = {.requests = requests, .caller = caller, .remote = requests->sources.remote};
    int result = caller->command->attempt(&call);
    if (result < 0)
        call.answer = requests_refusal(result, &call.error);
    if (call.answer.state == ANSWER_READY) {
        finish(requests, caller);
        return call.answer;
    }

    remote_wake_me(call.remote);
    uint64_t second = second_of_play(remote_news(call.remote));
    if (caller->command->attempt == step_game && second != caller->second)
        call.answer.state = ANSWER_PROGRESS;
    caller->second = second;
    return call.answer;
}

void requests_release_buttons(struct requests *requests, struct caller *caller)
{
    for (int seat = 0; seat < GYRE_SEATS; seat++)
        hold(requests, caller, seat, 0);
}

void requests_forget(struct requests *requests, struct caller *caller)
{
    if (requests->stepper == caller && caller->order == requests->orders)
        give_order(requests, true, 0);
    requests_release_buttons(requests, caller);
    transfer_release(&caller->transfer);
    finish(requests, caller);
}

struct answer requests_refusal(int code, const struct gyre_error *error)
{
    struct json_object *line = json_object_new_object();
    json_object_object_add(line, "error", json_object_new_string(error->message));
    json_object_object_add(line, "bad_request", json_object_new_boolean(code == -EINVAL));
    return (struct answer){.state = ANSWER_READY, .line = line};
}
