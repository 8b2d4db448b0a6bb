#include "harness/harness.h"

#include <gyre/bitmap.h>
#include <gyre/random.h>

#include <errno.h>
#include <png.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define OPAQUE 0xff000000

static struct gyre_error error;

/* A PNG of one row, which says that its gamma is 1. */
struct sample {
    int type, depth, width;
    uint8_t row[16];
    int palette_count, alpha_count;
    png_color_16 *clear_colour;
};

static const char *write_sample(const struct sample *sample)
{
    static const png_color palette[] = {{255, 0, 255}, {0, 0, 0}, {1, 2, 3}};
    static const png_byte alphas[] = {255, 0, 100};
    const char *path = harness_scratch("sample.png");
    FILE *file = fopen(path, "we");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_check_for_invalid_index(png, 0);
    png_set_IHDR(png, info, sample->width, 1, sample->depth, sample->type, 0, 0, 0);
    png_set_gAMA(png, info, 1.0);
    if (sample->palette_count)
        png_set_PLTE(png, info, palette, sample->palette_count);
    if (sample->alpha_count || sample->clear_colour)
        png_set_tRNS(png, info, alphas, sample->alpha_count, sample->clear_colour);
    png_write_info(png, info);
    png_write_row(png, sample->row);
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(file);
    return path;
}

static int load(const char *path)
{
    struct gyre_bitmap *bitmap = NULL;
    int result = gyre_bitmap_load(path, GYRE_IMAGE_MAX_SIDE, &bitmap, &error);
    gyre_bitmap_destroy(bitmap);
    return result;
}

static png_color_16 black;

static const struct {
    struct sample png;
    uint32_t pixels[3];
} samples[] = {
    {{PNG_COLOR_TYPE_RGB, 8, 3, .row = {255, 0, 255, 0, 0, 0, 254, 0, 255}},
     {0, OPAQUE, 0xfffe00ff}},
    {{PNG_COLOR_TYPE_RGB, 8, 2, .row = {255, 0, 255, 0, 0, 0}, .clear_colour = &black},
     {0xffff00ff, 0}},
    {{PNG_COLOR_TYPE_RGB_ALPHA, 8, 3, .row = {255, 0, 255, 255, 9, 9, 9, 0, 1, 2, 3, 4}},
     {0xffff00ff, 0, 0x04010203}},
    {{PNG_COLOR_TYPE_RGB, 16, 2, .row = {255, 255, 0, 0, 255, 255, 64, 64, 128, 128, 0, 255}},
     {0, 0xff408001}},
    {{PNG_COLOR_TYPE_GRAY, 2, 3, .row = {0x1c}, .clear_colour = &black},
     {0, 0xff555555, 0xffffffff}},
    {{PNG_COLOR_TYPE_PALETTE, 4, 3, .row = {0x01, 0x20}, .palette_count = 3},
     {0, OPAQUE, 0xff010203}},
    {{PNG_COLOR_TYPE_PALETTE, 8, 3, .row = {0, 1, 2}, .palette_count = 3, .alpha_count = 2},
     {0xffff00ff, 0, 0xff010203}},
    {{PNG_COLOR_TYPE_PALETTE, 8, 1, .row = {2}, .palette_count = 3, .alpha_count = 3},
     {0x64010203}},
};

LOOP_TEST(stored_values_are_kept_and_magenta_is_clear_only_if_nothing_else_can_be,
          sizeof samples / sizeof *samples)
{
    struct gyre_bitmap *bitmap;
    ck_assert_int_eq(gyre_bitmap_load(write_sample(&samples[_i].png), 3, &bitmap, &error), 0);
    ck_assert_int_eq(bitmap->width, samples[_i].png.width);
    ck_assert_mem_eq(bitmap->pixels, samples[_i].pixels, bitmap->width * sizeof(uint32_t));
    gyre_bitmap_destroy(bitmap);
}

TEST(a_png_cut_off_at_any_byte_is_refused)
{
    const char *path = write_sample(&samples[6].png);
    struct stat file;
    ck_assert_int_eq(stat(path, &file), 0);
    for (off_t size = file.st_size - 1; size >= 0; size--) {
        require(truncate(path, size) == 0 && load(path) == -EINVAL, "%d bytes", (int)size);
        assert_contains(error.message, size ? "sample.png: cut off" : "the file is empty");
    }
}

TEST(a_png_with_any_byte_changed_is_refused)
{
    uint8_t bytes[256];
    FILE *file = fopen(write_sample(&samples[6].png), "re");
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    for (size_t i = 0; i < size; i++) {
        bytes[i] ^= 0x10;
        require(load(harness_write("changed.png", bytes, size)) == -EINVAL, "byte %zu", i);
        assert_contains(error.message, "changed.png: ");
        bytes[i] ^= 0x10;
    }
    ck_assert_int_eq(load(harness_write("changed.png", bytes, size)), 0);
}

TEST(a_colour_that_the_palette_lacks_is_refused)
{
    struct sample sample = {PNG_COLOR_TYPE_PALETTE, 8, 2, .row = {1, 2}, .palette_count = 2};
    ck_assert_int_eq(load(write_sample(&sample)), -EINVAL);
    assert_contains(error.message, "palette");
}

TEST(a_huge_png_is_refused_from_its_header)
{
    static const char header[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x07\xff\xff\xff\0\0\0\1\1\0\0\0\0"
                                 "\x68\xba\xa1\x99\0\0\0\1IDAT";
    ck_assert_int_eq(load(harness_write("huge.png", header, sizeof header - 1)), -EFBIG);
    assert_contains(error.message, "134217727x1 pixels is too large; the limit is 4096 a side");
}

TEST(only_a_plain_file_is_opened)
{
    ck_assert_int_eq(mkfifo(harness_scratch("pipe.png"), 0600), 0);
    ck_assert_int_eq(load(harness_scratch("pipe.png")), -EINVAL);
    assert_contains(error.message, "pipe.png: not a PNG file, but a pipe");
    ck_assert_int_eq(load(harness_scratch(".")), -EINVAL);
    assert_contains(error.message, "a folder");
    ck_assert_int_eq(load(harness_scratch("absent.png")), -ENOENT);
}

static struct gyre_bitmap *blank(int width, int height)
{
    struct gyre_bitmap *bitmap;
    ck_assert_int_eq(gyre_bitmap_create(width, height, &bitmap), 0);
    return bitmap;
}

/* Black among them; far apart, or all but equal; some common and some on one pixel. */
LOOP_TEST(colours_within_the_limit_are_exact, 12)
{
    struct gyre_random random = {_i};
    int count = _i < 8 ? 64 : gyre_random_between(&random, 1, 63);
    struct gyre_bitmap *bitmap = blank(64, 64);
    for (int i = 0; i < 64 * 63; i++) {
        uint32_t n = i < count ? i : gyre_random_between(&random, 0, count - 1) / 8;
        uint32_t rgb = _i % 2 ? n * 0x9e3779 : (n & 3) << 16 | (n >> 2 & 3) << 8 | n >> 4;
        bitmap->pixels[i] =
            (uint32_t)gyre_random_between(&random, 128, 255) << 24 | rgb % (1 << 24);
    }
    bitmap->pixels[64 * 63] = 0x7f123456;

    struct gyre_image *image;
    ck_assert_int_eq(gyre_bitmap_index(bitmap, 64, &image), count);
    for (int i = 0; i < 64 * 64; i++)
        require(i < 64 * 63 ? image->pixels[i] && (image->colours[image->pixels[i]] | OPAQUE) ==
                                                      (bitmap->pixels[i] | OPAQUE)
                            : !image->pixels[i],
                "pixel %d", i);
    gyre_image_destroy(image);
    gyre_bitmap_destroy(bitmap);
}

/* 64 colours can serve a square of 256 x 256 as an 8 x 8 grid, which is 16 off at worst. */
LOOP_TEST(a_gradient_is_reduced_about_as_well_as_can_be, 2)
{
    int side = _i ? 256 : 64, step = 256 / side;
    struct gyre_bitmap *bitmap = blank(side, side);
    for (int i = 0; i < side * side; i++)
        bitmap->pixels[i] = OPAQUE | (i % side * step) << 16 | i / side * step;

    struct gyre_image *image;
    ck_assert_int_eq(gyre_bitmap_index(bitmap, 64, &image), 64);
    for (int i = 0; i < side * side; i++) {
        int shown = (int)image->colours[image->pixels[i]];
        int red = (shown >> 16) - i % side * step, blue = (shown & 0xffff) - i / side * step;
        require(image->pixels[i] >= 1 && image->pixels[i] <= 64, "index");
        require(red * red + blue * blue <= 2 * 20 * 20, "pixel %d is %06x", i, shown);
    }
    gyre_image_destroy(image);
    gyre_bitmap_destroy(bitmap);
}

TEST(a_small_bright_detail_outlasts_a_reduction)
{
    struct gyre_bitmap *bitmap = blank(100, 100);
    for (int i = 0; i < 100 * 100; i++)
        bitmap->pixels[i] = OPAQUE | (i < 4 ? 0xff0000 : i % 200 * 0x010101);
    struct gyre_image *image;
    ck_assert_int_eq(gyre_bitmap_index(bitmap, 64, &image), 64);
    ck_assert_uint_eq(image->colours[image->pixels[0]], 0xff0000);
    gyre_image_destroy(image);
    ck_assert_int_eq(gyre_bitmap_index(bitmap, GYRE_COLOURS, &image), -EINVAL);
    gyre_bitmap_destroy(bitmap);
}
