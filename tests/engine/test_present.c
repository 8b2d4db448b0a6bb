#include "engine/rig.h"
#include "harness/harness.h"

#include <gyre/present.h>
#include <gyre/simd.h>
#include <gyre/transform.h>

#include <errno.h>
#include <stdlib.h>

static const uint32_t untouched = 0xa5a5a5a5;

/* The reference, turned clockwise a quarter at a time: its left edge becomes its top. */
static struct gyre_image *turned_copy(const struct gyre_image *image, int quarter_turns)
{
    struct gyre_image *turned;
    if (quarter_turns == 0) {
        require(gyre_image_create(image->width, image->height, &turned) == 0, "no memory");
        memcpy(turned->pixels, image->pixels, (size_t)image->width * image->height);
        return turned;
    }
    struct gyre_image *from = turned_copy(image, quarter_turns - 1);
    require(gyre_image_create(from->height, from->width, &turned) == 0, "no memory");
    for (int y = 0; y < from->height; y++)
        for (int x = 0; x < from->width; x++)
            turned->pixels[x * turned->width + from->height - 1 - y] =
                from->pixels[y * from->width + x];
    gyre_image_destroy(from);
    return turned;
}

/* `skew` pixels misalign the first row, and pad every row. Clearing the margins is tried too. */
static void check_mounted(const struct rig *rig, int width, int height, int skew,
                          struct gyre_mounting mounting, bool clear)
{
    int stride = width + skew;
    size_t size = (skew + (size_t)stride * height) * sizeof(uint32_t);
    uint32_t *memory = malloc(size);
    require(memory, "no memory");
    memset(memory, 0xa5, size);
    struct gyre_surface surface = {memory + skew, width, height, stride * sizeof(uint32_t)};
    struct gyre_rect area = gyre_mounted_area(rig->canvas, &surface, mounting);
    if (mounting.quarter_turns || mounting.overscan)
        gyre_present_mounted(rig->canvas, &surface, mounting);
    else
        gyre_present(rig->canvas, &surface);
    if (clear)
        gyre_clear_margins(&surface, area);

    struct gyre_image *source = turned_copy(rig->reference, mounting.quarter_turns);
    const uint32_t *colours = gyre_palette_colours(rig->palette);
    for (int y = -area.y; y < height - area.y; y++)
        for (int x = -area.x; x < stride - area.x; x++) {
            uint32_t expected = clear && area.x + x < width ? 0 : untouched;
            if (x >= 0 && y >= 0 && x < area.width && y < area.height) {
                int column = (2 * x + 1) * source->width / (2 * area.width);
                int row = (2 * y + 1) * source->height / (2 * area.height);
                expected = colours[source->pixels[row * source->width + column]];
            }
            require(surface.pixels[(area.y + y) * stride + area.x + x] == expected,
                    "%s: %dx%d after %d turns on %dx%d, skew %d, at (%d, %d)", gyre_simd_name(),
                    source->width, source->height, mounting.quarter_turns, width, height, skew, x,
                    y);
        }
    gyre_image_destroy(source);
    free(memory);
}

static void check_present(const struct rig *rig, int width, int height, int skew)
{
    check_mounted(rig, width, height, skew, (struct gyre_mounting){0}, false);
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

LOOP_TEST(every_turn_of_every_size_round_a_tile, MAX_KERNEL_SETS)
{
    rig_use_kernels(_i);
    for (int size = 1; size <= 35; size++) {
        struct rig rig = rig_create(size, size * 13 % 35 + 1, ALL_RAMPS, size);
        for (int turns = 0; turns < 4; turns++) {
            int width = gyre_random_between(&rig.random, 1, 160);
            int height = gyre_random_between(&rig.random, 1, 160);
            int overscan = gyre_random_between(&rig.random, 0, GYRE_MAX_OVERSCAN);
            check_mounted(&rig, width, height, size % 4, (struct gyre_mounting){turns, overscan},
                          size % 2);
            check_mounted(&rig, 36, 36, 0, (struct gyre_mounting){turns, 0}, false);
        }
        rig_destroy(&rig);
    }
}

LOOP_TEST(an_upright_canvas_and_the_longest_ones_turn, MAX_KERNEL_SETS)
{
    rig_use_kernels(_i);
    struct rig rig = rig_create(360, 640, ALL_RAMPS, _i);
    check_mounted(&rig, 800, 480, 1, (struct gyre_mounting){1, 4}, true);
    rig_destroy(&rig);
    for (int turns = 1; turns < 4; turns++) {
        int longest = GYRE_CANVAS_MAX_SIDE;
        struct rig wide = rig_create(longest, 3, ALL_RAMPS, turns);
        struct rig tall = rig_create(3, longest, ALL_RAMPS, turns);
        struct gyre_mounting mounting = {turns, 0};
        check_mounted(turns % 2 ? &tall : &wide, longest, 3, 0, mounting, false);
        check_mounted(turns % 2 ? &wide : &tall, 3, longest, 0, mounting, false);
        rig_destroy(&wide);
        rig_destroy(&tall);
    }
}

TEST(a_mounted_picture_is_centred_within_the_overscan)
{
    static const struct {
        struct gyre_mounting mounting;
        struct gyre_rect area;
    } cases[] = {
        {{1, 0}, {0, 0, 1920, 1080}},     {{3, 5}, {96, 54, 1728, 972}},
        {{-1, -3}, {0, 0, 1920, 1080}},   {{5, 1000}, {480, 270, 960, 540}},
        {{1, 15}, {320, 180, 1280, 720}}, {{2, 0}, {656, 0, 607, 1080}},
    };
    struct rig rig = rig_create(360, 640, ALL_RAMPS, 0);
    struct gyre_surface surface = {.width = 1920, .height = 1080};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct gyre_rect area = gyre_mounted_area(rig.canvas, &surface, cases[i].mounting);
        ck_assert_mem_eq(&area, &cases[i].area, sizeof area);
    }
    rig_destroy(&rig);
}

TEST(a_reshaped_canvas_is_as_a_new_one)
{
    struct rig rig = rig_create(20, 30, ALL_RAMPS, 1), other = rig_create(50, 10, ALL_LOOSE, 2);
    gyre_save(rig.canvas);
    gyre_clip_to(rig.canvas, (struct gyre_rect){1, 1, 2, 2});
    ck_assert_int_eq(gyre_canvas_reshape(rig.canvas, 20, 31, other.palette), -EINVAL);
    ck_assert_int_eq(gyre_canvas_reshape(rig.canvas, 0, 30, other.palette), -EINVAL);
    ck_assert(rig_matches(&rig));

    ck_assert_int_eq(gyre_canvas_reshape(rig.canvas, 50, 10, other.palette), 0);
    gyre_draw_pixel(rig.canvas, 49, 9, 7);
    gyre_canvas_capture(rig.canvas, other.reference);
    for (int i = 0; i < 500; i++)
        require(other.reference->pixels[i] == (i == 499 ? 7 : 0), "pixel %d", i);
    ck_assert_mem_eq(other.reference->colours, gyre_palette_colours(other.palette),
                     sizeof other.reference->colours);
    ck_assert_int_eq(gyre_canvas_reshape(rig.canvas, 20, 30, rig.palette), 0);
    rig_destroy(&rig);
    rig_destroy(&other);
}
