#include "cabinet/screens.h"

#include "cabinet/state.h"
#include "cabinet/title_screen.h"
#include "game/draw/banner.h"
#include "game/draw/hud.h"
#include "game/draw/play.h"
#include "game/draw/scene.h"
#include "workshop/kit.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

enum { TOP_LINE = 6, BOTTOM_LINE = 14, SIDE_MARGIN = 11 };

struct screens {
    struct playfield *playfield;
    struct title_screen *title;
    struct kit *workshop; /* in place of the others */
};

static int load_game(const struct assets *assets, const struct cabinet *cabinet,
                     struct screens *screens, struct gyre_error *error)
{
    int result = playfield_load(assets, &cabinet->campaign, &screens->playfield, error);
    if (result == 0)
        result = title_screen_load(assets, &screens->title, error);
    return result;
}

int screens_load(const struct assets *assets, const struct cabinet *cabinet,
                 struct screens **screens, struct gyre_error *error)
{
    struct screens *loaded = calloc(1, sizeof *loaded);
    if (!loaded)
        return gyre_fail(error, -ENOMEM, "no memory for the screens");
    const struct cabinet_state *state = &cabinet->state;
    int result = state->mode == CABINET_WORKSHOP
                     ? kit_load(assets, state->workshop.scene, &loaded->workshop, error)
                     : load_game(assets, cabinet, loaded, error);
    if (result < 0) {
        screens_destroy(loaded);
        return result;
    }
    *screens = loaded;
    return 0;
}

void screens_destroy(struct screens *screens)
{
    if (!screens)
        return;
    kit_destroy(screens->workshop);
    title_screen_destroy(screens->title);
    playfield_destroy(screens->playfield);
    free(screens);
}

const struct gyre_palette *screens_palette(const struct screens *screens)
{
    return screens->workshop ? kit_palette(screens->workshop)
                             : art_palette(playfield_art(screens->playfield));
}

bool screens_leave_trail(const struct screens *screens)
{
    return screens->workshop && kit_leaves_trail(screens->workshop);
}

static void draw_credits(struct gyre_canvas *canvas, const struct art *art,
                         const struct credits *credits)
{
    char text[48];
    if (credits->free_play)
        snprintf(text, sizeof text, "FREE PLAY");
    else if (credits->coins)
        snprintf(text, sizeof text, "CREDIT %d %d/%d", credits->count, credits->coins,
                 credits->coins_per_credit);
    else
        snprintf(text, sizeof text, "CREDIT %d", credits->count);
    struct text_style style = {TEXT_SMALL, credits->flash ? TEXT_GOLD : TEXT_WHITE, TEXT_CENTRE};
    draw_text(canvas, art_lettering(art), gyre_canvas_width(canvas) / 2,
              gyre_canvas_height(canvas) - BOTTOM_LINE, style, text);
}

void screens_draw(const struct screens *screens, const struct cabinet *cabinet,
                  struct gyre_canvas *canvas)
{
    const struct cabinet_state *state = &cabinet->state;
    if (state->mode == CABINET_WORKSHOP) {
        kit_draw(screens->workshop, &state->workshop, canvas);
        return;
    }
    const struct art *art = playfield_art(screens->playfield);
    struct scene scene =
        playfield_scene(screens->playfield, canvas, &state->game, cabinet_stage(cabinet));
    if (state->mode == CABINET_TITLE) {
        title_screen_draw(canvas, screens->title, art_lettering(art), cabinet);
        draw_high_score(&scene, state->width / 2, TOP_LINE, state->high_score);
    } else {
        draw_play(&scene);
        if (state->mode == CABINET_GAME_OVER)
            draw_banner(&scene, state->height / 2, TEXT_RED, "", "GAME OVER", state->age,
                        GAME_OVER_TICKS);
        draw_hud(&scene, state->high_score);
    }
    draw_credits(canvas, art, &state->credits);
}
