#include "engine/rig.h"
#include "harness/harness.h"

#include <gyre/object.h>
#include <gyre/order.h>

#include <errno.h>

LOOP_TEST(depths_rise_and_equals_keep_their_order, 32)
{
    enum { MOST = 500 };
    struct gyre_random random = {_i};
    struct gyre_depth depths[MOST], spare[MOST];
    int32_t given[MOST], reach = INT32_MAX >> _i;
    int count = _i % 8 ? gyre_random_between(&random, 1, MOST) : _i / 8;
    for (int i = 0; i < count; i++) {
        given[i] = i % 3 == 2 ? given[i / 2] : gyre_random_between(&random, -reach - 1, reach);
        depths[i] = (struct gyre_depth){given[i], i};
    }
    gyre_sort_depths(depths, spare, count);
    for (int i = 0; i < count; i++) {
        require(depths[i].z == given[depths[i].item], "item %d lost its z", depths[i].item);
        require(i == 0 || depths[i - 1].z < depths[i].z ||
                    (depths[i - 1].z == depths[i].z && depths[i - 1].item < depths[i].item),
                "out of order at %d", i);
    }
}

TEST(a_draw_list_puts_the_last_of_the_highest_on_top_and_then_is_empty)
{
    static const int32_t depths[] = {5, -2, 5, 4};
    struct rig rig = rig_create(1, 1, ALL_RAMPS, 0);
    struct gyre_draw_list *list;
    struct gyre_object block = gyre_object_block(4, 4);
    ck_assert_int_eq(gyre_draw_list_create(4, &list), 0);
    for (int i = 0; i < 4; i++) {
        block.z = depths[i];
        block.rgb = gyre_palette_colours(rig.palette)[10 + i];
        ck_assert_int_eq(gyre_draw_list_add(list, &block), 0);
    }
    ck_assert_int_eq(gyre_draw_list_add(list, &block), -ENOSPC);
    gyre_draw_list_flush(list, rig.canvas);
    ck_assert_int_eq(*gyre_canvas_row(rig.canvas, 0), 12);

    rig_scramble(&rig);
    gyre_draw_list_flush(list, rig.canvas);
    ck_assert(rig_matches(&rig));
    gyre_draw_list_destroy(list);
    rig_destroy(&rig);
}
