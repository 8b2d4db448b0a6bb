#include "ctl/backup.h"

#include "support/transfer.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Room for the largest backup and a byte more. Pages that are never reached cost nothing. */
struct contents {
    size_t size;
    unsigned char bytes[TRANSFER_MAX_BYTES + 1];
};

static struct json_object *request_at(const char *command, size_t offset)
{
    struct json_object *request = client_request(command);
    json_object_object_add(request, "offset", json_object_new_uint64(offset));
    return request;
}

static int download(struct client *client, struct contents *contents, struct gyre_error *error)
{
    for (uint64_t whole = 1; contents->size < whole;) {
        struct json_object *piece;
        int result = client_call(client, request_at("backup", contents->size), &piece, error);
        if (result < 0)
            return result;
        whole = json_object_get_uint64(json_object_object_get(piece, "size"));
        const char *digits = json_object_get_string(json_object_object_get(piece, "hex"));
        int count = transfer_decode(digits ? digits : "", contents->bytes + contents->size,
                                    TRANSFER_MAX_BYTES - contents->size);
        json_object_put(piece);
        if (count <= 0)
            return gyre_fail(error, -EPROTO, "the daemon's backup is broken, or over %d MiB",
                             TRANSFER_MAX_MIB);
        contents->size += count;
    }
    return 0;
}

/* These two return false with errno set. This one closes the file. */
static bool write_out(FILE *file, const struct contents *contents)
{
    if (!file)
        return false;
    /* A pipe cannot be synced. */
    bool written = fwrite(contents->bytes, contents->size, 1, file) == 1 && fflush(file) == 0 &&
                   (fsync(fileno(file)) == 0 || errno == EINVAL);
    return fclose(file) == 0 && written;
}

static bool replace_file(const char *path, const struct contents *contents)
{
    char target[PATH_MAX], draft[PATH_MAX + sizeof ".XXXXXX"];
    if (!realpath(path, target))
        snprintf(target, sizeof target, "%s", path);
    snprintf(draft, sizeof draft, "%s.XXXXXX", target);
    int fd = mkostemp(draft, O_CLOEXEC);
    if (fd < 0)
        return false;
    if (!write_out(fdopen(fd, "w"), contents) || rename(draft, target) < 0) {
        int cause = errno;
        unlink(draft);
        errno = cause;
        return false;
    }
    int folder = open(dirname(target), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return true;
}

static bool is_stream(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && !S_ISREG(status.st_mode);
}

int backup_save(struct client *client, const char *path, struct json_object **result,
                struct gyre_error *error)
{
    struct contents *contents = calloc(1, sizeof *contents);
    if (!contents)
        return gyre_fail(error, -ENOMEM, "out of memory");
    bool stream = is_stream(path);
    int status = download(client, contents, error);
    if (status == 0 &&
        !(stream ? write_out(fopen(path, "we"), contents) : replace_file(path, contents)))
        status = gyre_fail(error, -EIO, "%s: %m", path);
    if (status == 0 && !stream) {
        *result = json_object_new_object();
        json_object_object_add(*result, "file", json_object_new_string(path));
        json_object_object_add(*result, "bytes", json_object_new_uint64(contents->size));
    }
    free(contents);
    return status;
}

static int read_in(const char *path, struct contents *contents, struct gyre_error *error)
{
    FILE *file = fopen(path, "re");
    if (!file)
        return gyre_fail(error, -EINVAL, "%m");
    contents->size = fread(contents->bytes, 1, sizeof contents->bytes, file);
    int result = ferror(file) ? gyre_fail(error, -EINVAL, "%m") : 0;
    fclose(file);
    if (contents->size > TRANSFER_MAX_BYTES)
        return gyre_fail(error, -EINVAL, "a backup may have at most %d MiB", TRANSFER_MAX_MIB);
    return result;
}

/* The answer to the last piece is the result. */
static int upload(struct client *client, const struct contents *contents,
                  struct json_object **result, struct gyre_error *error)
{
    int status;
    size_t sent = 0;
    do {
        struct json_object *request = request_at("restore", sent);
        struct transfer_digits digits;
        sent += transfer_encode(contents->bytes + sent, contents->size - sent, &digits);
        json_object_object_add(request, "size", json_object_new_uint64(contents->size));
        json_object_object_add(request, "hex", json_object_new_string(digits.text));
        status = client_call(client, request, sent == contents->size ? result : NULL, error);
    } while (status == 0 && sent < contents->size);
    return status;
}

int backup_restore(struct client *client, const char *path, struct json_object **result,
                   struct gyre_error *error)
{
    struct contents *contents = calloc(1, sizeof *contents);
    if (!contents)
        return gyre_fail(error, -ENOMEM, "out of memory");
    struct gyre_error cause;
    int status = read_in(path, contents, &cause);
    if (status == 0)
        status = upload(client, contents, result, &cause);
    free(contents);
    return status < 0 ? gyre_fail(error, status, "%s: %s", path, cause.message) : 0;
}

static long long number(struct json_object *result, const char *name)
{
    return json_object_get_int64(json_object_object_get(result, name));
}

static const char *text(struct json_object *result, const char *name)
{
    const char *found = json_object_get_string(json_object_object_get(result, name));
    return found && *found ? found : "nothing";
}

void backup_describe_saved(struct json_object *result)
{
    struct gyre_error line; /* which makes control characters harmless */
    gyre_error_set(&line, "saved %s: %lld bytes", text(result, "file"), number(result, "bytes"));
    puts(line.message);
}

void backup_describe_restored(struct json_object *result)
{
    printf("restored; lifetime coins: %lld, scores: %lld\n", number(result, "coins"),
           number(result, "scores"));
    struct json_object *changes = json_object_object_get(result, "settings");
    if (!json_object_is_type(changes, json_type_array))
        return;
    for (size_t i = 0; i < json_object_array_length(changes); i++) {
        struct json_object *change = json_object_array_get_idx(changes, i);
        struct gyre_error line;
        gyre_error_set(&line, "changed %s from %s to %s", text(change, "name"),
                       text(change, "from"), text(change, "to"));
        puts(line.message);
    }
}
