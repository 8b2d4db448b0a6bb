#include "bake/fixtures.h"

#include "bake/noise.h"
#include "support/array.h"

#define SHADES " 000000 111111 222222 333333 444444 555555 666666"

static const struct mistake mistakes[] = {
    {"mauve" SHADES " 777777", "c.txt:1: expected a ramp (steel, sea"},
    {"sea" SHADES, "c.txt:1: expected a colour (each ramp has 8), but the line ends"},
    {"sea" SHADES " 77777", "c.txt:1: expected a colour as RRGGBB, not \"77777\""},
    {"sea" SHADES " 0x7777", "c.txt:1: expected a colour as RRGGBB"},
    {"sea" SHADES " 777777 888888", "c.txt:1: expected the line to end"},
    {"sea" SHADES " 777777\nSea", "c.txt:2: the sea ramp is given twice"},
    {"steel" SHADES " FFffFF", "c.txt:1: the palette ends without its sea ramp"},
};

LOOP_TEST(a_mistake_in_a_palette_is_named_by_file_line_and_cause, LENGTH(mistakes))
{
    struct job job = {0};
    struct gyre_error error;
    int result = job_parse_palette(&job, "c.txt", writable(mistakes[_i].source), &error);
    assert_refused(&mistakes[_i], result, &error);
}

static int brightness(uint32_t rgb)
{
    return (int)(3 * (rgb >> 16) + 6 * (rgb >> 8 & 255) + (rgb & 255));
}

/* Shadow and glow rely on it. */
TEST(every_ramp_runs_from_dark_to_light)
{
    struct job job = plain_job();
    ck_assert_uint_eq(job.colours[COLOUR_WHITE], 0xffffff);
    for (int colour = 0; colour < COLOUR_COUNT; colour++)
        require(colour_shade(colour) == 0 ||
                    brightness(job.colours[colour]) > brightness(job.colours[colour - 1]),
                "colour %d is no lighter than the one before", colour);
}

TEST(shading_never_makes_a_hole)
{
    struct job job = plain_job();
    struct gyre_image *image;
    struct gyre_error error;
    ck_assert_int_eq(job_image(&job, 1, 1, &image, &error), 0);
    for (int under = 1; under < COLOUR_COUNT; under++) {
        image->pixels[0] = under;
        paint_shift(image, 0, 0, -7);
        require(image->pixels[0] != COLOUR_CLEAR, "shading %d made a hole", under);
    }
    gyre_image_destroy(image);
}

TEST(noise_is_bounded_and_has_no_seams)
{
    float low = 0, high = 0;
    for (int i = -2000; i < 2000; i++) {
        float here = noise_smooth(i / 100.0f, i / 370.0f, 5);
        float next = noise_smooth((i + 1) / 100.0f, (i + 1) / 370.0f, 5);
        require(fabsf(next - here) < 0.03f, "a step at %d", i);
        low = lesser(low, here);
        high = greater(high, here);
    }
    ck_assert(low >= -0.5f && low < -0.25f && high > 0.25f && high <= 0.5f);
}
