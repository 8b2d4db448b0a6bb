#include "bake/terrain/survey.h"

#include "bake/noise.h"

#include <gyre/fixed.h>

#include <errno.h>
#include <stdlib.h>

enum {
    CELL = 2,     /* pixels between the grid's points */
    REACH = 180,  /* fields level out this far outside their shapes */
    BEACH = 19,   /* the usual width of sand */
    FOOTING = 10, /* of land, kept round roads and clearings */
};

static const struct character {
    float merging;   /* shapes about this near run together */
    float roughness; /* how far noise moves the edge */
    float grain;     /* and the size of that noise's features */
} characters[LAYERS] = {
    [LAYER_LAND] = {9, 19, 48}, [LAYER_REEF] = {9, 26, 36},   [LAYER_DEEP] = {9, 14, 30},
    [LAYER_MESA] = {9, 13, 24}, [LAYER_PEAK] = {9, 12, 22},   [LAYER_FOREST] = {9, 12, 22},
    [LAYER_SAND] = {9, 12, 20}, [LAYER_WATER] = {0, 3, 9},    [LAYER_CLEARING] = {0, 0, 1},
    [LAYER_ROAD] = {0, 0, 1},   [LAYER_BASALT] = {9, 24, 20}, [LAYER_TRAIL] = {2, 2.5f, 8},
};

static size_t cell_index(const struct survey *survey, enum layer layer, int column, int row)
{
    int side = survey->side;
    return ((size_t)layer * side + (row & (side - 1))) * side + (column & (side - 1));
}

static struct point to_local(struct point at, struct point centre, float cosine, float sine)
{
    float x = at.x - centre.x, y = at.y - centre.y;
    return (struct point){x * cosine + y * sine, y * cosine - x * sine};
}

static float oval_inside(struct point radii, struct point local)
{
    float x = local.x / radii.x, y = local.y / radii.y, out = sqrtf(x * x + y * y);
    float steepness = hypotf(x / radii.x, y / radii.y);
    float deepest = lesser(radii.x, radii.y);
    return out > 0 ? lesser(out * (1 - out) / steepness, deepest) : deepest;
}

static float path_inside(const struct map_shape *path, struct point at)
{
    float nearest = INFINITY;
    for (int i = 1; i < path->length; i++)
        nearest = lesser(nearest, segment_gap_squared(path->points[i - 1], path->points[i], at));
    return path->radii.x - sqrtf(nearest);
}

/* The greater of the two, swelling smoothly where they are close. */
static float merge(float a, float b, float merging)
{
    float gap = fabsf(a - b);
    if (gap >= merging * 8)
        return greater(a, b);
    return greater(a, b) + merging * logf(1 + expf(-gap / merging));
}

static void add_shape(struct survey *survey, const struct map_shape *shape)
{
    struct point low = shape->points[0], high = low;
    for (int i = 1; i < shape->length; i++) {
        struct point point = shape->points[i];
        low = (struct point){lesser(low.x, point.x), lesser(low.y, point.y)};
        high = (struct point){greater(high.x, point.x), greater(high.y, point.y)};
    }
    float reach = greater(shape->radii.x, shape->radii.y) + REACH;
    float cosine = cosf(radians(shape->angle)), sine = sinf(radians(shape->angle));
    for (int row = floor_int((low.y - reach) / CELL); row * CELL < high.y + reach; row++)
        for (int column = floor_int((low.x - reach) / CELL); column * CELL < high.x + reach;
             column++) {
            struct point at = {column * CELL, row * CELL};
            float inside = shape->length > 1
                               ? path_inside(shape, at)
                               : oval_inside(shape->radii, to_local(at, low, cosine, sine));
            float *cell = &survey->cells[cell_index(survey, shape->layer, column, row)];
            if (inside > -REACH)
                *cell = merge(*cell, inside, characters[shape->layer].merging);
        }
}

static void finish_cell(struct survey *survey, int column, int row)
{
    float *fields[LAYERS];
    for (int layer = 0; layer < LAYERS; layer++) {
        const struct character *character = &characters[layer];
        float scale = CELL / character->grain;
        fields[layer] = &survey->cells[cell_index(survey, layer, column, row)];
        if (*fields[layer] > -REACH && character->roughness > 0)
            *fields[layer] +=
                character->roughness * noise_fractal(column * scale, row * scale, 11 + 3 * layer);
    }
    /* Whatever the noise did, these stand on land. */
    float trodden = greater(*fields[LAYER_ROAD], *fields[LAYER_CLEARING]);
    *fields[LAYER_LAND] =
        greater(*fields[LAYER_LAND], greater(trodden + FOOTING, *fields[LAYER_MESA]));
}

int survey_create(const struct map *map, struct survey **survey)
{
    int side = map->size / CELL;
    size_t count = (size_t)LAYERS * side * side;
    struct survey *made = calloc(1, sizeof *made + count * sizeof made->cells[0]);
    if (!made)
        return -ENOMEM;
    made->map = map;
    made->side = side;
    for (size_t i = 0; i < count; i++)
        made->cells[i] = -REACH;
    for (int i = 0; i < map->shape_count; i++)
        add_shape(made, &map->shapes[i]);
    for (int row = 0; row < side; row++)
        for (int column = 0; column < side; column++)
            finish_cell(made, column, row);
    *survey = made;
    return 0;
}

void survey_destroy(struct survey *survey)
{
    free(survey);
}

float survey_inside(const struct survey *survey, enum layer layer, struct point at)
{
    int column = floor_int(at.x / CELL), row = floor_int(at.y / CELL);
    float across = at.x / CELL - column, down = at.y / CELL - row, rows[2];
    for (int i = 0; i < 2; i++)
        rows[i] = survey->cells[cell_index(survey, layer, column, row + i)] * (1 - across) +
                  survey->cells[cell_index(survey, layer, column + 1, row + i)] * across;
    return rows[0] * (1 - down) + rows[1] * down;
}

struct point survey_slope(const struct survey *survey, enum layer layer, struct point at)
{
    enum { SPAN = 6 };
    float rises[2];
    for (int axis = 0; axis < 2; axis++) {
        struct point way = {axis == 0, axis == 1};
        rises[axis] = survey_inside(survey, layer, point_along(at, way, SPAN / 2.0f)) -
                      survey_inside(survey, layer, point_along(at, way, -SPAN / 2.0f));
    }
    return (struct point){rises[0] / SPAN, rises[1] / SPAN};
}

float survey_turf(const struct survey *survey, struct point at)
{
    float inland = survey_inside(survey, LAYER_LAND, at) - BEACH +
                   noise_fractal(at.x / 18, at.y / 18, 51) * 11;
    float off_road =
        1 - survey_inside(survey, LAYER_ROAD, at) + noise_smooth(at.x / 9, at.y / 9, 54) * 5;
    float grassy = greater(inland, survey_inside(survey, LAYER_MESA, at));
    grassy = lesser(grassy, lesser(off_road, -survey_inside(survey, LAYER_SAND, at)));
    return grassy + noise_smooth(at.x / 2.2f, at.y / 2.2f, 55) * 3.5f;
}

float plot_inside(const struct plot *plot, struct point at, struct point *local)
{
    float angle = radians(plot->angle);
    *local = to_local(at, plot->centre, cosf(angle), sinf(angle));
    return lesser(plot->half.x - fabsf(local->x), plot->half.y - fabsf(local->y));
}
