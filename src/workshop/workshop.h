/* Six small scenes that show the engine. Like the game, they are pure: the same seed and controls
 * give the same state on every processor. workshop/kit.h draws them. */
#ifndef WORKSHOP_WORKSHOP_H
#define WORKSHOP_WORKSHOP_H

#include <gyre/controls.h>

#include <stdint.h>

enum { WORKSHOP_SCENES = 6, WORKSHOP_STATE_SIZE = 512 };

/* One scene in progress. It holds no pointer and no padding, so it can be copied and hashed. */
struct workshop {
    int scene;                                                   /* from 0 up to WORKSHOP_SCENES */
    unsigned held;                                               /* last tick's buttons */
    _Alignas(uint32_t) unsigned char state[WORKSHOP_STATE_SIZE]; /* the scene's own */
};

/* What a scene is about, for the trace. */
struct subjects {
    int count;
    struct subject {
        struct gyre_vec at; /* its centre */
        gyre_fix angle;
        int frame;
        uint32_t score; /* whatever the scene counts on screen */
    } each[GYRE_SEATS];
};

const char *workshop_name(int scene);
/* The canvas that it must be drawn on. */
int workshop_width(int scene);
int workshop_height(int scene);

void workshop_begin(struct workshop *workshop, int scene, uint32_t seed);
/* Either seat works the scene. */
void workshop_tick(struct workshop *workshop, const struct gyre_controls *controls);
struct subjects workshop_subjects(const struct workshop *workshop);

#endif
