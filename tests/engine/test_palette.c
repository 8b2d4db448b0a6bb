#include "harness/harness.h"

#include <gyre/palette.h>

#include <errno.h>

/* A grey ramp, then three loose reds. */
static const uint32_t colours[] = {0x000000, 0x242424, 0x484848, 0x6c6c6c, 0x909090, 0xb4b4b4,
                                   0xd8d8d8, 0xffffff, 0xff0000, 0x900000, 0xff7070};

TEST(ramp_colours_move_along_their_ramp_and_stop_at_its_ends)
{
    struct gyre_palette *palette;
    ck_assert_int_eq(gyre_palette_create(colours, 11, 1, &palette), 0);
    ck_assert_int_eq(gyre_palette_shade(palette, 5, -2), 3);
    ck_assert_int_eq(gyre_palette_shade(palette, 1, -2), 0);
    ck_assert_int_eq(gyre_palette_shade(palette, 6, 3), 7);
    gyre_palette_destroy(palette);
}

TEST(loose_colours_move_to_the_nearest_darker_or_lighter_one)
{
    struct gyre_palette *palette;
    ck_assert_int_eq(gyre_palette_create(colours, 11, 1, &palette), 0);
    ck_assert_int_eq(gyre_palette_shade(palette, 8, -2), 9);
    ck_assert_int_eq(gyre_palette_shade(palette, 8, 2), 10);
    ck_assert_int_eq(gyre_palette_shade(palette, 8, 0), 8);
    ck_assert_int_eq(gyre_palette_shade(palette, 9, -7), 0);
    ck_assert_int_eq(gyre_palette_nearest(palette, 0x707070), 3);
    gyre_palette_destroy(palette);
}

TEST(impossible_palettes_are_refused)
{
    struct gyre_palette *palette;
    ck_assert_int_eq(gyre_palette_create(colours, 11, 2, &palette), -EINVAL);
    ck_assert_int_eq(gyre_palette_create(colours, 0, 0, &palette), -EINVAL);
    ck_assert_int_eq(gyre_palette_create(colours, 257, 0, &palette), -EINVAL);
}
