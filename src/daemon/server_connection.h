/* One client's socket. It gets one answer at a time: the next request is not looked at until the
 * last answer has left, so a client that does not read holds up only itself. */
#ifndef DAEMON_SERVER_CONNECTION_H
#define DAEMON_SERVER_CONNECTION_H

#include "daemon/requests.h"

struct connection;

/* Takes `fd`, even on failure. `*place` points to the connection until it closes, which it does
 * itself when the client goes. */
int connection_open(sd_event *loop, int fd, struct requests *requests, struct connection **place);
void connection_close(struct connection *connection);

/* Gets on with whatever can be done now. May close the connection. */
void connection_serve(struct connection *connection);

/* Tells a client why it is not served, and closes `fd`. */
void connection_turn_away(int fd, const struct gyre_error *why);

#endif
