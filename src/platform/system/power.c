#include "platform/system/power.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int power_ask(enum power_request request, struct gyre_error *error)
{
    static const struct {
        const char *file, *verb;
    } requests[] = {[POWER_REBOOT] = {"reboot", "reboot"}, [POWER_OFF] = {"poweroff", "power off"}};

    /* A run that some other service began inherits that one's folder, which nothing watches. */
    const char *folder = getenv("RUNTIME_DIRECTORY");
    if (!folder || strcmp(basename(folder), "gyrelift") != 0)
        return gyre_fail(error, -EPERM, "only gyrelift.service can %s, and this run is not that",
                         requests[request].verb);

    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, requests[request].file);
    int fd = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (fd < 0)
        return gyre_fail(error, -errno, "cannot %s: %s: %m", requests[request].verb, path);
    close(fd);
    return 0;
}
