/* A benchmark is a list of workloads. Each has our way of doing it and the peers' ways. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include <gyre/canvas.h>
#include <gyre/clip.h>
#include <gyre/sheet.h>

enum { CANVAS_WIDTH = 640, CANVAS_HEIGHT = 360, SCREEN_FACTOR = 3, MOST_PLACEMENTS = 1000 };
enum { SHADOW_SHADES = 2, PANEL_BORDER = 6, PANEL_SIDE = 16 };
enum { HALF_ALPHA = GYRE_FIX(0.5), FADE_STRENGTH = GYRE_FIX(0.1) };

enum operation {
    OPERATION_KEY,        /* a tile, by colour key */
    OPERATION_OBJECT,     /* the same, as an object */
    OPERATION_LIST,       /* and sorted by a draw list */
    OPERATION_POSE,       /* the same, as a clip's cached pose, found by its angle */
    OPERATION_SILHOUETTE, /* a tile's shape, in white */
    OPERATION_SHADOW,     /* a tile's shadow */
    OPERATION_GLOW,       /* a tile's glow */
    OPERATION_ALPHA,      /* a tile, half transparent */
    OPERATION_AFFINE,     /* the first tile, turned and scaled live */
    OPERATION_BLOCK,      /* a black square, likewise */
    OPERATION_OUTLINE,    /* that square's edges, in white */
    OPERATION_LINE,       /* white, from the centre along the angle */
    OPERATION_FILL,       /* an upright white square */
    OPERATION_TINT,       /* an upright square, half transparent */
    OPERATION_SHADE,      /* an upright square of shadow */
    OPERATION_PANEL,      /* a nine-slice square */
    OPERATION_CLEAR,      /* the whole canvas, to white */
    OPERATION_ROTOZOOM,   /* the terrain, turned and scaled over the whole canvas */
    OPERATION_FADE,       /* the whole canvas, toward colour 0 */
    OPERATION_PRESENT,    /* the canvas to a 1080p screen */
    OPERATION_TURNED,     /* the same, from an upright canvas; the peer is spared the turn */
};

static inline bool presents(enum operation operation)
{
    return operation == OPERATION_PRESENT || operation == OPERATION_TURNED;
}

struct placement {
    int x, y;         /* of the centre; some lie so near an edge that they are cut */
    int end_x, end_y; /* of a line */
    int tile;
    gyre_fix angle, scale;
};

struct workload {
    const char *name;
    enum operation operation;
    int side;  /* of a tile or a square, or a line's length */
    int count; /* of placements */
    /* How far our picture may be from a peer's, where drawing nothing would be 100. It is not
     * always 0 because our mixes snap to the palette, and SDL's sampling is about a pixel off. */
    int gap_percent;
    bool clipped; /* to the middle of the canvas */
};

/* What a workload is drawn from. The canvas starts as the middle of the terrain. */
struct materials {
    const struct workload *workload;
    struct gyre_image *sheet; /* of 36 headings */
    struct gyre_image *terrain, *panel;
    struct gyre_palette *palette;
    struct gyre_clip *poses; /* whose turns are the sheet's tiles; only for OPERATION_POSE */
    struct gyre_rect clip;
    struct placement placements[MOST_PLACEMENTS];
};

/* One library in one mode. */
struct contender {
    const char *name;
    void (*reset)(struct contender *contender);
    void (*draw)(struct contender *contender, int count);
    /* Of the canvas; of the screen, scaled down, after a present. */
    uint32_t (*rgb_at)(const struct contender *contender, int x, int y);
    void (*destroy)(struct contender *contender);
};

/* These end the program if they fail. */
struct contender *gyre_contender(const struct materials *materials);
/* NULL where that mode cannot do the operation. */
enum { SDL2_MODES = 5 };
struct contender *sdl2_contender(const struct materials *materials, int mode);

static inline struct gyre_rect starting_area(const struct materials *materials)
{
    return (struct gyre_rect){(materials->terrain->width - CANVAS_WIDTH) / 2,
                              (materials->terrain->height - CANVAS_HEIGHT) / 2, CANVAS_WIDTH,
                              CANVAS_HEIGHT};
}

_Noreturn void die(const char *cause);

#endif
