/* Floating-point geometry that shares no method with the engine's: overlap is found by cutting one
 * polygon with the other, and seeing whether anything is left. */
#ifndef TESTS_ENGINE_POLYGON_H
#define TESTS_ENGINE_POLYGON_H

#include <gyre/box.h>

#include <stdbool.h>

enum { MAX_VERTICES = 16 };

struct spot {
    double x, y;
};

/* Convex, and listed either way round. */
struct polygon {
    int count;
    struct spot vertices[MAX_VERTICES];
};

static inline double real(gyre_fix value)
{
    return value / (double)GYRE_ONE;
}

struct spot spot_polar(double degrees, double length);

/* With each side moved out by `grow` pixels. */
struct polygon polygon_of_box(const struct gyre_box *box, double grow);
struct polygon polygon_of_square(double left, double top, double side);
bool polygons_overlap(const struct polygon *a, const struct polygon *b);

#endif
