/* libpng's simplified reader would apply gamma, and take 16 bits as linear light. An artist wants
 * the values that are stored, so this uses the full one. */
#include <gyre/bitmap.h>

#include <errno.h>
#include <png.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#define OPAQUE_MAGENTA 0xffff00ff

enum { OPAQUE = 0xff };

struct reader {
    const char *path;
    struct gyre_error *error;
    FILE *file;
    png_structp png;
    png_infop info;
    struct gyre_bitmap *bitmap;
};

static void on_error(png_structp png, png_const_charp cause)
{
    const struct reader *reader = png_get_error_ptr(png);
    if (ferror(reader->file))
        gyre_error_set(reader->error, "%s: %m", reader->path);
    else if (feof(reader->file))
        gyre_error_set(reader->error, "%s: cut off: the file ends before the PNG does",
                       reader->path);
    else if (!*reader->error->message)
        gyre_error_set(reader->error, "%s: not a valid PNG: %s", reader->path, cause);
    png_longjmp(png, 1);
}

/* What is wrong with a header comes as a warning, and then an error that says less. */
static void on_warning(png_structp png, png_const_charp cause)
{
    const struct reader *reader = png_get_error_ptr(png);
    if (!*reader->error->message && strstr(cause, "IHDR"))
        gyre_error_set(reader->error, "%s: not a valid PNG: %s", reader->path, cause);
}

static uint32_t packed(png_color colour, uint32_t alpha)
{
    return alpha ? alpha << 24 | colour.red << 16 | colour.green << 8 | colour.blue : 0;
}

/* Each row of the bitmap begins with its indices. libpng would show a bad one as black. */
static void unpack_indices(const struct reader *reader)
{
    png_colorp colours = NULL;
    png_bytep alphas = NULL;
    int colour_count = 0, alpha_count = 0;
    png_get_PLTE(reader->png, reader->info, &colours, &colour_count);
    png_get_tRNS(reader->png, reader->info, &alphas, &alpha_count, NULL);

    struct gyre_bitmap *bitmap = reader->bitmap;
    for (int y = 0; y < bitmap->height; y++) {
        uint32_t *row = &bitmap->pixels[y * bitmap->width];
        for (int x = bitmap->width - 1; x >= 0; x--) {
            int index = ((const uint8_t *)row)[x];
            if (index >= colour_count)
                png_error(reader->png, "a pixel's colour is not in the palette");
            row[x] = packed(colours[index], index < alpha_count ? alphas[index] : OPAQUE);
        }
    }
}

static void unpack_rgba(struct gyre_bitmap *bitmap)
{
    for (int i = 0; i < bitmap->width * bitmap->height; i++) {
        const uint8_t *bytes = (const uint8_t *)&bitmap->pixels[i];
        bitmap->pixels[i] = packed((png_color){bytes[0], bytes[1], bytes[2]}, bytes[3]);
    }
}

static void read_pixels(const struct reader *reader)
{
    png_structp png = reader->png;
    int type = png_get_color_type(png, reader->info);
    bool has_transparency =
        type & PNG_COLOR_MASK_ALPHA || png_get_valid(png, reader->info, PNG_INFO_tRNS);
    if (type == PNG_COLOR_TYPE_PALETTE) {
        png_set_packing(png);
    } else {
        png_set_expand(png);
        png_set_scale_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, OPAQUE, PNG_FILLER_AFTER);
    }

    struct gyre_bitmap *bitmap = reader->bitmap;
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, reader->info);
    for (int pass = 0; pass < passes; pass++)
        for (int y = 0; y < bitmap->height; y++)
            png_read_row(png, (png_bytep)&bitmap->pixels[y * bitmap->width], NULL);
    png_read_end(png, reader->info);

    if (type == PNG_COLOR_TYPE_PALETTE)
        unpack_indices(reader);
    else
        unpack_rgba(bitmap);
    for (int i = 0; !has_transparency && i < bitmap->width * bitmap->height; i++)
        if (bitmap->pixels[i] == OPAQUE_MAGENTA)
            bitmap->pixels[i] = 0;
}

static int decode(struct reader *reader, unsigned max_side)
{
    png_structp png = reader->png;
    if (setjmp(png_jmpbuf(png)))
        return -EINVAL;
    png_init_io(png, reader->file);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    /* Text, profiles and the like are passed over, whatever their size, and never unpacked. Any
     * fault in what remains could spoil the picture, so none is forgiven. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_chunk_malloc_max(png, 0);
    png_set_crc_action(png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
    png_set_benign_errors(png, 0);
    png_read_info(png, reader->info);

    unsigned width = png_get_image_width(png, reader->info);
    unsigned height = png_get_image_height(png, reader->info);
    if (width > max_side || height > max_side)
        return gyre_fail(reader->error, -EFBIG,
                         "%s: %ux%u pixels is too large; the limit is %u a side", reader->path,
                         width, height, max_side);
    if (gyre_bitmap_create((int)width, (int)height, &reader->bitmap) < 0)
        return gyre_fail(reader->error, -ENOMEM, "%s: out of memory", reader->path);
    read_pixels(reader);
    return 0;
}

/* A pipe or a device could keep its reader waiting for ever. */
static int open_plain_file(struct reader *reader)
{
    const char *path = reader->path;
    struct stat status;
    if (stat(path, &status) < 0)
        return gyre_fail(reader->error, -errno, "%s: %m", path);
    if (!S_ISREG(status.st_mode))
        return gyre_fail(reader->error, -EINVAL, "%s: not a PNG file, but %s", path,
                         S_ISDIR(status.st_mode) ? "a folder" : "a pipe, a socket or a device");
    if (status.st_size == 0)
        return gyre_fail(reader->error, -EINVAL, "%s: not a PNG: the file is empty", path);
    reader->file = fopen(path, "re");
    return reader->file ? 0 : gyre_fail(reader->error, -errno, "%s: %m", path);
}

int gyre_bitmap_load(const char *path, int max_side, struct gyre_bitmap **bitmap,
                     struct gyre_error *error)
{
    struct reader reader = {.path = path, .error = error};
    int result = open_plain_file(&reader);
    if (result < 0)
        return result;

    *error->message = '\0';
    reader.png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &reader, on_error, on_warning);
    reader.info = png_create_info_struct(reader.png);
    result = reader.info ? decode(&reader, gyre_clamp(max_side, 0, GYRE_IMAGE_MAX_SIDE))
                         : gyre_fail(error, -ENOMEM, "%s: out of memory", path);
    png_destroy_read_struct(&reader.png, &reader.info, NULL);
    fclose(reader.file);
    if (result < 0)
        gyre_bitmap_destroy(reader.bitmap);
    else
        *bitmap = reader.bitmap;
    return result;
}
