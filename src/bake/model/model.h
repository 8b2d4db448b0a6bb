/* Solid models, described in text (docs/art.md) and ray-marched into sprites. */
#ifndef BAKE_MODEL_MODEL_H
#define BAKE_MODEL_MODEL_H

#include "bake/job.h"

struct model;

/* Reads `contents` in place. */
int model_parse(const char *name, char *contents, struct model **model, struct gyre_error *error);
int model_load(const char *path, struct model **model, struct gyre_error *error);
void model_destroy(struct model *model);

enum camera {
    CAMERA_GAME,     /* from above; height moves a point 0.35 up the screen */
    CAMERA_PORTRAIT, /* from the side, PORTRAIT_ELEVATION degrees up; casts no shadow */
    CAMERA_PLAN,     /* from straight above, for what is painted into ground that turns */
};
enum { PORTRAIT_ELEVATION = 24 };

struct shot {
    enum camera camera;
    float heading;     /* degrees clockwise from right */
    float pitch, roll; /* degrees nose down, and right side down */
    float zoom;        /* 1 is the game's size */
    enum ramp livery;
};

/* Two squares, the model's cell times the zoom, with the model's origin in the middle. */
struct rendering {
    struct gyre_image *sprite, *shadow;
};

int model_render(const struct job *job, const struct model *model, const struct shot *shot,
                 struct rendering *rendering, struct gyre_error *error);
void rendering_release(struct rendering *rendering);

#endif
