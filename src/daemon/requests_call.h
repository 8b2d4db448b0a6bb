/* One attempt at answering a request, as requests.c makes it of each command. */
#ifndef DAEMON_REQUESTS_CALL_H
#define DAEMON_REQUESTS_CALL_H

#include "daemon/requests.h"

/* A command that neither fails nor sets `done` is tried again after the next publication. */
struct call {
    struct requests *requests;
    struct caller *caller;
    const struct machine *machine;
    struct gyre_error error;

    bool done;
    struct json_object *result; /* NULL for the status */
    const struct gyre_image *picture;
    bool renews_hold;
};

static inline int call_reply(struct call *call, struct json_object *result)
{
    call->done = true;
    call->result = result;
    return 0;
}

#endif
