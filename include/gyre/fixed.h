/* 16.16 fixed-point numbers, vectors and angles. Every result is the same on every processor.
 * x runs right and y down; an angle is degrees clockwise from right. Overflow is the caller's to
 * avoid: the range is -32768 to 32767. */
#ifndef GYRE_FIXED_H
#define GYRE_FIXED_H

#include <stdint.h>

typedef int32_t gyre_fix;

#define GYRE_ONE 65536
/* For constants only: the compiler does the floating-point work. */
#define GYRE_FIX(number) ((gyre_fix)((number) * (double)GYRE_ONE + ((number) < 0 ? -0.5 : 0.5)))

enum {
    GYRE_QUARTER_TURN = 90 * GYRE_ONE,
    GYRE_HALF_TURN = 180 * GYRE_ONE,
    GYRE_FULL_TURN = 360 * GYRE_ONE,
};

struct gyre_vec {
    gyre_fix x, y;
};

static inline gyre_fix gyre_from_int(int whole)
{
    return whole * GYRE_ONE;
}

static inline int gyre_floor(gyre_fix value)
{
    return value >> 16;
}

static inline int gyre_round(gyre_fix value)
{
    return gyre_floor(value + GYRE_ONE / 2);
}

/* Rounds toward zero, so that friction brings motion to rest in every direction alike. */
static inline gyre_fix gyre_mul(gyre_fix a, gyre_fix b)
{
    return (gyre_fix)((int64_t)a * b / GYRE_ONE);
}

static inline gyre_fix gyre_div(gyre_fix a, gyre_fix b)
{
    return (gyre_fix)((int64_t)a * GYRE_ONE / b);
}

/* These three serve for plain integers too. */
static inline int32_t gyre_min(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t gyre_max(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t gyre_clamp(int32_t value, int32_t low, int32_t high)
{
    return gyre_min(gyre_max(value, low), high);
}

static inline struct gyre_vec gyre_vec_add(struct gyre_vec a, struct gyre_vec b)
{
    return (struct gyre_vec){a.x + b.x, a.y + b.y};
}

static inline struct gyre_vec gyre_vec_sub(struct gyre_vec a, struct gyre_vec b)
{
    return (struct gyre_vec){a.x - b.x, a.y - b.y};
}

static inline struct gyre_vec gyre_vec_scale(struct gyre_vec v, gyre_fix factor)
{
    return (struct gyre_vec){gyre_mul(v.x, factor), gyre_mul(v.y, factor)};
}

/* Whether a and b are at most `reach` apart. Takes no square root. */
static inline int gyre_vec_within(struct gyre_vec a, struct gyre_vec b, gyre_fix reach)
{
    int64_t dx = (int64_t)a.x - b.x, dy = (int64_t)a.y - b.y;
    if (dx > reach || -dx > reach || dy > reach || -dy > reach)
        return 0;
    return dx * dx + dy * dy <= (int64_t)reach * reach;
}

gyre_fix gyre_vec_length(struct gyre_vec v);
/* From 0 up to 360; 0 for the zero vector. */
gyre_fix gyre_vec_angle(struct gyre_vec v);
struct gyre_vec gyre_vec_polar(gyre_fix angle, gyre_fix length);
struct gyre_vec gyre_vec_rotate(struct gyre_vec v, gyre_fix angle);

/* gyre_vec_rotate with no trigonometry, for an angle that is used often: `turn` is its cosine and
 * sine. */
static inline struct gyre_vec gyre_vec_turn(struct gyre_vec v, struct gyre_vec turn)
{
    return (struct gyre_vec){gyre_mul(v.x, turn.x) - gyre_mul(v.y, turn.y),
                             gyre_mul(v.x, turn.y) + gyre_mul(v.y, turn.x)};
}

/* Within one part in 65536, and exact at right angles. */
gyre_fix gyre_sin(gyre_fix angle);
gyre_fix gyre_cos(gyre_fix angle);

/* The same direction, from 0 up to 360. */
gyre_fix gyre_angle_wrap(gyre_fix angle);
/* The shortest turn from one direction to another, above -180 and up to 180. */
gyre_fix gyre_angle_between(gyre_fix from, gyre_fix to);
/* `from`, turned the short way toward `to` by at most `limit`, and wrapped. */
gyre_fix gyre_angle_toward(gyre_fix from, gyre_fix to, gyre_fix limit);
/* The nearest of `headings` evenly spaced directions; heading 0 faces right. */
int gyre_angle_heading(gyre_fix angle, int headings);

#endif
