#include "bake/commands.h"

#include "bake/paint.h"
#include "bake/pixels.h"
#include "support/glyphs.h"
#include "support/text.h"

#include <string.h>

struct font {
    const struct gyre_image *glyphs[GLYPH_COUNT]; /* NULL for the space */
    bool big;
    enum ramp ramp;
};

static bool inked(const struct gyre_image *glyph, int x, int y)
{
    return paint_peek(glyph, x, y) != COLOUR_CLEAR;
}

/* Big letters are the small ones doubled, with their stair-steps filled in, and slanted. */
static bool inked_big(const struct gyre_image *glyph, int x, int y)
{
    x -= (2 * GLYPH_SIDE - 1 - y) / 4;
    if (x < 0)
        return false;
    int i = x / 2, j = y / 2, across = x % 2 ? i + 1 : i - 1, down = y % 2 ? j + 1 : j - 1;
    return inked(glyph, i, j) ||
           (inked(glyph, across, j) && inked(glyph, i, down) && !inked(glyph, across, down));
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
    for (int y = 0; glyph && y < GLYPH_SIDE << font->big; y++)
        for (int x = 0; x < tile->width; x++) {
            if (!(font->big ? inked_big(glyph, x, y) : inked(glyph, x, y)))
                continue;
            int shade = (font->big ? big_shades : small_shades)[y] + lift;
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
    static const char *const sizes[] = {"small", "big", NULL};
    struct pixels pixels;
    int size = parse_choice(job->inputs[1], "a size", sizes, error);
    int result = size < 0 ? size : pixels_load(job, job->inputs[0], &pixels, error);
    if (result < 0)
        return result;
    struct font font = {.big = size, .ramp = job->livery};
    struct tiles tiles = {glyph_tile_width(font.big), glyph_tile_height(font.big), GLYPH_COUNT,
                          paint_glyph, &font};
    result = sort_glyphs(job->inputs[0], &pixels, &font, error);
    if (result == 0)
        result = job_save_tiles(job, &tiles, error);
    pixels_release(&pixels);
    return result;
}
