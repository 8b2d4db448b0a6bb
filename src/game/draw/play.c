#include "game/draw/play.h"

#include "game/draw/layers.h"
#include "game/draw/views.h"
#include "game/game.h"

#include <errno.h>
#include <stdlib.h>

static const struct act_view *const views[GAME_PHASES] = {
    [GAME_FLIGHT] = &flight_view, [GAME_BOSS] = &boss_view,       [GAME_RAID] = &raid_view,
    [GAME_STORM] = &storm_view,   [GAME_GALLERY] = &gallery_view, [GAME_TALLY] = &tally_view,
    [GAME_ENDING] = &ending_view,
};

struct playfield {
    struct art *art;
    struct ground *ground;
    void *backdrops[STAGE_COUNT][GAME_PHASES];
};

static int load_backdrops(const struct assets *assets, const struct stage *stage,
                          void *backdrops[GAME_PHASES], struct gyre_error *error)
{
    int result = 0;
    for (int phase = 0; phase < GAME_PHASES && result == 0; phase++)
        if (views[phase]->load && game_stage_has(stage, phase))
            result = views[phase]->load(assets, stage, &backdrops[phase], error);
    return result;
}

int playfield_load(const struct assets *assets, const struct campaign *campaign,
                   struct playfield **playfield, struct gyre_error *error)
{
    struct playfield *loaded = calloc(1, sizeof *loaded);
    if (!loaded)
        return gyre_fail(error, -ENOMEM, "no memory for the art");
    int result = art_load(assets, &loaded->art, error);
    if (result == 0)
        result = ground_load(assets, &loaded->ground, error);
    for (int i = 0; i < STAGE_COUNT && result == 0; i++)
        result = load_backdrops(assets, &campaign->stages[i], loaded->backdrops[i], error);
    if (result < 0) {
        playfield_destroy(loaded);
        return result;
    }
    *playfield = loaded;
    return 0;
}

void playfield_destroy(struct playfield *playfield)
{
    if (!playfield)
        return;
    for (int i = 0; i < STAGE_COUNT; i++)
        for (int phase = 0; phase < GAME_PHASES; phase++)
            if (playfield->backdrops[i][phase])
                views[phase]->destroy(playfield->backdrops[i][phase]);
    ground_destroy(playfield->ground);
    art_destroy(playfield->art);
    free(playfield);
}

const struct art *playfield_art(const struct playfield *playfield)
{
    return playfield->art;
}

struct scene playfield_scene(const struct playfield *playfield, struct gyre_canvas *canvas,
                             const struct game *game, const struct stage *stage)
{
    const void *backdrop = playfield->backdrops[gyre_max(stage->number - 1, 0)][game->phase];
    return (struct scene){.canvas = canvas,
                          .art = playfield->art,
                          .game = game,
                          .stage = stage,
                          .ground = playfield->ground,
                          .backdrop = backdrop};
}

void draw_play(const struct scene *scene)
{
    struct labels labels = {0};
    struct scene labelled = *scene;
    labelled.labels = &labels;
    views[scene->game->phase]->draw(&labelled);
    draw_curtain(scene);
}
