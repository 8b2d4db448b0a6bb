#include "engine/rig.h"
#include "harness/harness.h"

#include <gyre/present.h>
#include <gyre/simd.h>

#include <stdlib.h>

static const uint32_t untouched = 0xa5a5a5a5;

/* `skew` pixels misalign the first row, and pad every row. */
static void check_present(const struct rig *rig, int width, int height, int skew)
{
    int stride = width + skew;
    size_t size = (skew + (size_t)stride * height) * sizeof(uint32_t);
    uint32_t *memory = malloc(size);
    require(memory, "no memory");
    memset(memory, 0xa5, size);
    struct gyre_surface surface = {memory + skew, width, height, stride * sizeof(uint32_t)};
    gyre_present(rig->canvas, &surface);

    struct gyre_rect area = gyre_present_area(rig->canvas, &surface);
    const struct gyre_image *source = rig->reference;
    const uint32_t *colours = gyre_palette_colours(rig->palette);
    for (int y = -area.y; y < height - area.y; y++)
        for (int x = -area.x; x < stride - area.x; x++) {
            uint32_t expected = untouched;
            if (x >= 0 && y >= 0 && x < area.width && y < area.height)
                expected = colours[*rig_pixel(rig, (2 * x + 1) * source->width / (2 * area.width),
                                              (2 * y + 1) * source->height / (2 * area.height))];
            require(surface.pixels[(area.y + y) * stride + area.x + x] == expected,
                    "%s: %dx%d on %dx%d, skew %d, at (%d, %d)", gyre_simd_name(), source->width,
                    source->height, width, height, skew, x, y);
        }
    free(memory);
}

LOOP_TEST(every_width_factor_and_alignment, MAX_KERNEL_SETS)
{
    rig_use_kernels(_i);
    for (int width = 1; width <= 40; width++) {
        struct rig rig = rig_create(width, 2, ALL_RAMPS, width);
        for (int factor = 1; factor <= 10; factor++)
            for (int skew = 0; skew < 4; skew++)
                check_present(&rig, width * factor, 2 * factor + 1, skew);
        rig_destroy(&rig);
    }
}

LOOP_TEST(every_fit_up_and_down, MAX_KERNEL_SETS)
{
    rig_use_kernels(_i);
    struct rig rig = rig_create(23, 6, ALL_RAMPS, _i);
    for (int width = 1; width <= 240; width++)
        check_present(&rig, width, gyre_random_between(&rig.random, 1, 70), width % 5);
    rig_destroy(&rig);
}

LOOP_TEST(real_screens_and_the_widest_surface, MAX_KERNEL_SETS)
{
    rig_use_kernels(_i);
    struct rig rig = rig_create(640, 360, ALL_RAMPS, _i);
    check_present(&rig, 1366, 768, 2);
    check_present(&rig, 320, 240, 0);
    rig_destroy(&rig);
    rig = rig_create(GYRE_CANVAS_MAX_SIDE - 1, 1, ALL_RAMPS, _i);
    check_present(&rig, GYRE_SURFACE_MAX_SIDE + 9, 9, 1);
    rig_destroy(&rig);
}

TEST(the_picture_takes_a_whole_factor_only_where_that_fills_the_screen)
{
    static const struct {
        int width, height;
        struct gyre_rect area;
    } screens[] = {
        {1920, 1080, {0, 0, 1920, 1080}}, {1280, 800, {0, 40, 1280, 720}},
        {1366, 768, {43, 24, 1280, 720}}, {1024, 768, {0, 96, 1024, 576}},
        {1600, 900, {0, 0, 1600, 900}},   {2560, 1080, {320, 0, 1920, 1080}},
        {320, 240, {0, 30, 320, 180}},
    };
    struct rig rig = rig_create(640, 360, ALL_RAMPS, 0);
    for (size_t i = 0; i < sizeof screens / sizeof *screens; i++) {
        struct gyre_surface surface = {.width = screens[i].width, .height = screens[i].height};
        struct gyre_rect area = gyre_present_area(rig.canvas, &surface);
        ck_assert_mem_eq(&area, &screens[i].area, sizeof area);
    }
    rig_destroy(&rig);
}
