/* The battleship's hull: under way, ablaze, and going down. */
#include "game/draw/boss/layers.h"

#include "support/array.h"
#include "support/sheets.h"

#include <gyre/object.h>

#include <errno.h>
#include <stdlib.h>

#define HULL_FILE "sprites/battleship-hull.png"
#define SINKING_FILE "sprites/battleship-sinking.png"

enum { DECK_RISE = GYRE_FIX(4), DECK_HEIGHT = 11 };

struct hull {
    struct gyre_picture *poses[HULL_POSES];
    struct gyre_sheet *sinking;
};

static int load_poses(const struct assets *assets, struct hull *hull, struct gyre_error *error)
{
    struct gyre_image *image;
    int result = assets->image(assets, HULL_FILE, &image, error);
    if (result < 0)
        return result;
    for (int i = 0; i < HULL_POSES && result == 0; i++)
        result =
            gyre_picture_create(image, gyre_image_slice(image, i, HULL_POSES), &hull->poses[i]);
    gyre_image_destroy(image);
    return result < 0 ? gyre_fail(error, result, HULL_FILE ": cannot cut %d poses", HULL_POSES) : 0;
}

int ship_load(const struct assets *assets, const struct stage *stage, void **backdrop,
              struct gyre_error *error)
{
    (void)stage;
    struct hull *hull = calloc(1, sizeof *hull);
    if (!hull)
        return gyre_fail(error, -ENOMEM, "no memory for the battleship");
    int result = load_poses(assets, hull, error);
    if (result == 0)
        result = sheet_load(assets, SINKING_FILE, SINKING_FRAMES, &hull->sinking, error);
    if (result < 0) {
        ship_destroy(hull);
        return result;
    }
    *backdrop = hull;
    return 0;
}

void ship_destroy(void *backdrop)
{
    struct hull *hull = backdrop;
    if (!hull)
        return;
    for (int i = 0; i < HULL_POSES; i++)
        gyre_picture_destroy(hull->poses[i]);
    gyre_sheet_destroy(hull->sinking);
    free(hull);
}

/* Ten degrees would move the bow 23 pixels at a jump. So in a turn the nearest pose is turned the
 * rest of the way, about its deck; on a straight course it is drawn as it was baked. */
static void draw_afloat(const struct scene *scene, const struct hull *hull)
{
    const struct game *game = scene->game;
    gyre_fix turned = game->boss.heading - GYRE_FIX(BOSS_HEADING);
    int pose = gyre_angle_heading(turned, HULL_POSES);
    struct gyre_object object = gyre_object_of(hull->poses[pose]);
    object.box.origin.y = -DECK_RISE;
    object.box.position = gyre_vec_add(game->boss.at, game->shake);
    object.box.position.y -= DECK_RISE;
    object.box.angle = gyre_angle_between(pose * (GYRE_FULL_TURN / HULL_POSES), turned);
    gyre_draw_object(scene->canvas, &object);
}

/* The sea boils up where each half goes in, and the two patches spread and fade. */
static void draw_boil(const struct scene *scene, int age)
{
    enum { PATCHES = 36, PATCH_TICKS = 60, LAST = BOSS_SINKING_TICKS + 50, FURTHEST = 92 };
    const struct boss *boss = &scene->game->boss;
    for (int i = 0; i < 2 * PATCHES; i++) {
        int since = (age + i * PATCH_TICKS / (2 * PATCHES)) % PATCH_TICKS, born = age - since;
        if (born < 0 || born > LAST)
            continue;
        struct gyre_random random = {(uint32_t)(born * 2 * PATCHES + i)};
        int sunk = gyre_min(born, BOSS_SINKING_TICKS) * 100 / BOSS_SINKING_TICKS;
        gyre_fix along = gyre_from_int(4 + FURTHEST * sunk * sunk / 10000);
        struct gyre_vec centre = gyre_ahead(boss->at, boss->heading, i % 2 ? along : -along);
        gyre_fix way = gyre_random_between(&random, 0, GYRE_FULL_TURN);
        gyre_fix out = gyre_random_between(&random, GYRE_FIX(34) - sunk * GYRE_FIX(0.32),
                                           GYRE_FIX(42) - sunk * GYRE_FIX(0.22));
        put_foam(scene, gyre_ahead(centre, way, out + 20 * ease_out(since, PATCH_TICKS)),
                 gyre_from_int(since) / PATCH_TICKS, random.state);
    }
}

void draw_ship_hull(const struct scene *scene)
{
    const struct boss *boss = &scene->game->boss;
    const struct hull *hull = scene->backdrop;
    if (boss->scene != BOSS_SINKING) {
        draw_afloat(scene, hull);
        return;
    }
    bool showing = boss->age < BOSS_SINKING_TICKS;
    draw_boil(scene, boss->age);
    if (showing)
        put_sprite(scene,
                   gyre_sheet_tile(hull->sinking, boss->age * SINKING_FRAMES / BOSS_SINKING_TICKS),
                   boss->at);
}

/* Oil burns on the water where it broke, and dies down. */
static void draw_burning_oil(const struct scene *scene, int age)
{
    enum { FIRES = 7, GAP = 11, SHORTEST = 110, LONGER = 22, SMOKE_GAP = 7 };
    const struct boss *boss = &scene->game->boss;
    put_plume(scene, PLUME_BLACK, boss->at, age, SMOKE_GAP);
    for (int i = 0; i < FIRES; i++) {
        int from_middle = i - FIRES / 2, left = SHORTEST + (FIRES - 2 * abs(from_middle)) * LONGER;
        struct gyre_vec place = {gyre_from_int(i % 2 ? 6 : -6), gyre_from_int(from_middle * GAP)};
        if (age < left || !from_middle)
            put_fire(scene, age < left - SHORTEST / 2, boss_point(boss, place, 0), age + 7 * i);
    }
}

/* In its last phase fires break out along the deck, one after another. */
void draw_ship_fires(const struct scene *scene)
{
    enum { SPREAD_TICKS = 16 };
    static const struct {
        int forward, right;
        bool large;
    } fires[] = {{-62, -20, true}, {62, 20, true},   {-96, 16, false}, {102, -6, false},
                 {32, -22, false}, {-58, 24, false}, {34, 24, false},  {-128, -12, false}};
    const struct boss *boss = &scene->game->boss;
    if (boss->scene == BOSS_SINKING) {
        draw_burning_oil(scene, boss->age);
        return;
    }
    if (!boss->phase || boss->phase + 1 < scene->stage->boss.phase_count)
        return;
    for (int i = 0; i < LENGTH(fires) && i * SPREAD_TICKS < boss->phase_age; i++) {
        struct gyre_vec place = {gyre_from_int(fires[i].forward), gyre_from_int(fires[i].right)};
        struct gyre_vec at = boss_point(boss, place, DECK_HEIGHT);
        put_sprite(scene, tile(scene, SHEET_BOSS_CRATER, 0), at);
        put_fire(scene, fires[i].large && boss->phase_age > (i + 2) * SPREAD_TICKS, at,
                 scene->game->clock + 7 * i);
    }
}
