/* The control socket's file: claiming its path, and giving it up. */
#ifndef DAEMON_SERVER_SOCKET_H
#define DAEMON_SERVER_SOCKET_H

#include <gyre/error.h>

#include <sys/stat.h>
#include <sys/un.h>

struct server_socket {
    int fd; /* listening, and not blocking */
    struct sockaddr_un address;
    struct stat file;
};

/* Replaces a socket that nothing listens on. Returns -EADDRINUSE if something does, and -EEXIST
 * for a file of another kind. */
int server_socket_open(const char *path, struct server_socket *listener, struct gyre_error *error);
/* Removes the file, unless another has taken its place. */
void server_socket_close(struct server_socket *listener);

#endif
