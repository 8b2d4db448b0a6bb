#include "bake/commands.h"

#include "bake/paint.h"
#include "bake/pixels.h"
#include "support/glyphs.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

struct font {
    const struct gyre_image *glyphs[GLYPH_COUNT]; /* NULL for the space */
    int scale;
    enum ramp ramp;
};

static bool inked(const struct gyre_image *glyph, int x, int y)
{
    return paint_peek(glyph, x, y) != COLOUR_CLEAR;
}

/* Larger letters are the small ones enlarged, with their stair-steps filled in, and slanted. */
static bool inked_at_scale(const struct gyre_image *glyph, int scale, int x, int y)
{
    x -= glyph_slant(scale, y);
    if (x < 0)
        return false;
    /* From the middle of the small pixel, in halves of a large one. */
    int i = x / scale, j = y / scale, u = x % scale * 2 + 1 - scale, v = y % scale * 2 + 1 - scale;
    int across = u > 0 ? i + 1 : i - 1, down = v > 0 ? j + 1 : j - 1;
    bool in_corner = u && v && abs(u) + abs(v) >= scale;
    return inked(glyph, i, j) || (in_corner && inked(glyph, across, j) && inked(glyph, i, down) &&
                                  !inked(glyph, across, down));
}

/* The outline and, under it, the drop shadow. */
static void paint_surround(struct gyre_image *tile, int x, int y)
{
    for (int j = y - 1; j <= y + 2; j++)
        for (int i = x - 1; i <= x + 1; i++)
            if (paint_peek(tile, i, j) == COLOUR_CLEAR)
                paint_pixel(tile, i, j, COLOUR_INK);
}

static void paint_glyph(const void *subject, int index, struct gyre_image *tile)
{
    static const int small_shades[GLYPH_SIDE] = {7, 7, 6, 6, 4, 5, 5};
    static const int big_shades[2 * GLYPH_SIDE] = {7, 7, 7, 6, 6, 6, 5, 3, 4, 4, 4, 5, 5, 6};
    const struct font *font = subject;
    const struct gyre_image *glyph = font->glyphs[index];
    /* Steel's middle shades would make white text grey. */
    int lift = font->ramp == RAMP_STEEL;
    for (int y = 0; glyph && y < GLYPH_SIDE * font->scale; y++)
        for (int x = 0; x < tile->width; x++) {
            if (!inked_at_scale(glyph, font->scale, x, y))
                continue;
            int shade =
                lift + (font->scale > 1 ? big_shades[2 * y / font->scale] : small_shades[y]);
            paint_surround(tile, x + 1, y + 1);
            paint_pixel(tile, x + 1, y + 1, colour_of(font->ramp, shade));
        }
}

static int sort_glyphs(const char *path, const struct pixels *pixels, struct font *font,
                       struct gyre_error *error)
{
    if (pixels->frames[0]->width != GLYPH_SIDE || pixels->frames[0]->height != GLYPH_SIDE)
        return gyre_fail(error, -EINVAL, "%s: a font's size is %d %d, with no outline", path,
                         GLYPH_SIDE, GLYPH_SIDE);
    for (int i = 0; i < pixels->count; i++) {
        const char *name = strcmp(pixels->names[i], "hash") == 0 ? "#" : pixels->names[i];
        int index = name[0] - FIRST_GLYPH;
        if (name[1] || index < 0 || index >= GLYPH_COUNT)
            return gyre_fail(error, -EINVAL, "%s: frame \"%s\" is not a character from ! to _",
                             path, name);
        if (font->glyphs[index])
            return gyre_fail(error, -EINVAL, "%s: '%s' is drawn twice", path, name);
        font->glyphs[index] = pixels->frames[i];
    }
    for (int i = 1; i < GLYPH_COUNT; i++)
        if (!font->glyphs[i])
            return gyre_fail(error, -EINVAL, "%s: '%c' is missing", path, FIRST_GLYPH + i);
    return 0;
}

int bake_font(const struct job *job, struct gyre_error *error)
{
    static const char *const sizes[] = {"small", "big", "huge", NULL};
    struct pixels pixels;
    int size = parse_choice(job->inputs[1], "a size", sizes, error);
    int result = size < 0 ? size : pixels_load(job, job->inputs[0], &pixels, error);
    if (result < 0)
        return result;
    struct font font = {.scale = size + 1, .ramp = job->livery};
    struct tiles tiles = {glyph_tile_width(font.scale), glyph_tile_height(font.scale), GLYPH_COUNT,
                          paint_glyph, &font};
    result = sort_glyphs(job->inputs[0], &pixels, &font, error);
    if (result == 0)
        result = job_save_tiles(job, &tiles, error);
    pixels_release(&pixels);
    return result;
}
