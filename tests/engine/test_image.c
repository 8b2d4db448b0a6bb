#include "engine/rig.h"
#include "harness/harness.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

LOOP_TEST(a_png_keeps_every_index_and_colour, 2)
{
    struct rig rig = rig_create(61, 47, ALL_RAMPS, _i);
    struct gyre_image *saved = noise_image(&rig.random, 61, 47, 0, 1), *loaded;
    struct gyre_error error;
    gyre_canvas_capture(rig.canvas, saved);
    saved->transparent = _i;

    ck_assert_int_eq(gyre_image_save(saved, harness_scratch("round.png"), &error), 0);
    ck_assert_int_eq(gyre_image_load(harness_scratch("round.png"), &loaded, &error), 0);
    ck_assert_int_eq(loaded->width, 61);
    ck_assert_int_eq(loaded->height, 47);
    ck_assert_int_eq(loaded->transparent, _i);
    ck_assert_mem_eq(loaded->pixels, rig.reference->pixels, 61 * 47);
    ck_assert_mem_eq(loaded->colours, gyre_palette_colours(rig.palette), sizeof loaded->colours);
    gyre_image_destroy(saved);
    gyre_image_destroy(loaded);
    rig_destroy(&rig);
}

TEST(a_png_cut_off_in_its_pixels_or_before_is_refused_by_name)
{
    struct gyre_random random = {0};
    struct gyre_image *image = noise_image(&random, 40, 40, 90, 255), *loaded;
    struct gyre_error error;
    struct stat file;
    const char *path = harness_scratch("cut.png");
    ck_assert_int_eq(gyre_image_save(image, path, &error), 0);
    ck_assert_int_eq(stat(path, &file), 0);
    for (off_t size = file.st_size - 30; size >= 0; size -= 13) {
        ck_assert_int_eq(truncate(path, size), 0);
        ck_assert_int_eq(gyre_image_load(path, &loaded, &error), -EINVAL);
        assert_contains(error.message, "cut.png: ");
    }
    gyre_image_destroy(image);
}

TEST(a_failed_save_names_the_file_and_the_cause)
{
    struct gyre_random random = {0};
    struct gyre_image *image = noise_image(&random, 4, 4, 90, 255);
    struct gyre_error error;
    ck_assert_int_eq(gyre_image_save(image, harness_scratch("no/such.png"), &error), -ENOENT);
    assert_contains(error.message, "no/such.png: No such file");
    ck_assert_int_lt(gyre_image_save(image, "/dev/full", &error), 0);
    assert_contains(error.message, "/dev/full: No space");
    gyre_image_destroy(image);
}

TEST(a_png_without_a_palette_is_refused)
{
    const char *path = harness_testdata("pngsuite/basn2c08.png");
    struct gyre_image *image;
    struct gyre_error error;
    if (!path)
        return;
    ck_assert_int_eq(gyre_image_load(path, &image, &error), -EINVAL);
    assert_contains(error.message, "not an indexed PNG");
}
