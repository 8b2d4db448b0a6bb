#include <gyre/fixed.h>

#include <stdlib.h>

enum { RIGHT_ANGLE = 90 * GYRE_ONE, HALF_TURN = 180 * GYRE_ONE, FULL_TURN = 360 * GYRE_ONE };

/* The series below work in 2.30 fixed point, so that their rounding stays out of the result. */
#define FINE_ONE ((int64_t)1 << 30)
#define FINE(number) ((int64_t)((number) * (double)FINE_ONE))
#define PI 3.14159265358979323846

static int64_t fine_mul(int64_t a, int64_t b)
{
    return a * b / FINE_ONE;
}

gyre_fix gyre_angle_wrap(gyre_fix angle)
{
    angle %= FULL_TURN;
    return angle < 0 ? angle + FULL_TURN : angle;
}

gyre_fix gyre_angle_between(gyre_fix from, gyre_fix to)
{
    gyre_fix turn = gyre_angle_wrap(gyre_angle_wrap(to) - gyre_angle_wrap(from));
    return turn > HALF_TURN ? turn - FULL_TURN : turn;
}

gyre_fix gyre_angle_toward(gyre_fix from, gyre_fix to, gyre_fix limit)
{
    gyre_fix turn = gyre_clamp(gyre_angle_between(from, to), -limit, limit);
    return gyre_angle_wrap(gyre_angle_wrap(from) + turn);
}

int gyre_angle_heading(gyre_fix angle, int headings)
{
    return (int)(((int64_t)gyre_angle_wrap(angle) * headings + HALF_TURN) / FULL_TURN) % headings;
}

gyre_fix gyre_sin(gyre_fix angle)
{
    angle = gyre_angle_wrap(angle);
    int sign = angle < HALF_TURN ? 1 : -1;
    angle = RIGHT_ANGLE - abs(angle % HALF_TURN - RIGHT_ANGLE);

    /* Taylor's series to the 11th power, innermost term first. */
    int64_t radians = angle * FINE(PI / 180) / GYRE_ONE, square = fine_mul(radians, radians);
    int64_t sum = FINE(-1.0 / 39916800);
    sum = FINE(1.0 / 362880) + fine_mul(sum, square);
    sum = FINE(-1.0 / 5040) + fine_mul(sum, square);
    sum = FINE(1.0 / 120) + fine_mul(sum, square);
    sum = FINE(-1.0 / 6) + fine_mul(sum, square);
    sum = FINE_ONE + fine_mul(sum, square);
    return sign * (gyre_fix)((fine_mul(sum, radians) + (1 << 13)) >> 14);
}

gyre_fix gyre_cos(gyre_fix angle)
{
    return gyre_sin(gyre_angle_wrap(angle) + RIGHT_ANGLE);
}

/* The angle whose tangent is small / large, for 0 <= small <= large. */
static gyre_fix octant_angle(int64_t small, int64_t large)
{
    if (large == 0)
        return 0;
    /* Measuring from the diagonal keeps the series' argument under 0.42. */
    int from_diagonal = small * 12 > large * 5;
    int64_t tangent =
        from_diagonal ? (large - small) * FINE_ONE / (large + small) : small * FINE_ONE / large;
    int64_t square = fine_mul(tangent, tangent), sum = 0;
    for (int power = 13; power > 0; power -= 2)
        sum = (1 << 30) / power - fine_mul(sum, square);
    gyre_fix angle = (gyre_fix)fine_mul(fine_mul(sum, tangent), GYRE_FIX(180 / PI));
    return from_diagonal ? RIGHT_ANGLE / 2 - angle : angle;
}

gyre_fix gyre_vec_angle(struct gyre_vec v)
{
    int64_t across = llabs(v.x), down = llabs(v.y);
    gyre_fix angle =
        down <= across ? octant_angle(down, across) : RIGHT_ANGLE - octant_angle(across, down);
    if (v.x < 0)
        angle = HALF_TURN - angle;
    return gyre_angle_wrap(v.y < 0 ? -angle : angle);
}

gyre_fix gyre_vec_length(struct gyre_vec v)
{
    uint64_t square = (uint64_t)((int64_t)v.x * v.x) + (uint64_t)((int64_t)v.y * v.y), root = 0;
    for (uint64_t bit = (uint64_t)1 << 31; bit; bit >>= 1)
        if ((root + bit) * (root + bit) <= square)
            root += bit;
    return (gyre_fix)root;
}

struct gyre_vec gyre_vec_polar(gyre_fix angle, gyre_fix length)
{
    return gyre_vec_scale((struct gyre_vec){gyre_cos(angle), gyre_sin(angle)}, length);
}

struct gyre_vec gyre_vec_rotate(struct gyre_vec v, gyre_fix angle)
{
    gyre_fix cosine = gyre_cos(angle), sine = gyre_sin(angle);
    return (struct gyre_vec){gyre_mul(v.x, cosine) - gyre_mul(v.y, sine),
                             gyre_mul(v.x, sine) + gyre_mul(v.y, cosine)};
}
