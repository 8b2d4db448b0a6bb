#include "bake/fixtures.h"

#include "bake/model/model.h"
#include "support/array.h"

#include <gyre/random.h>

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

#define MAT "mat m steel 0 matte\n"
#define SMALL "cell 40\n" MAT "mat gold gold 0 matte\n"

enum { MIDDLE = 20 };

static const struct shot from_above = {.camera = CAMERA_PLAN, .zoom = 1, .livery = RAMP_RED};

static struct rendering render(const char *source, struct shot shot)
{
    struct job job = plain_job();
    struct model *model;
    struct rendering rendering;
    struct gyre_error error;
    ck_assert_msg(model_parse("m.txt", writable(source), &model, &error) == 0, "%s", error.message);
    ck_assert_int_eq(model_render(&job, model, &shot, &rendering, &error), 0);
    model_destroy(model);
    return rendering;
}

/* The box round an image's pixels, counted from its middle. */
static struct gyre_rect extent(const struct gyre_image *image)
{
    int left = image->width, top = image->height, right = 0, bottom = 0;
    FOR_EACH_PIXEL (image, x, y)
        if (paint_peek(image, x, y) != COLOUR_CLEAR) {
            left = gyre_min(left, x);
            top = gyre_min(top, y);
            right = gyre_max(right, x + 1);
            bottom = y + 1;
        }
    return (struct gyre_rect){left - image->width / 2, top - image->height / 2, right - left,
                              bottom - top};
}

static const struct mistake mistakes[] = {
    {"", "m.txt:1: the model has no shapes"},
    {MAT "\nball m 0 0 0 1", "m.txt:3: expected a statement (ell, cap, box"},
    {"ell m 0 0 0 1 1 1", "m.txt:1: no mat line above defines \"m\""},
    {MAT MAT, "m.txt:2: material \"m\" is defined twice"},
    {"mat m mauve 0 matte", "m.txt:1: expected \"livery\" or a ramp"},
    {"mat m red 0 shiny", "m.txt:1: expected a finish"},
    {"mat a-name-that-goes-on-and-on red 0 matte", "m.txt:1: a material's name has at most 23"},
    {"cell 0", "m.txt:1: expected a cell's side (a whole number from 8 to 400)"},
    {"cell 401", "m.txt:1: expected a cell's side"},
    {"cell 64 64", "m.txt:1: expected the line to end"},
    {"scale 0", "m.txt:1: a scale must be at least 0.05"},
    {MAT "ell m 0 0 0 1 1", "m.txt:2: expected a size, but the line ends"},
    {MAT "ell m 0 0 0 1 0 1", "m.txt:2: a size must be at least 0.05"},
    {MAT "hull m 0 0 0 0 1 1", "m.txt:2: a size must be at least 0.05"},
    {MAT "box m 0 0 0 1 -1 1 0", "m.txt:2: expected a size"},
    {MAT "ell m nan 0 0 1 1 1", "m.txt:2: expected an x position"},
    {MAT "ell m 0 inf 0 1 1 1", "m.txt:2: expected a y position"},
    {MAT "ell m 0 0 1e30 1 1 1", "m.txt:2: expected a z position"},
    {MAT "ell m 0 0 0 1,5 1 1", "m.txt:2: expected a size"},
    {MAT "cap m 1 2 3 1 2 3 1 1", "m.txt:2: a capsule's ends must be apart"},
    {MAT "box m 0 0 0 1 1 1 0 taper -2", "m.txt:2: expected a taper"},
    {MAT "ell m 0 0 0 1 1 1 taper 1", "m.txt:2: only box and cyl can taper"},
    {MAT "ell m 0 0 0 1 1 1 blend -1", "m.txt:2: expected a blend's width"},
    {MAT "ell m 0 0 0 1 1 1 ring 0", "m.txt:2: expected a count"},
    {MAT "ell m 0 0 0 1 1 1 twist 3", "m.txt:2: expected an option"},
    {MAT "ell m 0 0 0 1 1 1 cut", "m.txt:2: cut and paint affect the shapes above them"},
    {MAT "ell m 0 0 0 1 1 1 cut paint", "m.txt:2: a shape takes only one of cut and paint"},
    {MAT "ell m 0 0 0 1 1 1 row 400 1 ring 400 mirror", "m.txt:2: a model has at most 400 shapes"},
    {MAT "ell m 0 0 0 1 1 1 ring 400\nell m 0 0 0 1 1 1", "m.txt:3: a model has at most 400"},
};

LOOP_TEST(a_mistake_is_named_by_file_line_and_cause, LENGTH(mistakes))
{
    struct model *model;
    struct gyre_error error;
    int result = model_parse("m.txt", writable(mistakes[_i].source), &model, &error);
    assert_refused(&mistakes[_i], result, &error);
}

TEST(materials_have_a_limit)
{
    char source[1024] = "";
    for (int i = 0; i < 25; i++)
        snprintf(source + strlen(source), sizeof source - strlen(source), "mat m%d red 0 matte\n",
                 i);
    struct mistake mistake = {source, "m.txt:25: a model has at most 24 materials"};
    struct model *model;
    struct gyre_error error;
    assert_refused(&mistake, model_parse("m.txt", writable(source), &model, &error), &error);
}

/* Sizes include a pixel of outline all round. */
static const struct measured {
    const char *shapes;
    struct shot shot;
    struct gyre_rect extent;
} measured[] = {
    {"box m 0 0 0 8 4 2 0", {CAMERA_PLAN, .zoom = 1}, {-9, -5, 18, 10}},
    {"box m 0 0 0 8 4 2 0", {CAMERA_PLAN, .zoom = 2}, {-17, -9, 34, 18}},
    {"scale 0.5\nbox m 0 0 0 8 4 2 0", {CAMERA_PLAN, .zoom = 1}, {-5, -3, 10, 6}},
    {"ell m 2 0 0 8 4 2", {CAMERA_PLAN, .zoom = 1}, {-7, -5, 18, 10}},
    {"cyl m 0 3 0 5 2 0", {CAMERA_PLAN, .zoom = 1}, {-6, -3, 12, 12}},
    {"cap m -4 0 0 8 0 0 2 4", {CAMERA_PLAN, .zoom = 1}, {-7, -5, 20, 10}},
    {"cap m 0 0 0 8 0 0 2 2 yaw 90", {CAMERA_PLAN, .zoom = 1}, {-3, -3, 6, 14}},
    {"box m 0 0 0 8 4 2 0 pitch 90", {CAMERA_PLAN, .zoom = 1}, {-3, -5, 6, 10}},
    {"box m 0 0 0 8 4 2 0 roll 90", {CAMERA_PLAN, .zoom = 1}, {-9, -3, 18, 6}},
    {"box m 0 6 0 2 2 2 0 mirror", {CAMERA_PLAN, .zoom = 1}, {-3, -9, 6, 18}},
    {"box m 0 0 0 1 1 1 0 row 3 5", {CAMERA_PLAN, .zoom = 1}, {-2, -2, 14, 4}},
    {"box m 9 0 0 1 1 1 0 ring 4", {CAMERA_PLAN, .zoom = 1}, {-11, -11, 22, 22}},
    {"box m 0 0 0 8 4 2 0\nbox m 8 0 0 4 9 9 0 cut", {CAMERA_PLAN, .zoom = 1}, {-9, -5, 14, 10}},
    {"box m 0 0 0 8 4 2 0\nbox m 8 0 0 9 9 9 0 paint", {CAMERA_PLAN, .zoom = 1}, {-9, -5, 18, 10}},
    /* Headings go clockwise: at 90 what is ahead lies down the screen. */
    {"box m 10 0 0 2 1 1 0", {CAMERA_PLAN, .heading = 90, .zoom = 1}, {-2, 7, 4, 6}},
    /* Nose down carries a mast forward, and right side down carries it right. */
    {"ell m 0 0 20 2 2 2", {CAMERA_PLAN, .pitch = 30, .zoom = 1}, {7, -3, 6, 6}},
    {"ell m 0 0 20 2 2 2", {CAMERA_PLAN, .roll = 30, .zoom = 1}, {-3, 7, 6, 6}},
    /* In the game, height moves a point up the screen, whichever way the model faces. */
    {"ell m 0 0 20 2 2 2", {CAMERA_GAME, .zoom = 1}, {-3, -10, 6, 6}},
    {"ell m 0 0 20 2 2 2", {CAMERA_GAME, .heading = 130, .zoom = 1}, {-3, -10, 6, 6}},
    {"ell m 0 0 11 2 2 2", {CAMERA_PORTRAIT, .zoom = 1}, {-3, -13, 6, 6}},
};

LOOP_TEST(shapes_come_out_where_they_are_put, LENGTH(measured))
{
    char source[256];
    snprintf(source, sizeof source, SMALL "%s", measured[_i].shapes);
    struct rendering rendering = render(source, measured[_i].shot);
    struct gyre_rect got = extent(rendering.sprite);
    ck_assert_msg(memcmp(&got, &measured[_i].extent, sizeof got) == 0, "%s: {%d, %d, %d, %d}",
                  measured[_i].shapes, got.x, got.y, got.width, got.height);
    rendering_release(&rendering);
}

TEST(paint_recolours_only_the_shapes_above_it)
{
    struct rendering rendering = render(SMALL "box m -8 0 0 4 4 2 0\n"
                                              "box gold 0 0 0 18 18 9 0 paint\n"
                                              "box m 8 0 0 4 4 2 0",
                                        from_above);
    ck_assert_int_eq(colour_ramp(paint_peek(rendering.sprite, MIDDLE - 8, MIDDLE)), RAMP_GOLD);
    ck_assert_int_eq(colour_ramp(paint_peek(rendering.sprite, MIDDLE + 8, MIDDLE)), RAMP_STEEL);
    rendering_release(&rendering);
}

TEST(a_blend_fills_a_narrow_gap)
{
    struct rendering apart = render(SMALL "box m -5 0 0 4 4 4 0\nbox m 5 0 0 4 4 4 0", from_above);
    struct rendering joined =
        render(SMALL "box m -5 0 0 4 4 4 0\nbox m 5 0 0 4 4 4 0 blend 6", from_above);
    ck_assert_int_eq(paint_peek(apart.sprite, MIDDLE, MIDDLE), COLOUR_INK);
    ck_assert_int_eq(colour_ramp(paint_peek(joined.sprite, MIDDLE, MIDDLE)), RAMP_STEEL);
    rendering_release(&apart);
    rendering_release(&joined);
}

LOOP_TEST(the_sun_stays_at_the_upper_left, 4)
{
    struct shot shot = {CAMERA_GAME, .heading = 90.0f * _i, .zoom = 1};
    struct rendering ball = render(SMALL "ell m 0 0 8 8 8 8", shot);
    ck_assert_int_gt(paint_peek(ball.sprite, MIDDLE - 4, MIDDLE - 7),
                     paint_peek(ball.sprite, MIDDLE + 4, MIDDLE + 1) + 1);
    struct gyre_rect shadow = extent(ball.shadow);
    ck_assert_int_gt(2 * shadow.x + shadow.width, 8);
    ck_assert_int_gt(2 * shadow.y + shadow.height, 8);
    rendering_release(&ball);
}

TEST(an_aircraft_casts_its_plan)
{
    struct rendering rendering =
        render(SMALL "aircraft\nbox m 0 0 -9 8 4 2 0\nbox m 0 0 12 2 6 2 0",
               (struct shot){CAMERA_GAME, .zoom = 1});
    struct gyre_rect shadow = extent(rendering.shadow), plan = {-8, -6, 16, 12};
    ck_assert_mem_eq(&shadow, &plan, sizeof plan);
    rendering_release(&rendering);
}

TEST(the_darkest_steel_is_not_a_hole)
{
    struct rendering rendering =
        render("cell 40\nscenery\nmat m steel -7 matte\nbox m 0 0 0 8 8 2 0", from_above);
    ck_assert_int_eq(paint_peek(rendering.sprite, MIDDLE, MIDDLE), COLOUR_INK);
    rendering_release(&rendering);
}

TEST(scenery_is_lined_on_its_shaded_side_only)
{
    struct rendering rendering = render(SMALL "scenery\nbox gold 0 0 0 8 4 2 0", from_above);
    ck_assert_int_eq(paint_peek(rendering.sprite, MIDDLE - 9, MIDDLE), COLOUR_CLEAR);
    ck_assert_int_eq(paint_peek(rendering.sprite, MIDDLE + 8, MIDDLE), COLOUR(RAMP_GOLD, 1));
    ck_assert_int_eq(paint_peek(rendering.sprite, MIDDLE + 9, MIDDLE), COLOUR_CLEAR);
    rendering_release(&rendering);
}

TEST(a_model_as_typed_on_windows_is_the_same_model)
{
    struct rendering clean = render(SMALL "ell gold 2 1 0 8 4 2 mirror", from_above);
    struct rendering typed = render("\xef\xbb\xbf"
                                    "CELL 40\r\n\r\n  Mat Gold GOLD +0.0 Matte # shiny\r\n"
                                    "Ell\tgold 2. 1 -0 8 4 2 MIRROR \r\n",
                                    from_above);
    ck_assert(same_pixels(clean.sprite, typed.sprite));
    rendering_release(&clean);
    rendering_release(&typed);
}

/* The numbers at the ends of their ranges are where a NaN would come from. */
LOOP_TEST(extreme_models_render_in_the_palette, 40)
{
    static const char *const sizes[] = {"0.051", "0.051", "3", "400"};
    static const char *const shapes[] = {"ell m 0 0 0", "hull m 0 0 0", "cyl m 0 0 0",
                                         "box m 0 0 0 2", "cap m 0 0 0 1 0"};
    static const char *const options[] = {"", "blend 32", "blend 0.00002", "cut",
                                          "ring 3 pitch 90"};
    struct gyre_random random = {(uint32_t)_i};
    char source[1024] = "cell 12\nmat m red 0 rough\nell m 0 0 0 3 3 3\n";
    for (int line = 0; line < 3; line++) {
        uint32_t pick = gyre_random_next(&random);
        snprintf(source + strlen(source), sizeof source - strlen(source), "%s %s %s %s %s\n",
                 shapes[pick % 5], sizes[pick >> 8 & 3], sizes[pick >> 10 & 3],
                 sizes[pick >> 12 & 3], options[(pick >> 16) % 5]);
    }
    struct rendering rendering = render(source, (struct shot){CAMERA_GAME, .zoom = 1});
    FOR_EACH_PIXEL (rendering.sprite, x, y) {
        uint8_t colour = paint_peek(rendering.sprite, x, y);
        require(colour == COLOUR_CLEAR || colour == COLOUR_INK || colour_ramp(colour) == RAMP_RED,
                "colour %d from\n%s", colour, source);
    }
    rendering_release(&rendering);
}

/* Those that no stage uses yet as well. */
TEST(every_model_in_assets_parses_and_shows)
{
    struct job job = plain_job();
    glob_t found;
    ck_assert_int_eq(glob("assets/models/*.txt", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        struct model *model;
        struct rendering rendering;
        struct gyre_error error;
        struct shot thumbnail = {CAMERA_GAME, .zoom = 0.4f};
        ck_assert_msg(model_load(found.gl_pathv[i], &model, &error) == 0, "%s", error.message);
        ck_assert_int_eq(model_render(&job, model, &thumbnail, &rendering, &error), 0);
        ck_assert_msg(extent(rendering.sprite).width > 0, "%s is blank", found.gl_pathv[i]);
        rendering_release(&rendering);
        model_destroy(model);
    }
    globfree(&found);
}
