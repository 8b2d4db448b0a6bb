/* The requests that read and change the settings. docs/settings.md describes them. */
#ifndef DAEMON_REQUESTS_CONFIG_H
#define DAEMON_REQUESTS_CONFIG_H

#include "daemon/config.h"

#include <json.h>

struct config_call {
    struct config *config;
    struct store *store;
    uint64_t
        *mark; /* the client's; 0 at each new request, and then ours while we wait for the disk */
    struct json_object *request;
    struct gyre_error *error;
    struct json_object *result; /* the caller's to release; if it stays NULL, call again later */
};

int request_config(struct config_call *call);        /* no members */
int request_config_get(struct config_call *call);    /* member: "name" */
int request_config_set(struct config_call *call);    /* members: "name", "value" */
int request_config_unset(struct config_call *call);  /* member: "name" */
int request_config_reload(struct config_call *call); /* no members */

/* For the status: "file", and "faults" and "notes", which are lists of sentences. */
struct json_object *config_status_json(const struct config *config);

#endif
