#include "support/control_socket.h"

#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

int control_address(const char *path, struct sockaddr_un *address, struct gyre_error *error)
{
    size_t length = strlen(path), limit = sizeof address->sun_path - 1;
    if (length == 0)
        return gyre_fail(error, -EINVAL, "the socket's path is empty");
    if (length > limit)
        return gyre_fail(error, -ENAMETOOLONG,
                         "%.200s: too long for a socket's path (%zu bytes; the limit is %zu)", path,
                         length, limit);
    *address = (struct sockaddr_un){.sun_family = AF_UNIX};
    memcpy(address->sun_path, path, length);
    return 0;
}

/* Whether no other user can have put a socket there. */
static bool is_private_folder(const char *path)
{
    struct stat folder;
    return lstat(path, &folder) == 0 && S_ISDIR(folder.st_mode) && folder.st_uid == geteuid() &&
           !(folder.st_mode & (S_IWGRP | S_IWOTH));
}

/* After `su`, the variable may still name the first user's folder. */
static bool runtime_folder(struct control_path *folder)
{
    const char *runtime = getenv("XDG_RUNTIME_DIR");
    if (!runtime || runtime[0] != '/' || !is_private_folder(runtime))
        return false;
    snprintf(folder->text, sizeof folder->text, "%s/gyrelift", runtime);
    return true;
}

static void temporary_folder(struct control_path *folder)
{
    const char *temporary = getenv("TMPDIR");
    snprintf(folder->text, sizeof folder->text, "%s/gyrelift-%u",
             temporary && temporary[0] == '/' ? temporary : P_tmpdir, geteuid());
}

/* Turns a private folder's path into that of the socket in it. */
static bool enter_folder(struct control_path *path)
{
    if (!is_private_folder(path->text))
        return false;
    size_t length = strlen(path->text);
    snprintf(path->text + length, sizeof path->text - length, "/control");
    return true;
}

int control_default_path(struct control_path *path, struct gyre_error *error)
{
    if (!runtime_folder(path))
        temporary_folder(path);
    if (mkdir(path->text, S_IRWXU) < 0 && errno != EEXIST)
        return gyre_fail(error, -errno, "%s: %m; name a socket with --socket", path->text);
    if (!enter_folder(path))
        return gyre_fail(error, -EPERM,
                         "%s: not a folder of this user's alone; name a socket with --socket",
                         path->text);
    return 0;
}

int control_search_paths(struct control_path paths[CONTROL_MAX_PLACES])
{
    int count = runtime_folder(&paths[0]) && enter_folder(&paths[0]);
    temporary_folder(&paths[count]);
    count += enter_folder(&paths[count]);
    paths[count] = (struct control_path){CONTROL_SERVICE_SOCKET};
    return count + 1;
}
