/* Sprites typed a character to a pixel (docs/art.md), for whatever is too small to model. */
#ifndef BAKE_PIXELS_H
#define BAKE_PIXELS_H

#include "bake/job.h"

enum { PIXELS_MAX_FRAMES = 100, PIXELS_MAX_SIDE = 32, PIXELS_NAME_SIZE = 16 };

/* All frames have one size, which includes a pixel all round for an outline, if they have one. */
struct pixels {
    int count;
    struct gyre_image *frames[PIXELS_MAX_FRAMES];
    char names[PIXELS_MAX_FRAMES][PIXELS_NAME_SIZE];
};

/* Reads `contents` in place. On failure there is nothing to release. */
int pixels_parse(const struct job *job, const char *name, char *contents, struct pixels *pixels,
                 struct gyre_error *error);
int pixels_load(const struct job *job, const char *path, struct pixels *pixels,
                struct gyre_error *error);
void pixels_release(struct pixels *pixels);

#endif
