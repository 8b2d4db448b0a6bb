/* Where the pure layers get baked files from. A name is like "stages/atoll.stage". */
#ifndef SUPPORT_ASSETS_H
#define SUPPORT_ASSETS_H

#include <gyre/controls.h>
#include <gyre/error.h>
#include <gyre/image.h>

/* The caller owns what each function gives. */
struct assets {
    int (*image)(const struct assets *assets, const char *name, struct gyre_image **image,
                 struct gyre_error *error);
    int (*text)(const struct assets *assets, const char *name, char **contents,
                struct gyre_error *error);
    /* The operator's sheet for each seat, or NULL; see support/own_craft.h. Borrowed. */
    struct gyre_image *own_craft[GYRE_SEATS];
    bool own_craft_rotor; /* whether those want the game's rotor on them */
};

#endif
