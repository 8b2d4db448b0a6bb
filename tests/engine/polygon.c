#include "engine/polygon.h"

#include <math.h>

struct spot spot_polar(double degrees, double length)
{
    return (struct spot){length * cos(degrees * M_PI / 180), length * sin(degrees * M_PI / 180)};
}

struct polygon polygon_of_box(const struct gyre_box *box, double grow)
{
    static const struct spot signs[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    struct spot scale = {real(box->scale.x), real(box->scale.y)};
    struct spot half = {fabs(real(box->size.x)) / 2 + grow / fabs(scale.x),
                        fabs(real(box->size.y)) / 2 + grow / fabs(scale.y)};
    struct spot turn = spot_polar(real(box->angle), 1);
    struct polygon polygon = {.count = 4};
    for (int i = 0; i < polygon.count; i++) {
        double x = scale.x * (signs[i].x * half.x - real(box->origin.x));
        double y = scale.y * (signs[i].y * half.y - real(box->origin.y));
        polygon.vertices[i] = (struct spot){real(box->position.x) + x * turn.x - y * turn.y,
                                            real(box->position.y) + x * turn.y + y * turn.x};
    }
    return polygon;
}

struct polygon polygon_of_square(double left, double top, double side)
{
    return (struct polygon){
        4, {{left, top}, {left + side, top}, {left + side, top + side}, {left, top + side}}};
}

/* Its sign tells which side of the line from a to b the point is on. */
static double side_of(struct spot a, struct spot b, struct spot point)
{
    return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

/* The part of a polygon on the same side of a line as `inner`. */
static struct polygon cut(const struct polygon *whole, struct spot a, struct spot b,
                          struct spot inner)
{
    double inward = side_of(a, b, inner);
    struct polygon part = {0};
    for (int i = 0; i < whole->count; i++) {
        struct spot p = whole->vertices[i], q = whole->vertices[(i + 1) % whole->count];
        double p_depth = side_of(a, b, p) * inward, q_depth = side_of(a, b, q) * inward;
        if (p_depth > 0)
            part.vertices[part.count++] = p;
        if ((p_depth > 0) != (q_depth > 0)) {
            double share = p_depth / (p_depth - q_depth);
            part.vertices[part.count++] =
                (struct spot){p.x + share * (q.x - p.x), p.y + share * (q.y - p.y)};
        }
    }
    return part;
}

bool polygons_overlap(const struct polygon *a, const struct polygon *b)
{
    struct polygon left = *a;
    for (int i = 0; i < b->count && left.count; i++)
        left = cut(&left, b->vertices[i], b->vertices[(i + 1) % b->count],
                   b->vertices[(i + 2) % b->count]);
    return left.count > 0;
}
