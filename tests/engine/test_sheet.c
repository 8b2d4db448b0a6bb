#include "engine/rig.h"
#include "harness/harness.h"

#include <gyre/sheet.h>

static struct gyre_sheet *sheet_of(int count)
{
    struct gyre_image *image;
    struct gyre_sheet *sheet;
    ck_assert_int_eq(gyre_image_create(360, 36 * ((count + 9) / 10), &image), 0);
    ck_assert_int_eq(gyre_sheet_create(image, GYRE_SHEET_PER_ROW, count, &sheet), 0);
    gyre_image_destroy(image);
    return sheet;
}

TEST(a_winding_and_an_offset_choose_the_tile)
{
    static const struct {
        enum gyre_winding winding;
        int offset, right, down, left, up;
    } cases[] = {
        {GYRE_CLOCKWISE, 0, 0, 9, 18, 27},           {GYRE_COUNTER_CLOCKWISE, 0, 0, 27, 18, 9},
        {GYRE_CLOCKWISE, 270, 9, 18, 27, 0},         {GYRE_CLOCKWISE, -90, 9, 18, 27, 0},
        {GYRE_COUNTER_CLOCKWISE, 270, 27, 18, 9, 0},
    };
    struct gyre_sheet *sheet = sheet_of(36);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        gyre_sheet_orient(sheet, cases[i].winding, gyre_from_int(cases[i].offset));
        ck_assert_int_eq(gyre_sheet_heading(sheet, 0), cases[i].right);
        ck_assert_int_eq(gyre_sheet_heading(sheet, GYRE_FIX(94)), cases[i].down);
        ck_assert_int_eq(gyre_sheet_heading(sheet, GYRE_FIX(536)), cases[i].left);
        ck_assert_ptr_eq(gyre_sheet_facing(sheet, GYRE_FIX(-90)),
                         gyre_sheet_tile(sheet, cases[i].up));
        ck_assert_int_eq(gyre_sheet_angle(sheet, cases[i].up), GYRE_FIX(270));
    }
    gyre_sheet_destroy(sheet);
}

LOOP_TEST(no_tile_faces_nearer_to_an_angle_than_the_one_chosen, 20)
{
    struct gyre_random random = {_i};
    int count = gyre_random_between(&random, 1, 72);
    struct gyre_sheet *sheet = sheet_of(count);
    gyre_sheet_orient(sheet, _i % 2 ? GYRE_CLOCKWISE : GYRE_COUNTER_CLOCKWISE,
                      (gyre_fix)gyre_random_next(&random));
    for (int trial = 0; trial < 200; trial++) {
        gyre_fix angle = (gyre_fix)gyre_random_next(&random);
        gyre_fix faced = gyre_sheet_angle(sheet, gyre_sheet_heading(sheet, angle));
        gyre_fix miss = gyre_angle_between(gyre_angle_wrap(angle), faced);
        require(gyre_max(miss, -miss) <= GYRE_FIX(180) / count + 1, "missed by %d", miss);
    }
    gyre_sheet_destroy(sheet);
}

TEST(an_index_wraps_either_way)
{
    struct gyre_sheet *sheet = sheet_of(36);
    for (int index = 15 - 72; index <= 15 + 72; index += 36) {
        ck_assert_int_eq(gyre_sheet_area(sheet, index).x, 180);
        ck_assert_int_eq(gyre_sheet_area(sheet, index).y, 36);
        ck_assert_int_eq(gyre_sheet_angle(sheet, index), GYRE_FIX(150));
    }
    gyre_sheet_destroy(sheet);
}
