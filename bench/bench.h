/* A benchmark is a list of workloads. Each has our way of doing it and the peers' ways. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include <gyre/canvas.h>
#include <gyre/sheet.h>

enum { CANVAS_WIDTH = 640, CANVAS_HEIGHT = 360, PLACEMENTS = 1000 };

struct placement {
    int x, y; /* of the tile's corner */
    int tile;
};

/* Tiles to be copied by colour key, some over the canvas's edges. */
struct workload {
    const char *name;
    const struct gyre_image *sheet; /* of 36 headings */
    int side;
    struct placement placements[PLACEMENTS];
};

/* One library in one mode. Its canvas starts as colour 0. */
struct contender {
    const char *name;
    void (*draw)(struct contender *contender, const struct workload *workload);
    uint32_t (*rgb_at)(const struct contender *contender, int x, int y);
    void (*destroy)(struct contender *contender);
};

/* These end the program if they fail. */
struct contender *gyre_contender(const struct workload *workload);
/* SDL2's run-length blit, on a canvas of 8 or 32 bits. */
struct contender *sdl2_contender(const struct workload *workload, int bits);

_Noreturn void die(const char *cause);

#endif
