#include "bake/model/solid.h"

#include "bake/noise.h"

#define FAR 1e4f
#define TOUCHING 0.03f

enum { MAX_STEPS = 90 };

static inline struct vec3 in_axes(const struct part *part, struct vec3 v)
{
    return (struct vec3){vec3_dot(v, part->axes[0]), vec3_dot(v, part->axes[1]),
                         vec3_dot(v, part->axes[2])};
}

/* The distance to a box, from how far a point is outside each pair of its faces. */
static inline float beyond(float x, float y, float z)
{
    float most = greater(x, greater(y, z));
    /* (v + |v|) / 2 drops a negative v without a branch, which here would be mispredicted. */
    struct vec3 outside = {x + fabsf(x), y + fabsf(y), z + fabsf(z)};
    return (vec3_length(outside) + most - fabsf(most)) / 2;
}

static inline float ellipsoid_distance(const struct part *part, struct vec3 p)
{
    struct vec3 half = part->half, q = {p.x / half.x, p.y / half.y, p.z / half.z};
    float radii = vec3_length(q);
    float slope = vec3_length((struct vec3){q.x / half.x, q.y / half.y, q.z / half.z});
    return radii * (radii - 1) / (slope + 1e-6f);
}

static inline float capsule_distance(const struct part *part, struct vec3 p)
{
    float t = vec3_dot(p, part->span) / vec3_dot(part->span, part->span);
    t = (fabsf(t + 1) - fabsf(t - 1)) / 2; /* held within +-1 */
    float radius = part->radii[0] + (part->radii[1] - part->radii[0]) * (t + 1) / 2;
    return vec3_length(vec3_along(p, part->span, -t)) - radius;
}

/* A box or a cylinder. Taper slopes the walls inward toward the top. */
static inline float walled_distance(const struct part *part, struct vec3 p)
{
    struct vec3 half = part->half;
    float inset = part->taper * (p.z + half.z) + part->rounding;
    float above = fabsf(p.z) - half.z + part->rounding;
    float sharp = part->shape == SHAPE_BOX
                      ? beyond(fabsf(p.x) - half.x + inset, fabsf(p.y) - half.y + inset, above)
                      : beyond(sqrtf(p.x * p.x + p.y * p.y) - half.x + inset, -FAR, above);
    return (sharp - part->rounding) / (1 + part->taper / 2);
}

/* A sharp bow and a blunt stern. */
static inline float hull_distance(const struct part *part, struct vec3 p)
{
    struct vec3 half = part->half;
    float u = p.x / half.x;
    float beam = half.y * (u > 0 ? 1 - u * u * sqrtf(u) : 1 - 0.45f * u * u * u * u);
    return greater(greater((fabsf(p.y) - beam) * 0.7f, fabsf(p.x) - half.x), fabsf(p.z) - half.z);
}

static float part_distance(const struct part *part, struct vec3 point)
{
    struct vec3 p = in_axes(part, vec3_sub(point, part->centre));
    switch (part->shape) {
    case SHAPE_ELLIPSOID:
        return ellipsoid_distance(part, p);
    case SHAPE_CAPSULE:
        return capsule_distance(part, p);
    case SHAPE_HULL:
        return hull_distance(part, p);
    default:
        return walled_distance(part, p);
    }
}

/* The distance to what came before, once `part`, at distance `own`, has had its effect. */
static inline float combine(const struct part *part, float before, float own)
{
    if (part->role == ROLE_CUT)
        return greater(before, -own);
    if (part->blend <= 0)
        return lesser(before, own);
    float overlap = greater(part->blend - fabsf(before - own), 0);
    return lesser(before, own) - overlap * overlap / (4 * part->blend);
}

float solid_distance(const struct nearby *nearby, struct vec3 point)
{
    float distance = FAR;
    for (int i = 0; i < nearby->solid_count; i++)
        distance = combine(nearby->solids[i], distance, part_distance(nearby->solids[i], point));
    return distance;
}

int solid_material(const struct nearby *nearby, struct vec3 point)
{
    float distance = FAR;
    int material = 0;
    for (int i = 0; i < nearby->count; i++) {
        const struct part *part = nearby->parts[i];
        float own = part_distance(part, point);
        bool shows = part->role == ROLE_ADD   ? own < distance
                     : part->role == ROLE_CUT ? -own > distance
                                              : own < 0;
        if (shows)
            material = part->material;
        if (part->role != ROLE_PAINT)
            distance = combine(part, distance, own);
    }
    return material;
}

/* Narrows a stretch of a ray to where it is within `half` of zero on one axis. */
static inline void clip(float from, float direction, float half, float stretch[2])
{
    float pace = 1 / (direction + copysignf(1e-9f, direction));
    float middle = -from * pace, reach = half * fabsf(pace);
    stretch[0] = greater(stretch[0], middle - reach);
    stretch[1] = lesser(stretch[1], middle + reach);
}

/* Narrows a stretch of a ray to where it is near a part's box; false if nothing is left. */
static inline bool passes(const struct part *part, struct ray ray, float margin, float stretch[2])
{
    struct vec3 offset = vec3_sub(ray.from, part->centre);
    margin += part->influence;
    /* The sphere round the box is quicker to miss. */
    float along = vec3_dot(offset, ray.direction), reach = part->reach + margin;
    if (vec3_dot(offset, offset) - along * along > reach * reach)
        return false;
    struct vec3 from = in_axes(part, offset), direction = in_axes(part, ray.direction);
    clip(from.x, direction.x, part->half.x + margin, stretch);
    clip(from.y, direction.y, part->half.y + margin, stretch);
    clip(from.z, direction.z, part->half.z + margin, stretch);
    return stretch[0] <= stretch[1];
}

static bool gather_from(const struct model *model, struct ray ray, float start, float margin,
                        struct nearby *nearby)
{
    nearby->count = nearby->solid_count = 0;
    nearby->enter = FAR;
    nearby->leave = -FAR;
    for (int i = 0; i < model->part_count; i++) {
        const struct part *part = &model->parts[i];
        float stretch[2] = {start, FAR};
        if (!passes(part, ray, margin, stretch))
            continue;
        nearby->parts[nearby->count++] = part;
        if (part->role != ROLE_PAINT)
            nearby->solids[nearby->solid_count++] = part;
        if (part->role == ROLE_ADD) {
            nearby->enter = lesser(nearby->enter, stretch[0]);
            nearby->leave = greater(nearby->leave, stretch[1]);
        }
    }
    return nearby->enter <= nearby->leave;
}

bool solid_gather(const struct model *model, struct ray ray, float margin, struct nearby *nearby)
{
    return gather_from(model, ray, -FAR, margin, nearby);
}

bool solid_march(const struct nearby *nearby, struct ray ray, float *travel)
{
    for (int step = 0; step < MAX_STEPS && *travel <= nearby->leave; step++) {
        float distance = solid_distance(nearby, vec3_along(ray.from, ray.direction, *travel));
        if (distance < TOUCHING)
            return true;
        /* The distances are estimates, so stop a little short. */
        *travel += greater(distance * 0.9f, 2 * TOUCHING);
    }
    return false;
}

bool solid_blocks(const struct model *model, struct ray ray)
{
    struct nearby nearby;
    if (!gather_from(model, ray, 0, TOUCHING, &nearby))
        return false;
    float travel = nearby.enter;
    return solid_march(&nearby, ray, &travel);
}
