#include "platform/asset_folder.h"

#include "support/text_file.h"

#include <errno.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>

enum { TEXT_LIMIT = 1024 * 1024, PATH_SIZE = 2 * PATH_MAX };

static const char *locate(const struct assets *assets, const char *name, char path[PATH_SIZE])
{
    const struct asset_folder *folder = (const struct asset_folder *)assets;
    snprintf(path, PATH_SIZE, "%s/%s", folder->path, name);
    return path;
}

static int load_image(const struct assets *assets, const char *name, struct gyre_image **image,
                      struct gyre_error *error)
{
    char path[PATH_SIZE];
    return gyre_image_load(locate(assets, name, path), image, error);
}

static int load_text(const struct assets *assets, const char *name, char **contents,
                     struct gyre_error *error)
{
    char path[PATH_SIZE];
    return text_file_read(locate(assets, name, path), TEXT_LIMIT, contents, error);
}

int asset_folder_find(struct asset_folder *folder, struct gyre_error *error)
{
    char program[PATH_MAX];
    if (!realpath("/proc/self/exe", program))
        return gyre_fail(error, -errno, "cannot find the art: /proc/self/exe: %m");
    folder->assets = (struct assets){.image = load_image, .text = load_text};
    snprintf(folder->path, sizeof folder->path, "%s/share/gyrelift", dirname(dirname(program)));
    return 0;
}
