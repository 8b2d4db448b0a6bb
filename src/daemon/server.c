#include "daemon/server.h"

#include "daemon/server_connection.h"
#include "daemon/server_socket.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/socket.h>

struct server {
    struct server_socket listener;
    sd_event_source *arrivals, *publications;
    struct requests requests;
    struct connection *connections[CONTROL_MAX_CLIENTS];
};

static int on_arrival(sd_event_source *source, int listener, uint32_t events, void *context)
{
    (void)events;
    struct server *server = context;
    int fd = accept4(listener, NULL, NULL, SOCK_CLOEXEC | SOCK_NONBLOCK);
    if (fd < 0)
        return 0;

    for (int i = 0; i < CONTROL_MAX_CLIENTS; i++)
        if (!server->connections[i]) {
            connection_open(sd_event_source_get_event(source), fd, &server->requests,
                            &server->connections[i]);
            return 0;
        }
    struct gyre_error why;
    gyre_error_set(&why, "the daemon already has its limit of %d clients", CONTROL_MAX_CLIENTS);
    connection_turn_away(fd, &why);
    return 0;
}

static int on_publication(sd_event_source *source, int fd, uint32_t events, void *context)
{
    (void)source, (void)events;
    struct server *server = context;
    eventfd_read(fd, &(eventfd_t){0});
    for (int i = 0; i < CONTROL_MAX_CLIENTS; i++)
        if (server->connections[i])
            connection_serve(server->connections[i]);
    return 0;
}

static int watch(struct server *server, sd_event *loop, struct gyre_error *error)
{
    int result =
        sd_event_add_io(loop, &server->arrivals, server->listener.fd, EPOLLIN, on_arrival, server);
    if (result >= 0)
        result = sd_event_add_io(loop, &server->publications,
                                 remote_wake_fd(office_machine(server->requests.office)->remote),
                                 EPOLLIN, on_publication, server);
    if (result < 0)
        return gyre_fail(error, result, "cannot watch the control socket: %s", strerror(-result));
    return 0;
}

int server_open(sd_event *loop, const char *path, struct office *office, struct server **server,
                struct gyre_error *error)
{
    struct control_path fallback;
    int result = path ? 0 : control_default_path(&fallback, error);
    if (result < 0)
        return result;

    struct server *made = calloc(1, sizeof *made);
    if (!made)
        return gyre_fail(error, -ENOMEM, "out of memory");
    made->requests.office = office;
    result = server_socket_open(path ? path : fallback.text, &made->listener, error);
    if (result == 0)
        result = watch(made, loop, error);
    if (result < 0) {
        server_close(made);
        return result;
    }
    *server = made;
    return 0;
}

void server_close(struct server *server)
{
    if (!server)
        return;
    for (int i = 0; i < CONTROL_MAX_CLIENTS; i++)
        connection_close(server->connections[i]);
    sd_event_source_disable_unref(server->arrivals);
    sd_event_source_disable_unref(server->publications);
    server_socket_close(&server->listener);
    free(server);
}
