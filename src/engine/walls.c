/* A body is cut into lanes: the rows of tiles that it lies in, or the columns. In each lane it
 * takes up one stretch, so the tiles that it overlaps, and the first that it would meet by sliding
 * along the lanes, are found exactly and with no stepping. */
#include <gyre/walls.h>

#include "engine/outline.h"

#include <gyre/motion.h>

#include <string.h>

enum {
    /* Gives even a point some area, so that it cannot slip along the seam between two tiles. */
    LEAST_SIDE = GYRE_ONE / 256,
    /* gyre_walls_make_room tries so many distances, up to twice a corner's swing. */
    ROOM_DISTANCES = 16,
};

enum axis { ALONG_X, ALONG_Y };

/* A body and its walls, mirrored if need be so that x runs along the lanes and y across them. */
struct lanes {
    const struct gyre_walls *walls;
    enum axis axis;
    int64_t tile;
    struct wide_vec corners[GYRE_CORNERS];
    int first, end; /* the lanes that the body is in */
};

struct stretch {
    int64_t low, high;
};

bool gyre_wall_at(const struct gyre_walls *walls, int column, int row)
{
    if (column < 0 || column >= walls->columns || row < 0 || row >= walls->rows)
        return true;
    char tile = walls->tiles[row * walls->columns + column];
    return tile && strchr(walls->solid, tile);
}

static bool wall_in_lane(const struct lanes *lanes, int lane, int place)
{
    return lanes->axis == ALONG_X ? gyre_wall_at(lanes->walls, place, lane)
                                  : gyre_wall_at(lanes->walls, lane, place);
}

static struct lanes lanes_of(const struct gyre_walls *walls, const struct gyre_box *body,
                             enum axis axis)
{
    struct lanes lanes = {.walls = walls, .axis = axis, .tile = gyre_from_int(walls->tile_size)};
    struct outline outline = outline_of(body, LEAST_SIDE);
    struct stretch across = {INT64_MAX, INT64_MIN};
    for (int i = 0; i < GYRE_CORNERS; i++) {
        struct wide_vec corner = outline_corner(&outline, i);
        lanes.corners[i] = axis == ALONG_X ? corner : (struct wide_vec){corner.y, corner.x};
        across.low = wide_min(across.low, lanes.corners[i].y);
        across.high = wide_max(across.high, lanes.corners[i].y);
    }
    lanes.first = (int)divide_down(across.low, lanes.tile);
    lanes.end = (int)divide_up(across.high, lanes.tile);
    return lanes;
}

/* The ends of the body's edges, as cut to a lane, bound its stretch there. Rounding outward loses
 * nothing, since tiles begin at whole numbers. */
static struct stretch stretch_in(const struct lanes *lanes, int lane)
{
    int64_t top = lane * lanes->tile, bottom = top + lanes->tile;
    struct stretch stretch = {INT64_MAX, INT64_MIN};
    for (int i = 0; i < GYRE_CORNERS; i++) {
        struct wide_vec a = lanes->corners[i], b = lanes->corners[(i + 1) % GYRE_CORNERS];
        struct wide_vec upper = a.y < b.y ? a : b, lower = a.y < b.y ? b : a;
        if (upper.y == lower.y || lower.y <= top || upper.y >= bottom)
            continue;
        const int64_t ends[2] = {wide_max(upper.y, top), wide_min(lower.y, bottom)};
        for (int end = 0; end < 2; end++) {
            int64_t run = (lower.x - upper.x) * (ends[end] - upper.y), rise = lower.y - upper.y;
            stretch.low = wide_min(stretch.low, upper.x + divide_down(run, rise));
            stretch.high = wide_max(stretch.high, upper.x + divide_up(run, rise));
        }
    }
    return stretch;
}

bool gyre_walls_overlap(const struct gyre_walls *walls, const struct gyre_box *body)
{
    struct lanes lanes = lanes_of(walls, body, ALONG_X);
    for (int lane = lanes.first; lane < lanes.end; lane++) {
        struct stretch stretch = stretch_in(&lanes, lane);
        int place = (int)divide_down(stretch.low, lanes.tile);
        for (; place * lanes.tile < stretch.high; place++)
            if (wall_in_lane(&lanes, lane, place))
                return true;
    }
    return false;
}

/* How much of a distance, forward or back, is free in one lane. */
static int64_t free_in_lane(const struct lanes *lanes, int lane, int64_t distance)
{
    struct stretch stretch = stretch_in(lanes, lane);
    int way = distance > 0 ? 1 : -1;
    int64_t front = way > 0 ? stretch.high : -stretch.low;
    /* Tiles' edges, counted the way that it goes. */
    int edge = (int)divide_up(front, lanes->tile);
    for (; edge * lanes->tile - front < way * distance; edge++)
        if (wall_in_lane(lanes, lane, way > 0 ? edge : -edge - 1))
            return way * (edge * lanes->tile - front);
    return distance;
}

/* Returns whether it went the whole distance. */
static bool slide_along(const struct gyre_walls *walls, struct gyre_box *body, enum axis axis,
                        gyre_fix distance)
{
    if (!distance)
        return true;
    struct lanes lanes = lanes_of(walls, body, axis);
    int64_t allowed = distance;
    for (int lane = lanes.first; lane < lanes.end && allowed; lane++)
        allowed = free_in_lane(&lanes, lane, allowed);
    *(axis == ALONG_X ? &body->position.x : &body->position.y) += (gyre_fix)allowed;
    return allowed == distance;
}

unsigned gyre_walls_slide(const struct gyre_walls *walls, struct gyre_box *body,
                          struct gyre_vec motion)
{
    unsigned stopped = slide_along(walls, body, ALONG_X, motion.x) ? 0 : GYRE_STOPPED_X;
    return stopped | (slide_along(walls, body, ALONG_Y, motion.y) ? 0 : GYRE_STOPPED_Y);
}

/* How far a turn takes the corner that is furthest from the origin. */
static int64_t swing_of(const struct gyre_box *body, gyre_fix turn)
{
    struct gyre_box unplaced = *body;
    unplaced.position = (struct gyre_vec){0, 0};
    struct gyre_vec corners[GYRE_CORNERS];
    gyre_box_corners(&unplaced, corners);
    gyre_fix radius = GYRE_ONE;
    for (int i = 0; i < GYRE_CORNERS; i++)
        radius = gyre_max(radius, gyre_vec_length(corners[i]));
    return divide_up(llabs(turn) * GYRE_ONE, gyre_orbit_rate(radius, GYRE_ONE));
}

static bool has_room(const struct gyre_walls *walls, struct gyre_box body, gyre_fix turn,
                     int64_t swing)
{
    gyre_fix start = gyre_angle_wrap(body.angle);
    int64_t steps = divide_up(swing, GYRE_ONE);
    /* From the end of the swing, where it is most often blocked. */
    for (int64_t step = steps; step > 0; step--) {
        body.angle = start + (gyre_fix)(turn * step / steps);
        if (gyre_walls_overlap(walls, &body))
            return false;
    }
    return true;
}

bool gyre_walls_turn(const struct gyre_walls *walls, struct gyre_box *body, gyre_fix turn)
{
    if (turn && !has_room(walls, *body, turn, swing_of(body, turn)))
        return false;
    body->angle = gyre_angle_wrap(gyre_angle_wrap(body->angle) + turn);
    return true;
}

gyre_fix gyre_walls_make_room(const struct gyre_walls *walls, struct gyre_box *body, gyre_fix turn,
                              gyre_fix limit)
{
    /* Straight off a wall is tried before out of a corner. */
    static const int headings[] = {0, 90, 180, 270, 45, 135, 225, 315};
    if (limit <= 0)
        return 0;
    int64_t swing = swing_of(body, turn);
    for (int i = 1; i <= ROOM_DISTANCES; i++) {
        gyre_fix distance = (gyre_fix)wide_min(2 * swing * i / ROOM_DISTANCES, INT32_MAX);
        for (size_t way = 0; way < sizeof headings / sizeof *headings; way++) {
            gyre_fix heading = gyre_from_int(headings[way]), used = gyre_min(distance, limit);
            struct gyre_box moved = *body;
            if (gyre_walls_slide(walls, &moved, gyre_vec_polar(heading, distance)) ||
                !has_room(walls, moved, turn, swing))
                continue;
            gyre_walls_slide(walls, body, gyre_vec_polar(heading, used));
            return used;
        }
    }
    return 0;
}
