#include "bake/terrain/plants.h"
#include "bake/terrain/terrain.h"
#include "scenery/fixtures.h"

#include <stdlib.h>

static struct map map;
static struct props props;

/* Also fills `props`, by way of the list's text. */
static struct gyre_image *bake(const char *text)
{
    struct gyre_error error;
    struct survey *survey;
    struct gyre_image *image;
    char *list;
    size_t length;
    require(parse_map(text, &map, &error) == 0, "%s", error.message);
    ck_assert_int_eq(survey_create(&map, &survey), 0);
    ck_assert_int_eq(gyre_image_create(map.size, map.size, &image), 0);
    terrain_paint(survey, image);
    FILE *stream = open_memstream(&list, &length);
    terrain_list_props(survey, stream);
    ck_assert_int_eq(fclose(stream), 0);
    require(parse_props(list, &props, &error) == 0, "%s", error.message);
    free(list);
    survey_destroy(survey);
    return image;
}

static struct pixel around(int middle, int degrees, int distance)
{
    struct gyre_vec out = gyre_vec_polar(gyre_from_int(degrees), gyre_from_int(distance));
    return (struct pixel){middle + gyre_round(out.x), middle + gyre_round(out.y)};
}

TEST(an_island_has_its_bands_in_order_on_every_side)
{
    static const enum ramp bands[] = {RAMP_GRASS, RAMP_SAND, RAMP_STEEL, RAMP_LAGOON, RAMP_SEA};
    struct gyre_image *image = bake("size 512\nland oval 256 256 90 90");
    for (int degrees = 0; degrees < 360; degrees += 15) {
        int met = 0;
        for (int distance = 0; distance < 200 && met < LENGTH(bands); distance++) {
            struct pixel at = around(256, degrees, distance);
            met += colour_ramp(pixel_at(image, at.x, at.y)) == bands[met];
        }
        struct pixel inland = around(256, degrees, 45), offshore = around(256, degrees, 200);
        require(met == LENGTH(bands), "only %d bands at %d degrees", met, degrees);
        ck_assert_int_eq(ramp_near(image, inland.x, inland.y), RAMP_GRASS);
        ck_assert_int_eq(ramp_near(image, offshore.x, offshore.y), RAMP_SEA);
    }
    gyre_image_destroy(image);
}

#define SEA "size 256\n"
#define ISLAND SEA "land oval 128 128 110 110\n"

static const struct {
    const char *text;
    enum ramp middle;
} grounds[] = {
    {SEA, RAMP_SEA},
    {SEA "reef oval 128 128 90 90", RAMP_LAGOON},
    {SEA "reef oval 128 128 90 90\ndeep oval 128 128 40 40", RAMP_SEA},
    {SEA "road 100 128 160 128", RAMP_SAND},
    {SEA "clearing oval 128 128 40 40", RAMP_GRASS},
    {SEA "mesa oval 128 128 50 50", RAMP_GRASS},
    {ISLAND "sand oval 128 128 30 30", RAMP_SAND},
    {ISLAND "sand oval 128 128 30 30\nbasalt oval 128 128 60 60", RAMP_STONE},
    {ISLAND "trail path 5 100 128 160 128", RAMP_SAND},
    {ISLAND "water oval 128 128 12 12", RAMP_LAGOON},
    {ISLAND "mesa oval 128 128 60 60\nwater oval 128 128 12 12", RAMP_LAGOON},
    {ISLAND "runway 128 100 40 10 90", RAMP_STONE},
    {ISLAND "runway 128 100 40 10 0", RAMP_GRASS},
    {SEA "land path 50 128 128 128 128", RAMP_GRASS},
};

LOOP_TEST(the_ground_is_what_the_map_says, LENGTH(grounds))
{
    struct gyre_image *image = bake(grounds[_i].text);
    ck_assert_int_eq(ramp_near(image, 128, 128), grounds[_i].middle);
    gyre_image_destroy(image);
}

TEST(an_island_on_the_edge_comes_round_on_the_other_side)
{
    struct gyre_image *image = bake(SEA "land oval 0 0 70 70");
    ck_assert_int_eq(ramp_near(image, 240, 240), RAMP_GRASS);
    gyre_image_destroy(image);
}

static int differences_between_columns(const struct gyre_image *image, int x)
{
    int count = 0;
    for (int y = 0; y < image->height; y++)
        count += pixel_at(image, x - 1, y) != pixel_at(image, x, y);
    return count;
}

TEST(the_sea_has_no_seam_where_it_repeats)
{
    struct gyre_image *image = bake("size 512");
    int elsewhere = 0;
    for (int x = 100; x < 400; x++)
        elsewhere = gyre_max(elsewhere, differences_between_columns(image, x));
    ck_assert_int_le(differences_between_columns(image, 0), elsewhere * 5 / 4);
    gyre_image_destroy(image);
}

static int face_width(const struct gyre_image *image, int degrees)
{
    int width = 0;
    for (int distance = 20; distance < 72; distance++) {
        struct pixel at = around(128, degrees, distance);
        width += colour_ramp(pixel_at(image, at.x, at.y)) == RAMP_SAND;
    }
    return width;
}

LOOP_TEST(a_cliff_shows_on_every_side_and_most_toward_the_view, 4)
{
    char text[128];
    int heading = _i * 90;
    snprintf(text, sizeof text, ISLAND "mesa oval 128 128 55 55\nview 128 128 %d", heading);
    struct gyre_image *image = bake(text);
    for (int degrees = 0; degrees < 360; degrees += 10)
        require(face_width(image, degrees) >= 2, "no face at %d degrees", degrees);
    ck_assert_int_gt(face_width(image, heading + 180), 2 * face_width(image, heading));
    gyre_image_destroy(image);
}

TEST(plants_grow_in_their_biomes_and_out_of_the_way)
{
    enum { TREE, HUT };
    struct gyre_image *image =
        bake("size 512\nland oval 256 256 230 230\nforest oval 256 256 150 150\n"
             "road 100 256 400 256\nclearing oval 256 330 30 30\n"
             "kind tree 9\nkind hut 20\ngrow heart tree 100\nprop hut 256 180 70");
    ck_assert_int_gt(props.count, 200);
    ck_assert(props.all[1].kind == HUT && props.all[1].y == 180 && props.all[1].heading == 70);
    for (int i = 2; i <= props.count; i++) {
        const struct prop *tree = &props.all[i];
        ck_assert_int_eq(tree->kind, TREE);
        ck_assert_double_lt(hypot(tree->x - 256, tree->y - 256), 155);
        ck_assert_int_ge(abs(tree->y - 256), ROAD_RADIUS + 9);
        ck_assert_double_ge(hypot(tree->x - 256, tree->y - 330), 30 + 8);
        ck_assert_double_ge(hypot(tree->x - 256, tree->y - 180), 20 + 9);
    }
    gyre_image_destroy(image);
}

TEST(nothing_grows_on_a_cliff_or_in_the_sea)
{
    struct gyre_image *image = bake(
        ISLAND
        "mesa oval 128 128 55 55\nforest oval 128 128 200 200\nkind tree 9\ngrow heart tree 100");
    ck_assert_int_gt(props.count, 50);
    for (int i = 1; i <= props.count; i++)
        ck_assert_int_eq(ramp_near(image, props.all[i].x, props.all[i].y), RAMP_GRASS);
    gyre_image_destroy(image);
}

TEST(the_game_has_room_for_whatever_a_map_can_hold)
{
    map.size = MAP_MAX_SIZE;
    ck_assert_int_le(plant_sites(&map) + MAP_MAX_PLACED, MAX_PROPS);
    ck_assert_int_le(MAP_MAX_KINDS, PROP_MAX_KINDS);
    ck_assert_int_le(MAP_MAX_NAME, PROP_MAX_NAME);
    ck_assert_int_le(MAP_MAX_FLOCKS, MAX_FLOCKS);
}
