#include "platform/keeper.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <systemd/sd-daemon.h>
#include <unistd.h>

struct bequest {
    int count;
    char *names[]; /* of descriptor SD_LISTEN_FDS_START + i; NULL if it is not ours to give */
};

void keeper_put(const char *name, int fd)
{
    char message[128];
    snprintf(message, sizeof message, "FDSTORE=1\nFDNAME=%s", name);
    sd_pid_notify_with_fds(0, false, message, &fd, 1);
}

void keeper_drop(const char *name)
{
    sd_notifyf(false, "FDSTOREREMOVE=1\nFDNAME=%s", name);
}

struct bequest *bequest_open(const char *prefix)
{
    char **names = NULL;
    int count = sd_listen_fds_with_names(false, &names);
    if (count <= 0)
        return NULL;
    struct bequest *bequest = calloc(1, sizeof *bequest + count * sizeof *names);
    for (int i = 0; i < count; i++) {
        if (bequest && strncmp(names[i], prefix, strlen(prefix)) == 0) {
            bequest->names[i] = names[i];
            bequest->count = i + 1;
        } else {
            free(names[i]);
        }
    }
    free(names);
    if (bequest && bequest->count)
        return bequest;
    free(bequest);
    return NULL;
}

int bequest_take(struct bequest *bequest, const char *name)
{
    for (int i = 0; bequest && i < bequest->count; i++) {
        if (bequest->names[i] && strcmp(bequest->names[i], name) == 0) {
            free(bequest->names[i]);
            bequest->names[i] = NULL;
            return SD_LISTEN_FDS_START + i;
        }
    }
    return -1;
}

void bequest_close(struct bequest *bequest)
{
    for (int i = 0; bequest && i < bequest->count; i++) {
        if (bequest->names[i]) {
            keeper_drop(bequest->names[i]);
            close(SD_LISTEN_FDS_START + i);
            free(bequest->names[i]);
        }
    }
    free(bequest);
}

static int make_memory(const char *name, size_t size)
{
    int fd = memfd_create(name, MFD_CLOEXEC);
    if (fd < 0)
        return -1;
    if (ftruncate(fd, (off_t)size) < 0) {
        close(fd);
        return -1;
    }
    keeper_put(name, fd);
    return fd;
}

void *keeper_map(const char *name, size_t size)
{
    /* An upgrade may have changed the size, and then what was left is of no use. */
    char sized_name[64];
    snprintf(sized_name, sizeof sized_name, "%s-%zu", name, size);
    struct bequest *bequest = bequest_open(name);
    int fd = bequest_take(bequest, sized_name);
    bequest_close(bequest);
    if (fd < 0 && (fd = make_memory(sized_name, size)) < 0)
        return NULL;
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
    close(fd);
    return memory == MAP_FAILED ? NULL : memory;
}

void keeper_unmap(void *memory, size_t size)
{
    if (memory)
        munmap(memory, size);
}
