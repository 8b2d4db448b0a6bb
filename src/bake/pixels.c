#include "bake/pixels.h"

#include "bake/commands.h"
#include "bake/paint.h"
#include "support/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define CLEAR_KEY '.'

struct reader {
    struct text text;
    const struct job *job;
    struct pixels *pixels;
    int width, height;
    int border; /* 1 with an outline */
    uint8_t keys[UINT8_MAX + 1];
};

static int read_size(struct reader *reader)
{
    struct text *text = &reader->text;
    if (reader->width)
        return text_fail(text, "the size is given twice");
    if (text_int(text, "a width", 1, PIXELS_MAX_SIDE, &reader->width) < 0 ||
        text_int(text, "a height", 1, PIXELS_MAX_SIDE, &reader->height) < 0)
        return -EINVAL;
    reader->border = text_take(text, "outline");
    return 0;
}

static int read_key(struct reader *reader)
{
    struct text *text = &reader->text;
    const char *word;
    int shade;
    if (text_word(text, "a character", &word) < 0)
        return -EINVAL;
    unsigned char key = word[0];
    if (word[1] || !isgraph(key) || key == CLEAR_KEY)
        return text_fail(text, "a key is one ASCII character other than '.', not \"%.40s\"", word);
    if (reader->keys[key] != COLOUR_CLEAR)
        return text_fail(text, "key '%c' is defined twice", key);
    int ramp = text_take(text, "livery") ? (int)reader->job->livery
                                         : text_choice(text, "\"livery\" or a ramp", ramp_names);
    if (ramp < 0 || text_int(text, "a shade", 0, GYRE_SHADES - 1, &shade) < 0)
        return -EINVAL;
    reader->keys[key] = colour_of(ramp, shade);
    return 0;
}

static int add_frame(struct reader *reader)
{
    struct text *text = &reader->text;
    struct pixels *pixels = reader->pixels;
    const char *name;
    if (text_word(text, "a frame's name", &name) < 0)
        return -EINVAL;
    if (strlen(name) >= PIXELS_NAME_SIZE)
        return text_fail(text, "a frame's name has at most %d letters", PIXELS_NAME_SIZE - 1);
    if (pixels->count == PIXELS_MAX_FRAMES)
        return text_fail(text, "a file has at most %d frames", PIXELS_MAX_FRAMES);
    memcpy(pixels->names[pixels->count], name, strlen(name) + 1);
    int result =
        job_image(reader->job, reader->width + 2 * reader->border,
                  reader->height + 2 * reader->border, &pixels->frames[pixels->count], text->error);
    pixels->count += result == 0;
    return result;
}

static int read_row(struct reader *reader, int frame, int y)
{
    struct text *text = &reader->text;
    const char *row;
    if (text_word(text, "a row for each frame", &row) < 0)
        return -EINVAL;
    for (int x = 0; row[x]; x++) {
        uint8_t colour = reader->keys[(unsigned char)row[x]];
        if (colour == COLOUR_CLEAR && row[x] != CLEAR_KEY)
            return text_fail(text, "no key line above defines '%c', in \"%.40s\"", row[x], row);
        paint_pixel(reader->pixels->frames[frame], x + reader->border, y + reader->border, colour);
    }
    if (strlen(row) != (size_t)reader->width)
        return text_fail(text, "\"%.40s\" is %zu wide, not %d", row, strlen(row), reader->width);
    return 0;
}

/* A line of names, and under it those frames side by side. */
static int read_frames(struct reader *reader)
{
    struct text *text = &reader->text;
    struct pixels *pixels = reader->pixels;
    int first = pixels->count;
    if (!reader->width)
        return text_fail(text, "a size line must come before the frames");
    do {
        int result = add_frame(reader);
        if (result < 0)
            return result;
    } while (text_more(text));

    for (int y = 0; y < reader->height; y++) {
        if (text_end_line(text) < 0)
            return -EINVAL;
        if (!text_next_line(text))
            return text_fail(text, "the file ends after %d of %d rows", y, reader->height);
        for (int frame = first; frame < pixels->count; frame++)
            if (read_row(reader, frame, y) < 0)
                return -EINVAL;
    }
    for (int frame = first; reader->border && frame < pixels->count; frame++)
        paint_outline(pixels->frames[frame], COLOUR_INK);
    return 0;
}

static int read_file(struct reader *reader)
{
    static const char *const statements[] = {"size", "key", "frames", NULL};
    static int (*const read[])(struct reader *) = {read_size, read_key, read_frames};
    struct text *text = &reader->text;
    while (text_next_line(text)) {
        int statement = text_choice(text, "a statement", statements);
        int result = statement < 0 ? statement : read[statement](reader);
        if (result < 0)
            return result;
        if (text_end_line(text) < 0)
            return -EINVAL;
    }
    return reader->pixels->count ? 0 : text_fail(text, "the file has no frames");
}

int pixels_parse(const struct job *job, const char *name, char *contents, struct pixels *pixels,
                 struct gyre_error *error)
{
    struct reader reader = {.text = text_open(name, contents, error), .job = job, .pixels = pixels};
    *pixels = (struct pixels){0};
    int result = read_file(&reader);
    if (result < 0)
        pixels_release(pixels);
    return result;
}

int pixels_load(const struct job *job, const char *path, struct pixels *pixels,
                struct gyre_error *error)
{
    char *contents;
    int result = job_read(path, &contents, error);
    if (result < 0)
        return result;
    result = pixels_parse(job, path, contents, pixels, error);
    free(contents);
    return result;
}

void pixels_release(struct pixels *pixels)
{
    while (pixels->count > 0)
        gyre_image_destroy(pixels->frames[--pixels->count]);
}

static void copy_frame(const void *subject, int index, struct gyre_image *tile)
{
    const struct pixels *pixels = subject;
    paint_sprite(tile, pixels->frames[index], tile->width / 2, tile->height / 2);
}

int bake_pixels(const struct job *job, struct gyre_error *error)
{
    struct pixels pixels;
    int result = pixels_load(job, job->inputs[0], &pixels, error);
    if (result < 0)
        return result;
    struct tiles tiles = {pixels.frames[0]->width, pixels.frames[0]->height, pixels.count,
                          copy_frame, &pixels};
    result = job_save_tiles(job, &tiles, error);
    pixels_release(&pixels);
    return result;
}
