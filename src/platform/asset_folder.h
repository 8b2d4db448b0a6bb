/* Baked files in a folder. */
#ifndef PLATFORM_ASSET_FOLDER_H
#define PLATFORM_ASSET_FOLDER_H

#include "support/assets.h"

#include <limits.h>

struct asset_folder {
    struct assets assets;
    char path[PATH_MAX];
};

/* The folder ../share/gyrelift, seen from the running program. */
int asset_folder_find(struct asset_folder *folder, struct gyre_error *error);

#endif
