/* Transforms for drawing. They are floating point so that no scale overflows; nothing that a
 * game's rules can see depends on them. */
#ifndef ENGINE_MATRIX_H
#define ENGINE_MATRIX_H

#include <gyre/fixed.h>

struct real_vec {
    double x, y;
};

/* Takes (x, y) to shift + x * right + y * down. */
struct matrix {
    struct real_vec right, down, shift;
};

static inline double real_of(gyre_fix value)
{
    return value * (1.0 / GYRE_ONE);
}

static inline struct real_vec matrix_apply(const struct matrix *m, double x, double y)
{
    return (struct real_vec){m->shift.x + x * m->right.x + y * m->down.x,
                             m->shift.y + x * m->right.y + y * m->down.y};
}

static inline void matrix_translate(struct matrix *m, double x, double y)
{
    m->shift = matrix_apply(m, x, y);
}

static inline void matrix_scale(struct matrix *m, double x, double y)
{
    m->right = (struct real_vec){m->right.x * x, m->right.y * x};
    m->down = (struct real_vec){m->down.x * y, m->down.y * y};
}

static inline void matrix_rotate(struct matrix *m, gyre_fix angle)
{
    if (angle == 0)
        return;
    double cosine = real_of(gyre_cos(angle)), sine = real_of(gyre_sin(angle));
    struct matrix axes = {m->right, m->down, {0, 0}};
    m->right = matrix_apply(&axes, cosine, sine);
    m->down = matrix_apply(&axes, -sine, cosine);
}

/* Not finite for a matrix that flattens everything. */
static inline struct matrix matrix_inverse(const struct matrix *m)
{
    double area = m->right.x * m->down.y - m->down.x * m->right.y;
    struct matrix inverse = {
        {m->down.y / area, -m->right.y / area}, {-m->down.x / area, m->right.x / area}, {0, 0}};
    matrix_translate(&inverse, -m->shift.x, -m->shift.y);
    return inverse;
}

/* Rounds down, within whole limits. NaN gives the lower. */
static inline int floor_within(double value, int low, int high)
{
    if (!(value > low))
        return low;
    if (value >= high)
        return high;
    int whole = (int)value;
    return whole - (whole > value);
}

static inline int ceil_within(double value, int low, int high)
{
    return -floor_within(-value, -high, -low);
}

/* The nearest gyre_fix. */
static inline gyre_fix fix_of(double value)
{
    return floor_within(value * GYRE_ONE + 0.5, -INT32_MAX, INT32_MAX);
}

#endif
