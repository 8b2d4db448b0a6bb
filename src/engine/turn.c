/* The picture is enlarged by Scale2x, which straightens its steps without adding a colour, and
 * then sampled, as in RotSprite. Sampling can still miss what is one pixel wide, so lines and dots
 * are then carried over from the original. */
#include <gyre/turn.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DOUBLINGS = 3, MAX_ENLARGED_PIXELS = 4 << 20, HALF = GYRE_ONE / 2 };

/* What the original holds at a pixel. A line is marked at its upper or left end. */
enum detail {
    LINE_RIGHT = 1 << 0,
    LINE_DOWN_LEFT = 1 << 1,
    LINE_DOWN = 1 << 2,
    LINE_DOWN_RIGHT = 1 << 3,
    DOT = 1 << 4,
};

static const struct step {
    int x, y;
} line_steps[] = {{1, 0}, {-1, 1}, {0, 1}, {1, 1}};
enum { LINE_STEPS = sizeof line_steps / sizeof *line_steps };

struct gyre_turner {
    struct gyre_bitmap *original, *enlarged;
    int doublings;
    uint8_t details[];
};

/* In 16.16 like gyre_vec, but wide enough for any turn. */
struct point {
    int64_t x, y;
};

static uint32_t pixel_at(const struct gyre_bitmap *bitmap, int64_t x, int64_t y)
{
    bool inside = x >= 0 && x < bitmap->width && y >= 0 && y < bitmap->height;
    return inside ? bitmap->pixels[y * bitmap->width + x] : 0;
}

/* A quarter of a pixel takes the colour of an edge that passes diagonally by it. */
static int scale2x(const struct gyre_bitmap *small, struct gyre_bitmap **large)
{
    int result = gyre_bitmap_create(2 * small->width, 2 * small->height, large);
    for (int y = 0; result == 0 && y < small->height; y++)
        for (int x = 0; x < small->width; x++) {
            uint32_t beside[] = {pixel_at(small, x - 1, y), pixel_at(small, x + 1, y)};
            uint32_t stacked[] = {pixel_at(small, x, y - 1), pixel_at(small, x, y + 1)};
            bool on_edge = beside[0] != beside[1] && stacked[0] != stacked[1];
            for (int down = 0; down < 2; down++)
                for (int right = 0; right < 2; right++)
                    (*large)->pixels[(2 * y + down) * (*large)->width + 2 * x + right] =
                        on_edge && beside[right] == stacked[down] ? beside[right]
                                                                  : pixel_at(small, x, y);
        }
    return result;
}

static int enlarge(struct gyre_turner *turner)
{
    const struct gyre_bitmap *last = turner->original;
    do {
        struct gyre_bitmap *next;
        int result = scale2x(last, &next);
        if (result < 0)
            return result;
        gyre_bitmap_destroy(turner->enlarged);
        last = turner->enlarged = next;
    } while (++turner->doublings < MAX_DOUBLINGS &&
             4 * last->width * last->height <= MAX_ENLARGED_PIXELS &&
             2 * gyre_max(last->width, last->height) <= GYRE_IMAGE_MAX_SIDE);
    return 0;
}

/* Whether it is part of no 2x2 block of its colour. */
static bool is_thin(const struct gyre_bitmap *picture, int x, int y)
{
    uint32_t colour = pixel_at(picture, x, y);
    for (int dy = -1; dy <= 1; dy += 2)
        for (int dx = -1; dx <= 1; dx += 2)
            if (pixel_at(picture, x + dx, y) == colour && pixel_at(picture, x, y + dy) == colour &&
                pixel_at(picture, x + dx, y + dy) == colour)
                return false;
    return true;
}

static uint8_t find_details(const struct gyre_bitmap *picture, int x, int y)
{
    uint32_t colour = pixel_at(picture, x, y);
    uint8_t details = colour ? DOT : 0;
    for (int i = 0; colour && i < LINE_STEPS; i++) {
        struct step step = line_steps[i];
        bool goes_on = pixel_at(picture, x + step.x, y + step.y) == colour;
        if (goes_on || pixel_at(picture, x - step.x, y - step.y) == colour)
            details &= ~DOT;
        bool cuts_corner = step.x && step.y &&
                           (pixel_at(picture, x + step.x, y) == colour ||
                            pixel_at(picture, x, y + step.y) == colour);
        if (goes_on && !cuts_corner &&
            (is_thin(picture, x, y) || is_thin(picture, x + step.x, y + step.y)))
            details |= 1 << i;
    }
    return details;
}

int gyre_turner_create(const struct gyre_bitmap *picture, struct gyre_turner **turner)
{
    if (picture->width > GYRE_TURN_MAX_SIDE || picture->height > GYRE_TURN_MAX_SIDE)
        return -EINVAL;
    size_t count = (size_t)picture->width * picture->height;
    struct gyre_turner *made = calloc(1, sizeof *made + count);
    int result =
        made ? gyre_bitmap_create(picture->width, picture->height, &made->original) : -ENOMEM;
    if (result == 0) {
        memcpy(made->original->pixels, picture->pixels, count * sizeof *picture->pixels);
        result = enlarge(made);
    }
    if (result < 0) {
        gyre_turner_destroy(made);
        return result;
    }
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++)
            made->details[y * picture->width + x] = find_details(picture, x, y);
    *turner = made;
    return 0;
}

void gyre_turner_destroy(struct gyre_turner *turner)
{
    if (!turner)
        return;
    gyre_bitmap_destroy(turner->original);
    gyre_bitmap_destroy(turner->enlarged);
    free(turner);
}

/* Takes the centre of pixel (x, y) to `to` + (that centre - `from`) x `axis`, as complex numbers.
 */
struct mapping {
    struct gyre_vec from, to;
    struct point axis;
};

static struct point map_pixel(const struct mapping *mapping, int x, int y)
{
    int64_t dx = (int64_t)gyre_from_int(x) + HALF - mapping->from.x;
    int64_t dy = (int64_t)gyre_from_int(y) + HALF - mapping->from.y;
    struct point axis = mapping->axis;
    return (struct point){mapping->to.x + (dx * axis.x - dy * axis.y) / GYRE_ONE,
                          mapping->to.y + (dx * axis.y + dy * axis.x) / GYRE_ONE};
}

static void sample(const struct gyre_bitmap *source, int doublings, const struct mapping *back,
                   struct gyre_bitmap *target)
{
    int shift = 16 - doublings;
    for (int y = 0; y < target->height; y++)
        for (int x = 0; x < target->width; x++) {
            struct point at = map_pixel(back, x, y);
            target->pixels[y * target->width + x] = pixel_at(source, at.x >> shift, at.y >> shift);
        }
}

static void put(struct gyre_bitmap *target, int64_t x, int64_t y, uint32_t colour)
{
    if (x >= 0 && x < target->width && y >= 0 && y < target->height)
        target->pixels[y * target->width + x] = colour;
}

/* Paints the pixel at each place where the stretch crosses the middle of a column, or of a row
 * if the points come transposed. Any curve that is drawn both ways is unbroken. */
static void put_crossings(struct gyre_bitmap *target, struct point a, struct point b,
                          bool transposed, uint32_t colour)
{
    struct point left = a.x < b.x ? a : b, right = a.x < b.x ? b : a;
    for (int64_t column = (left.x + HALF - 1) >> 16;
         left.x < right.x && column * GYRE_ONE + HALF <= right.x; column++) {
        int64_t along = column * GYRE_ONE + HALF - left.x;
        int64_t row = (left.y + (right.y - left.y) * along / (right.x - left.x)) >> 16;
        put(target, transposed ? row : column, transposed ? column : row, colour);
    }
}

static void keep_line(struct gyre_bitmap *target, struct point a, struct point b, uint32_t colour)
{
    put_crossings(target, a, b, false, colour);
    put_crossings(target, (struct point){a.y, a.x}, (struct point){b.y, b.x}, true, colour);
}

/* Unless it is there already, or would take the place of another detail. */
static void keep_dot(struct gyre_bitmap *target, struct point at, uint32_t colour)
{
    for (int corner = 0; corner < 4; corner++)
        if (pixel_at(target, ((at.x - HALF) >> 16) + corner % 2,
                     ((at.y - HALF) >> 16) + corner / 2) == colour)
            return;
    int x = (int)(at.x >> 16), y = (int)(at.y >> 16);
    if (!pixel_at(target, x, y) || !is_thin(target, x, y))
        put(target, x, y, colour);
}

static void keep_details(const struct gyre_turner *turner, const struct mapping *forward,
                         struct gyre_bitmap *target)
{
    const struct gyre_bitmap *original = turner->original;
    for (int y = 0; y < original->height; y++)
        for (int x = 0; x < original->width; x++) {
            uint8_t details = turner->details[y * original->width + x];
            if (!details)
                continue;
            uint32_t colour = pixel_at(original, x, y);
            struct point at = map_pixel(forward, x, y);
            if (details & DOT)
                keep_dot(target, at, colour);
            for (int i = 0; i < LINE_STEPS; i++)
                if (details & 1 << i)
                    keep_line(target, at,
                              map_pixel(forward, x + line_steps[i].x, y + line_steps[i].y), colour);
        }
}

void gyre_turner_paint(const struct gyre_turner *turner, struct gyre_turn turn,
                       struct gyre_bitmap *target)
{
    /* Past these, a whole picture is under a pixel, or a pixel is wider than any target. */
    int64_t scale = gyre_clamp(turn.scale, GYRE_ONE / 4096, GYRE_ONE * 4096);
    int64_t cosine = gyre_cos(turn.angle), sine = gyre_sin(turn.angle);
    struct mapping back = {
        turn.to, turn.pivot, {cosine * GYRE_ONE / scale, -sine * GYRE_ONE / scale}};
    struct mapping forward = {
        turn.pivot, turn.to, {cosine * scale / GYRE_ONE, sine * scale / GYRE_ONE}};

    if (cosine == 0 || sine == 0) {
        sample(turner->original, 0, &back, target);
        return;
    }
    sample(turner->enlarged, turner->doublings, &back, target);
    /* From twice the size, nothing is thin enough to be missed. */
    if (scale >= GYRE_ONE && scale < 2 * GYRE_ONE)
        keep_details(turner, &forward, target);
}
