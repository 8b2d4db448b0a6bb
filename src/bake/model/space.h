/* Vectors in a model's space: x is forward, y right and z up. Angles are radians. */
#ifndef BAKE_MODEL_SPACE_H
#define BAKE_MODEL_SPACE_H

#include <math.h>

struct vec3 {
    float x, y, z;
};

/* a + b * t */
static inline struct vec3 vec3_along(struct vec3 a, struct vec3 b, float t)
{
    return (struct vec3){a.x + b.x * t, a.y + b.y * t, a.z + b.z * t};
}

static inline struct vec3 vec3_sub(struct vec3 a, struct vec3 b)
{
    return (struct vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline struct vec3 vec3_scale(struct vec3 v, float factor)
{
    return (struct vec3){v.x * factor, v.y * factor, v.z * factor};
}

static inline float vec3_dot(struct vec3 a, struct vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline float vec3_length(struct vec3 v)
{
    return sqrtf(vec3_dot(v, v));
}

/* The zero vector stays zero. */
static inline struct vec3 vec3_unit(struct vec3 v)
{
    return vec3_scale(v, 1 / (vec3_length(v) + 1e-9f));
}

/* Forward turns to the right. */
static inline struct vec3 vec3_yaw(struct vec3 v, float angle)
{
    float c = cosf(angle), s = sinf(angle);
    return (struct vec3){v.x * c - v.y * s, v.x * s + v.y * c, v.z};
}

/* Forward turns up. */
static inline struct vec3 vec3_pitch(struct vec3 v, float angle)
{
    float c = cosf(angle), s = sinf(angle);
    return (struct vec3){v.x * c - v.z * s, v.y, v.x * s + v.z * c};
}

/* Right turns up. */
static inline struct vec3 vec3_roll(struct vec3 v, float angle)
{
    float c = cosf(angle), s = sinf(angle);
    return (struct vec3){v.x, v.y * c - v.z * s, v.y * s + v.z * c};
}

#endif
