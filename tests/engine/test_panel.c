#include "engine/rig.h"
#include "harness/harness.h"

#include <gyre/panel.h>

#include <errno.h>

/* The source column or row for `at` of a panel `drawn` long. */
static int source_of(int at, int drawn, int first, int last, int size)
{
    int turn = first + last > drawn ? drawn * first / (first + last) : first;
    if (at < turn)
        return at;
    if (at >= drawn - last)
        return size - (drawn - at);
    return first + (at - first) % (size - first - last);
}

LOOP_TEST(corners_stay_and_the_rest_repeats_at_any_size, 40)
{
    struct rig rig = rig_create(170, 90, ALL_RAMPS, _i);
    struct gyre_random *random = &rig.random;
    struct gyre_borders borders = {_i % 5, _i % 3, _i % 7, _i % 4};
    struct gyre_rect area = {2, 1, borders.left + borders.right + 1 + _i % 6,
                             borders.top + borders.bottom + 1 + _i % 2};
    struct gyre_image *image = noise_image(random, area.width + 3, area.height + 3, 80, 255);
    struct gyre_panel *panel;
    ck_assert_int_eq(gyre_panel_create(image, area, borders, &panel), 0);

    for (int round = 0; round < 12; round++) {
        int most = round % 2 ? 12 : 300;
        struct gyre_rect rect;
        rect.x = gyre_random_between(random, -most / 2, 20);
        rect.y = gyre_random_between(random, -most / 2, 20);
        rect.width = gyre_random_between(random, -1, most);
        rect.height = gyre_random_between(random, -1, most);
        gyre_draw_panel(rig.canvas, panel, rect);
        for (int y = 0; y < rect.height; y++)
            for (int x = 0; x < rect.width; x++) {
                int u = source_of(x, rect.width, borders.left, borders.right, area.width);
                int v = source_of(y, rect.height, borders.top, borders.bottom, area.height);
                uint8_t source = image->pixels[(area.y + v) * image->width + area.x + u];
                uint8_t *pixel = rig_pixel(&rig, rect.x + x, rect.y + y);
                if (pixel && source)
                    *pixel = source;
            }
        require(rig_matches(&rig), "%dx%d", rect.width, rect.height);
    }
    gyre_panel_destroy(panel);
    gyre_image_destroy(image);
    rig_destroy(&rig);
}

TEST(borders_must_leave_a_middle)
{
    struct gyre_random random = {0};
    struct gyre_image *image = noise_image(&random, 8, 8, 80, 255);
    struct gyre_rect area = {0, 0, 8, 8};
    struct gyre_panel *panel;
    ck_assert_int_eq(gyre_panel_create(image, area, (struct gyre_borders){4, 1, 4, 1}, &panel),
                     -EINVAL);
    ck_assert_int_eq(gyre_panel_create(image, area, (struct gyre_borders){1, -1, 1, 1}, &panel),
                     -EINVAL);
    gyre_image_destroy(image);
}
