/* Replays: what shapes a run, and the controls of each tick, as text that a person can type. */
#ifndef CABINET_REPLAY_H
#define CABINET_REPLAY_H

#include "cabinet/settings.h"
#include "cabinet/shape.h"

#include <gyre/controls.h>

#define REPLAY_MAGIC "gyrelift-replay"
#define REPLAY_MAX_TICK INT64_C(1000000000000)
enum { REPLAY_VERSION = 1, REPLAY_MAX_BYTES = 32 * 1024 * 1024, SCENE_NAME_SIZE = 48 };

/* With the controls, this decides a run. */
struct run_setup {
    char scene[SCENE_NAME_SIZE];
    uint32_t seed;
    enum shape shape;
    struct settings settings;
};

/* Checks that there is such a scene. Words a cause with no place. */
int run_setup_set_scene(struct run_setup *setup, const char *scene, struct gyre_error *error);

struct replay;

/* Changes the parts of `setup` that the replay gives. `contents` is cut up but not kept. */
int replay_parse(const char *name, char *contents, struct run_setup *setup, struct replay **replay,
                 struct gyre_error *error);
void replay_destroy(struct replay *replay);

/* Whether it has an `end` line. */
bool replay_has_end(const struct replay *replay);
/* The ticks up to its end or, without one, through its last line. */
int64_t replay_length(const struct replay *replay);

/* The controls for tick 0, and then for each tick after. */
struct gyre_controls replay_next(struct replay *replay);

#endif
