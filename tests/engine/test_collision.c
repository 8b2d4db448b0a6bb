#include "engine/polygon.h"
#include "engine/rig.h"
#include "harness/harness.h"
#include "support/array.h"

#include <gyre/collision.h>
#include <gyre/object.h>
#include <gyre/sprite.h>

#include <math.h>

enum { SIDE = 96 };

static struct gyre_vec random_vec(struct gyre_random *random, gyre_fix low, gyre_fix high)
{
    gyre_fix x = gyre_random_between(random, low, high);
    return (struct gyre_vec){x, gyre_random_between(random, low, high)};
}

/* In proportion to `extent`, with any angle, flips, and an origin that is often outside. */
static struct gyre_box random_box(struct gyre_random *random, int extent)
{
    gyre_fix most = gyre_from_int(extent);
    struct gyre_box box = {.position = random_vec(random, 0, most)};
    box.size = random_vec(random, most / 50, most / 2);
    box.origin = random_vec(random, -most / 6, most / 6);
    box.scale = random_vec(random, GYRE_FIX(0.2), GYRE_FIX(2));
    box.scale.x *= gyre_random_next(random) % 2 ? 1 : -1;
    box.scale.y *= gyre_random_next(random) % 2 ? 1 : -1;
    box.angle = gyre_random_between(random, GYRE_FIX(-720), GYRE_FIX(720));
    return box;
}

static bool overlap_if_grown(const struct gyre_box *a, const struct gyre_box *b, double grow)
{
    struct polygon first = polygon_of_box(a, grow), second = polygon_of_box(b, grow);
    return polygons_overlap(&first, &second);
}

static const int extents[] = {4, 100, 1000, 16000};

/* What the rounding of sines can come to. */
static double tolerance(int extent)
{
    return 1e-4 + extent * 2e-5;
}

LOOP_TEST(boxes_overlap_when_cutting_one_by_the_other_leaves_something, LENGTH(extents))
{
    enum { PAIRS = 20000 };
    struct gyre_random random = {_i};
    int hits = 0;
    for (int i = 0; i < PAIRS; i++) {
        struct gyre_box a = random_box(&random, extents[_i]), b = random_box(&random, extents[_i]);
        bool hit = gyre_boxes_overlap(&a, &b);
        double benefit = hit ? tolerance(extents[_i]) : -tolerance(extents[_i]);
        require(hit == overlap_if_grown(&a, &b, benefit), "pair %d: wrongly %d", i, hit);
        require(hit == gyre_boxes_overlap(&b, &a), "pair %d depends on its order", i);
        hits += hit;
    }
    ck_assert_int_gt(hits, PAIRS / 10);
    ck_assert_int_lt(hits, PAIRS / 2);
}

LOOP_TEST(corners_follow_scale_origin_and_angle, LENGTH(extents))
{
    struct gyre_random random = {_i};
    for (int i = 0; i < 2000; i++) {
        struct gyre_box box = random_box(&random, extents[_i]);
        struct polygon expected = polygon_of_box(&box, 0);
        struct gyre_vec corners[GYRE_CORNERS];
        gyre_box_corners(&box, corners);
        for (int c = 0; c < GYRE_CORNERS; c++)
            require(hypot(real(corners[c].x) - fmin(expected.vertices[c].x, 32768),
                          real(corners[c].y) - fmin(expected.vertices[c].y, 32768)) <
                        tolerance(extents[_i]),
                    "box %d, corner %d", i, c);
    }
}

TEST(boxes_that_only_touch_do_not_overlap)
{
    struct gyre_box a = gyre_box_sized(40, 10), b = a;
    b.angle = GYRE_FIX(90);
    b.position.x = GYRE_FIX(25);
    ck_assert(!gyre_boxes_overlap(&a, &b));
    b.position.x--;
    ck_assert(gyre_boxes_overlap(&a, &b));
}

TEST(a_cross_overlaps_with_no_corner_inside)
{
    struct gyre_box a = gyre_box_sized(100, 2), b = a;
    b.angle = GYRE_FIX(60);
    ck_assert(gyre_boxes_overlap(&a, &b));
}

TEST(a_box_with_no_area_hits_nothing)
{
    struct gyre_box whole = gyre_box_sized(10, 10), flat = whole;
    flat.scale.y = 0;
    flat.angle = GYRE_FIX(30);
    ck_assert(!gyre_boxes_overlap(&whole, &flat));
    ck_assert(!gyre_boxes_overlap(&flat, &whole));
    ck_assert(!gyre_box_contains(&flat, flat.position));
}

TEST(extreme_values_do_not_overflow)
{
    static const gyre_fix ends[] = {INT32_MIN, INT32_MAX};
    for (int i = 0; i < 1 << 9; i++) {
#define END(bit) ends[i >> (bit)&1]
        struct gyre_box vast = {
            {END(0), END(1)}, {END(2), END(3)}, {END(4), END(5)}, {END(6), END(7)}, END(8)};
#undef END
        struct gyre_box small = gyre_box_sized(1, 1);
        small.position = (struct gyre_vec){~vast.position.x, ~vast.position.y};
        ck_assert(gyre_boxes_overlap(&vast, &vast));
        ck_assert(!gyre_boxes_overlap(&vast, &small));
        vast.origin = (struct gyre_vec){0, 0};
        ck_assert(gyre_boxes_overlap(&vast, &small));
        ck_assert(gyre_box_contains(&vast, small.position));
    }
}

static void wipe(struct gyre_canvas *canvas)
{
    gyre_draw_rect(canvas, (struct gyre_rect){0, 0, SIDE, SIDE}, 0);
}

/* Whole and half pixels and right angles, which put many pixels' centres exactly on an edge. */
static void square_up(struct gyre_box *box)
{
    gyre_fix *lengths[] = {&box->position.x, &box->position.y, &box->size.x,
                           &box->size.y,     &box->origin.x,   &box->origin.y};
    for (int i = 0; i < LENGTH(lengths); i++)
        *lengths[i] -= *lengths[i] % (GYRE_ONE / 2);
    box->scale.x = box->scale.x < 0 ? -GYRE_ONE : 2 * GYRE_ONE;
    box->scale.y = box->scale.y < 0 ? -2 * GYRE_ONE : GYRE_ONE;
    box->angle -= box->angle % GYRE_FIX(90);
}

/* Whether some point within a thousandth of a pixel gets the other answer. */
static bool on_an_edge(const struct gyre_box *box, struct gyre_vec point)
{
    for (int degrees = 0; degrees < 360; degrees += 45) {
        struct gyre_vec nudge = gyre_vec_polar(gyre_from_int(degrees), GYRE_FIX(0.001));
        if (gyre_box_contains(box, gyre_vec_add(point, nudge)) != gyre_box_contains(box, point))
            return true;
    }
    return false;
}

LOOP_TEST(a_box_contains_the_pixels_that_are_drawn, 2)
{
    bool square = _i;
    struct rig rig = rig_create(SIDE, SIDE, ALL_RAMPS, _i);
    int covered = 0;
    for (int i = 0; i < 100; i++) {
        struct gyre_object block = gyre_object_block(1, 1);
        block.rgb = 0xffffff;
        block.box = random_box(&rig.random, SIDE);
        if (square)
            square_up(&block.box);
        wipe(rig.canvas);
        gyre_draw_object(rig.canvas, &block);
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++) {
                struct gyre_vec centre = {gyre_from_int(x) + GYRE_ONE / 2,
                                          gyre_from_int(y) + GYRE_ONE / 2};
                bool drawn = gyre_canvas_row(rig.canvas, y)[x];
                require(gyre_box_contains(&block.box, centre) == drawn ||
                            (!square && on_an_edge(&block.box, centre)),
                        "box %d at (%d, %d)", i, x, y);
                covered += drawn;
            }
    }
    ck_assert_int_gt(covered, 10000);
    rig_destroy(&rig);
}

/* Drawn at (x, y), it lies wholly on the canvas. */
struct placed {
    struct gyre_sprite *sprite;
    int x, y;
};

static struct placed random_sprite(struct gyre_random *random, int opaque_percent)
{
    int width = gyre_random_between(random, 1, 70), height = gyre_random_between(random, 1, 70);
    struct gyre_vec origin = random_vec(random, -50, 50);
    struct gyre_image *image = noise_image(random, width, height, opaque_percent, 255);
    struct placed placed = {.x = origin.x + gyre_random_between(random, 0, SIDE - width)};
    placed.y = origin.y + gyre_random_between(random, 0, SIDE - height);
    require(gyre_sprite_create(image, (struct gyre_rect){0, 0, width, height}, origin.x, origin.y,
                               &placed.sprite) == 0,
            "sprite");
    gyre_image_destroy(image);
    return placed;
}

LOOP_TEST(sprites_overlap_when_they_draw_on_the_same_pixel, 3)
{
    enum { PAIRS = 400 };
    static const int percents[][2] = {{3, 3}, {1, 40}, {100, 100}};
    struct rig rig = rig_create(SIDE, SIDE, ALL_RAMPS, _i);
    int hits = 0;
    for (int i = 0; i < PAIRS; i++) {
        struct placed a = random_sprite(&rig.random, percents[_i][0]);
        struct placed b = random_sprite(&rig.random, percents[_i][1]);
        wipe(rig.canvas);
        gyre_draw_sprite(rig.canvas, a.sprite, a.x, a.y);
        gyre_canvas_capture(rig.canvas, rig.reference);
        wipe(rig.canvas);
        gyre_draw_sprite(rig.canvas, b.sprite, b.x, b.y);

        bool shared = false;
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++) {
                bool drawn = *rig_pixel(&rig, x, y);
                require(gyre_sprite_covers(a.sprite, a.x, a.y, x, y) == drawn,
                        "sprite %d at (%d, %d)", i, x, y);
                shared |= drawn && gyre_canvas_row(rig.canvas, y)[x];
            }
        require(gyre_sprites_overlap(a.sprite, a.x, a.y, b.sprite, b.x, b.y) == shared &&
                    gyre_sprites_overlap(b.sprite, b.x, b.y, a.sprite, a.x, a.y) == shared,
                "pair %d", i);
        hits += shared;
        gyre_sprite_destroy(a.sprite);
        gyre_sprite_destroy(b.sprite);
    }
    ck_assert_int_gt(hits, PAIRS / 10);
    ck_assert_int_lt(hits, PAIRS * 9 / 10);
    rig_destroy(&rig);
}

/* In one sparse row, a hit is most often a single pixel, anywhere in its span. */
TEST(a_single_shared_pixel_is_found_at_any_shift)
{
    enum { WIDTH = 80 };
    struct gyre_random random = {1};
    for (int pair = 0; pair < 200; pair++) {
        struct gyre_image *rows[2];
        struct gyre_sprite *sprites[2];
        for (int i = 0; i < 2; i++) {
            rows[i] = noise_image(&random, WIDTH, 1, 12, 255);
            require(gyre_sprite_create(rows[i], (struct gyre_rect){0, 0, WIDTH, 1}, 0, 0,
                                       &sprites[i]) == 0,
                    "sprite");
        }
        for (int shift = -WIDTH; shift <= WIDTH; shift++) {
            bool shared = false;
            for (int x = gyre_max(shift, 0); x < gyre_min(shift, 0) + WIDTH; x++)
                shared |= rows[0]->pixels[x] && rows[1]->pixels[x - shift];
            require(gyre_sprites_overlap(sprites[0], 0, 0, sprites[1], shift, 0) == shared,
                    "pair %d at shift %d", pair, shift);
        }
        for (int i = 0; i < 2; i++) {
            gyre_sprite_destroy(sprites[i]);
            gyre_image_destroy(rows[i]);
        }
    }
}
