#include "game/draw/readouts.h"
#include "game/draw/storm/layers.h"
#include "game/draw/views.h"
#include "game/player.h"

#include <errno.h>
#include <stdio.h>

static void draw_searchlights(const struct scene *scene)
{
    enum { LAMP = 20 };
    for (int seat = 0; seat < GYRE_SEATS; seat++) {
        const struct player *craft = &scene->game->players[seat];
        if (player_airborne(craft) && !craft->arrival)
            put_glow(scene, facing(scene, SHEET_BEAM, craft->heading),
                     fixed_to_hull(scene, craft->at, craft->heading, LAMP + BEAM_REACH));
    }
}

static void draw_progress(const struct scene *scene)
{
    const struct storm *storm = &scene->game->storm;
    const struct storm_plan *plan = &scene->stage->storm;
    draw_count(scene, "WAVE", gyre_max(storm->wave, 1), plan->wave_count);
    draw_clock(scene, storm->time_left);
    if (storm->phase == STORM_BRIEFING) {
        draw_briefing(scene, plan->title, "CLEAR THE MINES", storm->age, STORM_BRIEFING_TICKS);
    } else if (storm->phase == STORM_VERDICT && storm->age < STORM_VERDICT_TICKS) {
        char detail[32] = "";
        if (storm->bonus)
            snprintf(detail, sizeof detail, "TIME BONUS %d", storm->bonus);
        draw_verdict(scene, storm->won, storm->won ? "ALL CLEAR!" : "TIME UP", detail, storm->age,
                     STORM_VERDICT_TICKS);
    }
}

static void draw(const struct scene *scene)
{
    struct scene arena = *scene;
    arena.wraps = true;
    draw_storm_sea(scene);
    draw_clouds(&arena);
    draw_lightning_glare(&arena);
    draw_searchlights(&arena);
    draw_arrivals(&arena);
    draw_surface(&arena);
    draw_mine_shadows(&arena);
    draw_rain(scene);
    draw_air(&arena);
    draw_mines(&arena);
    draw_gust(scene);
    draw_glass(&arena);
    draw_bolts(&arena);
    draw_progress(scene);
}

static int load(const struct assets *assets, const struct stage *stage, void **backdrop,
                struct gyre_error *error)
{
    static const char name[] = "sprites/storm-sea.png";
    (void)stage;
    struct gyre_image *image;
    struct gyre_background *sea = NULL;
    int result = assets->image(assets, name, &image, error);
    if (result < 0)
        return result;
    if (image->width != SEA_SIDE || image->height != SEA_SIDE * SEA_FRAMES)
        result =
            gyre_fail(error, -EINVAL, "%s: must be %dx%d", name, SEA_SIDE, SEA_SIDE * SEA_FRAMES);
    else if (gyre_background_create(image, &sea) < 0)
        result = gyre_fail(error, -ENOMEM, "%s: out of memory", name);
    gyre_image_destroy(image);
    *backdrop = sea;
    return result;
}

static void destroy(void *backdrop)
{
    gyre_background_destroy(backdrop);
}

const struct act_view storm_view = {.draw = draw, .load = load, .destroy = destroy};
