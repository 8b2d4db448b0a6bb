/* Points and directions on a plane. */
#ifndef BAKE_TERRAIN_POINT_H
#define BAKE_TERRAIN_POINT_H

#include "bake/noise.h"

struct point {
    float x, y;
};

static inline struct point point_along(struct point from, struct point way, float distance)
{
    return (struct point){from.x + way.x * distance, from.y + way.y * distance};
}

static inline float point_dot(struct point a, struct point b)
{
    return a.x * b.x + a.y * b.y;
}

/* The same direction, 1 long. Where there is no direction, the result is 0 long. */
static inline struct point point_unit(struct point way)
{
    float length = greater(hypotf(way.x, way.y), 1e-20f);
    return (struct point){way.x / length, way.y / length};
}

static inline float point_gap_squared(struct point a, struct point b)
{
    struct point gap = point_along(a, b, -1);
    return point_dot(gap, gap);
}

/* From `at` to the nearest point of the segment. */
static inline float segment_gap_squared(struct point from, struct point to, struct point at)
{
    struct point way = point_along(to, from, -1);
    float share = point_dot(point_along(at, from, -1), way) / greater(point_dot(way, way), 1e-6f);
    return point_gap_squared(at, point_along(from, way, clampf(share, 0, 1)));
}

#endif
