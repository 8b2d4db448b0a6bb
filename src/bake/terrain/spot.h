/* One pixel of terrain, as its painters see it.
 *
 * The terrain turns on screen, but each place is mostly seen from one heading. So textures and
 * light are laid out in the frame of the map's nearest view, where the sun is at the upper left,
 * as it is for the sprites. */
#ifndef BAKE_TERRAIN_SPOT_H
#define BAKE_TERRAIN_SPOT_H

#include "bake/noise.h"
#include "bake/terrain/survey.h"

struct spot {
    const struct survey *survey;
    struct point at; /* in the world */
    struct point up; /* in the world, the way up the screen */
    float u, v;      /* rightward and downward on that screen */
    float dither;    /* about +-0.5; flecks, since an ordered pattern would crawl as it turned */
};

struct spot spot_at(const struct survey *survey, int x, int y);

/* In the world, the point so far rightward and downward on the screen. */
static inline struct point spot_beside(const struct spot *spot, float right, float down)
{
    struct point rightward = {-spot->up.y, spot->up.x};
    return point_along(point_along(spot->at, rightward, right), spot->up, -down);
}

static inline float spot_inside(const struct spot *spot, enum layer layer)
{
    return survey_inside(spot->survey, layer, spot->at);
}

/* Noise whose features have this width and height on the screen. */
static inline float spot_noise(const struct spot *spot, float width, float height, int seed)
{
    return noise_smooth(spot->u / width, spot->v / height, seed);
}

static inline float spot_fractal(const struct spot *spot, float width, float height, int seed)
{
    return noise_fractal(spot->u / width, spot->v / height, seed);
}

/* Space cut into irregular cells about 1 across. */
struct mosaic {
    float wall;          /* 0 on a wall between cells, rising away from it */
    float tone;          /* from 0 to 1, the same all over a cell */
    struct point offset; /* from the cell's heart */
};

struct mosaic mosaic_at(float x, float y, int seed);

#endif
