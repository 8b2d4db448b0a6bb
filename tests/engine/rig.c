#include "engine/rig.h"

#include "harness/harness.h"

#include <gyre/simd.h>

void rig_use_kernels(int index)
{
    struct gyre_error error;
    while (!gyre_simd_available(index))
        index--;
    ck_assert_int_eq(gyre_simd_select(gyre_simd_available(index), &error), 0);
    ck_assert_ptr_null(gyre_simd_available(MAX_KERNEL_SETS));
}

static struct gyre_palette *palettes[RIG_PALETTES];

/* A palette takes a while to work out, so this is done once, before Check forks each test. */
__attribute__((constructor)) static void make_palettes(void)
{
    static const int ramps[] = {
        [ALL_RAMPS] = GYRE_COLOURS / GYRE_SHADES, [HALF_LOOSE] = RIG_RAMPS, [ALL_LOOSE] = 0};
    uint32_t rgb[GYRE_COLOURS];
    for (int i = 0; i < GYRE_COLOURS; i++)
        rgb[i] = gyre_scramble(i + 1) >> 8;
    for (int i = 0; i < RIG_PALETTES; i++)
        gyre_palette_create(rgb, GYRE_COLOURS, ramps[i], &palettes[i]);
}

struct rig rig_create(int width, int height, enum rig_colours colours, uint32_t seed)
{
    struct rig rig = {.random = {seed}, .palette = palettes[colours]};
    require(gyre_canvas_create(width, height, rig.palette, &rig.canvas) == 0, "canvas");
    require(gyre_image_create(width, height, &rig.reference) == 0, "reference");
    rig_scramble(&rig);
    return rig;
}

void rig_destroy(struct rig *rig)
{
    gyre_image_destroy(rig->reference);
    gyre_canvas_destroy(rig->canvas);
}

void rig_scramble(struct rig *rig)
{
    for (int y = 0; y < rig->reference->height; y++) {
        /* Some rows have no loose colour, since kernels treat those differently. */
        int highest = y % 2 ? GYRE_COLOURS - 1 : RIG_RAMPS * GYRE_SHADES - 1;
        for (int x = 0; x < rig->reference->width; x++) {
            uint8_t colour = gyre_random_between(&rig->random, 0, highest);
            *rig_pixel(rig, x, y) = colour;
            gyre_draw_pixel(rig->canvas, x, y, colour);
        }
    }
}

uint8_t *rig_pixel(const struct rig *rig, int x, int y)
{
    struct gyre_image *image = rig->reference;
    if (x < 0 || y < 0 || x >= image->width || y >= image->height)
        return NULL;
    return &image->pixels[y * image->width + x];
}

bool rig_matches(const struct rig *rig)
{
    const struct gyre_image *image = rig->reference;
    for (int y = 0; y < image->height; y++)
        if (memcmp(gyre_canvas_row(rig->canvas, y), &image->pixels[y * image->width],
                   image->width) != 0)
            return false;
    return true;
}

struct gyre_image *noise_image(struct gyre_random *random, int width, int height,
                               int opaque_percent, int highest)
{
    struct gyre_image *image;
    require(gyre_image_create(width, height, &image) == 0, "image");
    for (int i = 0; i < width * height; i++)
        if (gyre_random_between(random, 1, 100) <= opaque_percent)
            image->pixels[i] = gyre_random_between(random, 1, highest);
    return image;
}
