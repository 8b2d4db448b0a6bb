/* spin: a sheet and a playhead.
 *
 * A helicopter turns in place. Nothing is rotated: each heading is a tile of the sheet, and a
 * playhead says which tile to show. */
#include "workshop/scene.h"

#include <gyre/playhead.h>

enum { SIDE = 400, CORNER = 50, TILE = 36, DELAY = 3 };
enum { HELICOPTER };

SCENE_STATE_FITS(struct gyre_playhead);

static void begin(void *state, uint32_t seed)
{
    (void)seed;
    struct gyre_playhead *playhead = state;
    /* It waits three ticks on each tile, and moves on at the fourth. */
    *playhead = gyre_playhead_start(GYRE_SHEET_HEADINGS, DELAY);
}

static void tick(void *state, struct buttons buttons)
{
    (void)buttons;
    gyre_playhead_tick(state);
}

/* Puts a tile's corner at (left, CORNER), and returns its width. */
static int draw_tile(struct gyre_canvas *canvas, const struct gyre_sheet *sheet, int index,
                     int left)
{
    /* A tile is drawn by its middle, and its size comes from the sheet. */
    struct gyre_rect area = gyre_sheet_area(sheet, index);
    gyre_draw_sprite(canvas, gyre_sheet_tile(sheet, index), left + area.width / 2,
                     CORNER + area.height / 2);
    return area.width;
}

static void draw(struct gyre_canvas *canvas, const struct kit *kit, const void *state)
{
    const struct gyre_playhead *playhead = state;
    gyre_clear(canvas, BLACK);
    /* An operator's sheet takes the helicopter's place, and a second one turns beside it. */
    const struct gyre_sheet *first =
        kit->own_craft[0] ? kit->own_craft[0] : kit->sheets[HELICOPTER];
    int width = draw_tile(canvas, first, playhead->frame, CORNER);
    if (kit->own_craft[1])
        draw_tile(canvas, kit->own_craft[1], playhead->frame, CORNER + width + CORNER);
}

static struct subjects subjects(const void *state)
{
    const struct gyre_playhead *playhead = state;
    gyre_fix middle = gyre_from_int(CORNER + TILE / 2);
    struct subject helicopter = {
        .at = {middle, middle},
        .angle = playhead->frame * GYRE_FIX(360.0 / GYRE_SHEET_HEADINGS),
        .frame = playhead->frame,
    };
    return (struct subjects){1, {helicopter}};
}

const struct workshop_scene spin_scene = {
    .name = "spin",
    .width = SIDE,
    .height = SIDE,
    .begin = begin,
    .tick = tick,
    .subjects = subjects,
    .shows_own_craft = true,
    .files = {[HELICOPTER] = {"workshop/helicopter.png", GYRE_SHEET_HEADINGS}},
    .draw = draw,
};
