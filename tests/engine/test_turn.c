#include "harness/harness.h"

#include <gyre/random.h>
#include <gyre/turn.h>

#include <errno.h>
#include <math.h>
#include <stdlib.h>

enum { SIDE = 64, INK = 7, PAPER = 9 };

static struct gyre_bitmap *filled(int width, int height, uint32_t colour)
{
    struct gyre_bitmap *bitmap;
    require(gyre_bitmap_create(width, height, &bitmap) == 0, "bitmap");
    for (int i = 0; i < width * height; i++)
        bitmap->pixels[i] = colour;
    return bitmap;
}

static struct gyre_turner *turner_of(const struct gyre_bitmap *picture)
{
    struct gyre_turner *turner;
    require(gyre_turner_create(picture, &turner) == 0, "turner");
    return turner;
}

static struct gyre_turn about_centre(const struct gyre_bitmap *picture, int degrees)
{
    return (struct gyre_turn){{picture->width * GYRE_ONE / 2, picture->height * GYRE_ONE / 2},
                              {SIDE * GYRE_ONE / 2, SIDE * GYRE_ONE / 2},
                              gyre_from_int(degrees),
                              GYRE_ONE};
}

static int count_of(const struct gyre_bitmap *bitmap, uint32_t colour)
{
    int count = 0;
    for (int i = 0; i < bitmap->width * bitmap->height; i++)
        count += bitmap->pixels[i] == colour;
    return count;
}

/* Clears one piece of ink, whose pixels may touch by a corner. */
static void erase_piece(struct gyre_bitmap *bitmap, int x, int y)
{
    if (x < 0 || y < 0 || x >= SIDE || y >= SIDE || bitmap->pixels[y * SIDE + x] != INK)
        return;
    bitmap->pixels[y * SIDE + x] = 0;
    for (int i = 0; i < 9; i++)
        erase_piece(bitmap, x + i % 3 - 1, y + i / 3 - 1);
}

static int erase_pieces(struct gyre_bitmap *bitmap)
{
    int pieces = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        if (bitmap->pixels[i] == INK) {
            erase_piece(bitmap, i % SIDE, i / SIDE);
            pieces++;
        }
    return pieces;
}

LOOP_TEST(a_right_angle_moves_each_pixel_whole_whatever_the_sides, 36)
{
    int width = 1 + _i % 6, height = 1 + _i / 6;
    struct gyre_bitmap *picture = filled(width, height, 0), *target = filled(SIDE, SIDE, PAPER);
    for (int i = 0; i < width * height; i++)
        picture->pixels[i] = 1 + i;
    struct gyre_turner *turner = turner_of(picture);

    static const int right[] = {1, SIDE, -1, -SIDE}; /* and the next is down */
    for (int quarter = 0; quarter < 4; quarter++) {
        gyre_turner_paint(turner, about_centre(picture, 90 * quarter), target);
        ck_assert_int_eq(count_of(target, 0), SIDE * SIDE - width * height);
        const uint32_t *first = target->pixels;
        while (*first != 1)
            first++;
        for (int i = 0; i < width * height; i++)
            require(first[i % width * right[quarter] + i / width * right[(quarter + 1) % 4]] ==
                        picture->pixels[i],
                    "pixel %d at %d", i, 90 * quarter);
    }
    gyre_turner_destroy(turner);
    gyre_bitmap_destroy(target);
    gyre_bitmap_destroy(picture);
}

LOOP_TEST(every_pixel_comes_from_within_a_pixel_and_a_half_of_its_place, 8)
{
    struct gyre_random random = {_i};
    struct gyre_bitmap *picture = filled(17 + _i, 20, 0), *target = filled(SIDE, SIDE, 0);
    for (int i = 0; i < picture->width * picture->height; i++)
        picture->pixels[i] = 1 + i;
    struct gyre_turner *turner = turner_of(picture);
    struct gyre_turn turn = about_centre(picture, gyre_random_between(&random, -720, 720));
    turn.pivot.x += gyre_random_between(&random, GYRE_FIX(-3), GYRE_FIX(3));
    turn.scale = _i % 2 ? GYRE_ONE : gyre_random_between(&random, GYRE_FIX(0.3), GYRE_FIX(1.5));
    gyre_turner_paint(turner, turn, target);

    ck_assert_int_lt(count_of(target, 0), SIDE * SIDE);
    for (int i = 0; i < SIDE * SIDE; i++) {
        int from = (int)target->pixels[i] - 1;
        require(from >= -1 && from < picture->width * picture->height, "a new colour");
        struct gyre_vec source = {(2 * (from % picture->width) + 1) * GYRE_ONE / 2,
                                  (2 * (from / picture->width) + 1) * GYRE_ONE / 2};
        struct gyre_vec arm = gyre_vec_scale(gyre_vec_sub(source, turn.pivot), turn.scale);
        struct gyre_vec here = {(2 * (i % SIDE) + 1) * GYRE_ONE / 2,
                                (2 * (i / SIDE) + 1) * GYRE_ONE / 2};
        require(from < 0 || gyre_vec_within(gyre_vec_add(turn.to, gyre_vec_rotate(arm, turn.angle)),
                                            here, GYRE_FIX(1.5)),
                "pixel %d strayed", from);
    }
    gyre_turner_destroy(turner);
    gyre_bitmap_destroy(target);
    gyre_bitmap_destroy(picture);
}

LOOP_TEST(a_block_keeps_its_centre_and_its_area, 4)
{
    struct gyre_bitmap *picture = filled(30 + _i % 2, 12 + _i / 2, INK);
    struct gyre_bitmap *target = filled(SIDE, SIDE, 0);
    struct gyre_turner *turner = turner_of(picture);
    for (int degrees = 5; degrees < 360; degrees += 10) {
        gyre_turner_paint(turner, about_centre(picture, degrees), target);
        int area = count_of(target, INK), moment_x = 0, moment_y = 0;
        for (int i = 0; i < SIDE * SIDE; i++) {
            moment_x += target->pixels[i] ? 2 * (i % SIDE) + 1 - SIDE : 0;
            moment_y += target->pixels[i] ? 2 * (i / SIDE) + 1 - SIDE : 0;
        }
        require(moment_x == 0 && moment_y == 0, "the centre drifts at %d", degrees);
        require(abs(area - picture->width * picture->height) * 20 < area, "area at %d", degrees);
    }
    gyre_turner_destroy(turner);
    gyre_bitmap_destroy(target);
    gyre_bitmap_destroy(picture);
}

/* Every slope from flat to diagonal, on nothing and on another colour. */
LOOP_TEST(a_thin_line_stays_whole_and_thin, 2 * 31)
{
    enum { LENGTH = 31 };
    struct gyre_bitmap *picture = filled(LENGTH + 2, LENGTH + 2, _i % 2 ? PAPER : 0);
    struct gyre_bitmap *target = filled(SIDE, SIDE, 0);
    for (int x = 0; x < LENGTH; x++)
        picture->pixels[(1 + x * (_i / 2) / (LENGTH - 1)) * picture->width + 1 + x] = INK;
    struct gyre_turner *turner = turner_of(picture);
    for (int degrees = 0; degrees < 360; degrees += 5) {
        gyre_turner_paint(turner, about_centre(picture, degrees), target);
        int ink = count_of(target, INK);
        require(ink >= LENGTH * 2 / 3 && ink <= 2 * hypot(LENGTH, _i / 2.0), "%d pixels at %d", ink,
                degrees);
        require(erase_pieces(target) == 1, "broken at %d", degrees);
    }
    gyre_turner_destroy(turner);
    gyre_bitmap_destroy(target);
    gyre_bitmap_destroy(picture);
}

LOOP_TEST(no_lone_dot_is_lost, 2)
{
    struct gyre_bitmap *picture = filled(37, 37, _i ? PAPER : 0), *target = filled(SIDE, SIDE, 0);
    for (int dot = 0; dot < 49; dot++)
        picture->pixels[(3 + dot / 7 * 5) * 37 + 3 + dot % 7 * 5] = INK;
    struct gyre_turner *turner = turner_of(picture);
    for (int degrees = 0; degrees < 360; degrees += 5) {
        gyre_turner_paint(turner, about_centre(picture, degrees), target);
        require(erase_pieces(target) == 49, "at %d", degrees);
    }
    gyre_turner_destroy(turner);
    gyre_bitmap_destroy(target);
    gyre_bitmap_destroy(picture);
}

TEST(any_turn_is_safe_and_a_picture_past_the_limit_is_refused)
{
    static const gyre_fix extremes[] = {INT32_MIN, -1, 0, 1, GYRE_FIX(1.5), INT32_MAX};
    struct gyre_bitmap *picture = filled(GYRE_TURN_MAX_SIDE, 1, INK), *target = filled(4, 4, 0);
    struct gyre_turner *turner = turner_of(picture);
    for (int i = 0; i < 6 * 6 * 6 * 6; i++) {
        gyre_fix pivot = extremes[i % 6], to = extremes[i / 6 % 6];
        gyre_turner_paint(
            turner,
            (struct gyre_turn){{pivot, pivot}, {to, to}, extremes[i / 36 % 6], extremes[i / 216]},
            target);
        require(count_of(target, 0) + count_of(target, INK) == 16, "case %d", i);
    }
    gyre_turner_destroy(turner);
    gyre_bitmap_destroy(picture);

    picture = filled(1, GYRE_TURN_MAX_SIDE + 1, INK);
    ck_assert_int_eq(gyre_turner_create(picture, &turner), -EINVAL);
    gyre_bitmap_destroy(target);
    gyre_bitmap_destroy(picture);
}
