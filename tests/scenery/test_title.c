#include "bake/title/title.h"
#include "cabinet/state.h"
#include "cabinet/title_screen.h"
#include "scenery/fixtures.h"

#include <errno.h>
#include <stdlib.h>

static struct gyre_error error;

static struct gyre_canvas *draw_title(struct canvas_size size, int age, struct credits credits)
{
    static struct title_screen *title;
    static struct lettering *lettering;
    static struct cabinet cabinet;
    if (!title) {
        require(title_screen_load(harness_assets(), &title, &error) == 0, "%s", error.message);
        require(lettering_load(harness_assets(), &lettering, &error) == 0, "%s", error.message);
    }
    struct gyre_canvas *canvas = blank_canvas(size);
    cabinet.state.age = age;
    cabinet.state.credits = credits;
    title_screen_draw(canvas, title, lettering, &cabinet);
    return canvas;
}

/* Destroys both. */
static int differences(struct gyre_canvas *one, struct gyre_canvas *other)
{
    int count = 0;
    for (int y = 0; y < gyre_canvas_height(one); y++)
        for (int x = 0; x < gyre_canvas_width(one); x++)
            count += gyre_canvas_row(one, y)[x] != gyre_canvas_row(other, y)[x];
    gyre_canvas_destroy(one);
    gyre_canvas_destroy(other);
    return count;
}

LOOP_TEST(the_title_covers_the_canvas_however_long_it_has_run, CANVAS_SHAPES)
{
    static const int ages[] = {0, 17, 139, 140, SECONDS(3600), INT32_MAX};
    struct canvas_size size = canvas_sizes[_i];
    for (int i = 0; i < LENGTH(ages); i++)
        ck_assert_int_eq(
            differences(draw_title(size, ages[i], (struct credits){0}), blank_canvas(size)),
            size.width * size.height);
}

LOOP_TEST(the_title_moves_but_does_not_flash, CANVAS_SHAPES)
{
    struct canvas_size size = canvas_sizes[_i];
    struct credits none = {0};
    for (int age = 0; age < 21; age++) {
        int changed = differences(draw_title(size, age, none), draw_title(size, age + 1, none));
        ck_assert_int_gt(changed, 0);
        ck_assert_int_lt(changed, size.width * size.height / 6);
    }
}

LOOP_TEST(the_prompt_blinks_and_follows_the_credits, CANVAS_SHAPES)
{
    enum { LIT = 10, DARK = 50 };
    struct canvas_size size = canvas_sizes[_i];
    struct credits none = {0}, part = {.coins = 1}, paid = {.count = 1},
                   free_play = {.free_play = 1};
    struct credits just_paid = {.count = 1, .flash = 1};
    ck_assert_int_gt(differences(draw_title(size, LIT, none), draw_title(size, LIT, paid)), 0);
    ck_assert_int_eq(differences(draw_title(size, LIT, none), draw_title(size, LIT, part)), 0);
    ck_assert_int_eq(differences(draw_title(size, LIT, paid), draw_title(size, LIT, free_play)), 0);
    ck_assert_int_eq(differences(draw_title(size, DARK, none), draw_title(size, DARK, paid)), 0);
    ck_assert_int_gt(differences(draw_title(size, DARK, paid), draw_title(size, DARK, just_paid)),
                     0);
}

static int bake_letters(const char *text, const char *unit)
{
    char *inputs[] = {strdup(harness_write("logo.txt", text, strlen(text))), strdup(unit)};
    struct job job = {.inputs = inputs, .input_count = 2, .output = harness_scratch("logo.png")};
    int result = bake_logo(&job, &error);
    free(inputs[0]);
    free(inputs[1]);
    return result;
}

TEST(a_letter_is_filled_in_its_tone_and_nowhere_cropped)
{
    struct gyre_image *logo;
    ck_assert_int_eq(bake_letters("cool 12  0 0  12 0  12 12  0 12", "6"), 0);
    ck_assert_int_eq(gyre_image_load(harness_scratch("logo.png"), &logo, &error), 0);
    ck_assert_int_eq(colour_ramp(logo->pixels[logo->height / 4 * logo->width + logo->width / 2]),
                     RAMP_CYAN);
    for (int y = 0; y < logo->height; y++)
        for (int x = 0; x < logo->width; x++)
            if (x == 0 || y == 0 || x == logo->width - 1 || y == logo->height - 1)
                require(logo->pixels[y * logo->width + x] == COLOUR_CLEAR, "cropped at %d, %d", x,
                        y);
    gyre_image_destroy(logo);
}

static const struct {
    const char *first, *piece;
    int times;
    const char *unit, *message;
} faults[] = {
    {"# Nothing yet", "", 0, "4", "logo.txt:1: the logo has no letters"},
    {"\nhot 5", "", 0, "4", "logo.txt:2: expected a tone (cool or warm)"},
    {"warm 5", " 1 1", 2, "4", "logo.txt:1: expected a corner's x, but the line ends"},
    {"warm 5", " 1 13", 3, "4", "logo.txt:1: expected a corner's y (a number from 0 to 12)"},
    {"warm 5", " 1 1", 33, "4", "logo.txt:1: too many corners; the limit is 32"},
    {"", "warm 5 0 0 1 0 0 1\n", 13, "4", "logo.txt:13: too many letters; the limit is 12"},
    {"warm 5", " 1 1", 3, "7", "expected pixels to a unit"},
};

LOOP_TEST(a_bad_logo_is_refused, LENGTH(faults))
{
    char *text = repeated(faults[_i].first, faults[_i].piece, faults[_i].times);
    ck_assert_int_eq(bake_letters(text, faults[_i].unit), -EINVAL);
    assert_contains(error.message, faults[_i].message);
    free(text);
}
