/* What is seen through a booth's window: a painted cloth, and cut-out clouds and waves. */
#include "game/draw/gallery/parts.h"

#include "game/pool.h"

enum {
    DRAUGHT = 6,       /* from a ship's middle down to the crests that hide its keel */
    OFFING = 26,       /* from the horizon down to the farthest ship's middle */
    BARE_SEA = 20,     /* of a booth that has no ships */
    WAVE_SPACING = 20, /* at most */
    CLOUDS = 5,
    DUST_TICKS = PUFF_FRAMES,
};

static bool floats(const struct gallery_track *track)
{
    return toy_types[track->pattern[0]].floats;
}

static int row_of(const struct scene *scene, int hundredths)
{
    return gyre_round(booth_point(&scene->game->gallery, 0, hundredths).y);
}

static int horizon_of(const struct scene *scene)
{
    const struct gallery_plan *plan = plan_shown(scene);
    for (int i = 0; i < plan->track_count; i++)
        if (floats(&plan->tracks[i]))
            return row_of(scene, plan->tracks[i].row) - OFFING + DRAUGHT;
    return row_of(scene, 100) - BARE_SEA;
}

/* They hang on threads and are wound across, the larger the faster. */
static void draw_clouds(const struct scene *scene, int horizon)
{
    enum { LAP = CLOTH_WIDTH + 120, LEAST_HEIGHT = 44, HEADROOM = 26 };
    const struct gyre_rect *window = &scene->game->gallery.window;
    enum backdrop backdrop = plan_shown(scene)->backdrop;
    int clock = scene->game->act_clock, middle = window->x + window->width / 2;
    int room = gyre_max(horizon - LEAST_HEIGHT - window->y - HEADROOM, 0);
    for (int i = 0; i < CLOUDS; i++) {
        int shape = CUT_OUT_CLOUDS - 1 - i * CUT_OUT_CLOUDS / CLOUDS;
        int x = middle - LAP / 2 + (i * 2 * LAP / CLOUDS + clock / (4 + 2 * shape)) % LAP;
        int y = window->y + HEADROOM + room * (i * 3 % CLOUDS) / CLOUDS;
        gyre_shade_rect(scene->canvas, (struct gyre_rect){x, window->y, 1, y + 8 - window->y}, 1);
        gyre_draw_sprite(scene->canvas,
                         tile(scene, SHEET_GALLERY_CLOUDS, (int)backdrop * CUT_OUT_CLOUDS + shape),
                         x, y);
    }
}

static void draw_cloth(const struct scene *scene, int horizon)
{
    enum { OVERLAP = 8 }; /* it hangs behind the first wave's troughs */
    static const enum sheet_id cloths[BACKDROPS] = {SHEET_GALLERY_NIGHT, SHEET_GALLERY_SUNSET};
    gyre_draw_sprite(scene->canvas, tile(scene, cloths[plan_shown(scene)->backdrop], 0),
                     scene->game->camera.width / 2, horizon + OVERLAP - CLOTH_HEIGHT / 2);
    foreach (hole, scene->game->gallery.holes)
        gyre_draw_sprite(scene->canvas, tile(scene, SHEET_GALLERY_HOLE, hole->made),
                         gyre_round(hole->at.x), gyre_round(hole->at.y));
}

/* The sea is laid from the horizon forward, a wave at a time. */
struct sea {
    int horizon, shore;
    int reached, waves;
};

/* Each is cranked round a small ellipse, against its neighbours. */
static void draw_wave(const struct scene *scene, struct sea *sea, int y)
{
    enum { PERIOD = 150, STAGGER = 67, LEAST_SEA = 120 };
    const struct gyre_rect *window = &scene->game->gallery.window;
    int span = gyre_max(sea->shore - sea->horizon, LEAST_SEA);
    int depth = gyre_clamp(BILLOW_DEPTHS - 1 - (sea->shore - y) * BILLOW_DEPTHS / span, 0,
                           BILLOW_DEPTHS - 1);
    int time = scene->game->act_clock + sea->waves * STAGGER;
    struct gyre_rect strip = {window->x, y + sway(time + PERIOD / 4, PERIOD, 1 + depth / 2),
                              window->width, BILLOW_HEIGHT};
    fill_with(scene, SHEET_GALLERY_WAVES, depth, strip,
              STAGGER * ++sea->waves + sway(time, PERIOD, 4 + 3 * depth));
    sea->reached = y;
}

/* Fills the sea evenly, short of row `y`. */
static void draw_waves_before(const struct scene *scene, struct sea *sea, int y)
{
    if (!sea->waves)
        draw_wave(scene, sea, sea->horizon);
    for (int left = (y - sea->reached - 1) / WAVE_SPACING; left > 0; left--)
        draw_wave(scene, sea, sea->reached + (y - sea->reached) / (left + 1));
}

void draw_gallery_range(const struct scene *scene)
{
    const struct gallery_plan *plan = plan_shown(scene);
    struct sea sea = {.horizon = horizon_of(scene), .shore = row_of(scene, 100)};
    draw_cloth(scene, sea.horizon);
    draw_clouds(scene, sea.horizon);
    for (int i = 0; i < plan->track_count; i++) {
        int waterline = row_of(scene, plan->tracks[i].row) + DRAUGHT;
        if (floats(&plan->tracks[i]))
            draw_waves_before(scene, &sea, waterline);
        draw_track(scene, i);
        if (floats(&plan->tracks[i]))
            draw_wave(scene, &sea, waterline);
    }
    draw_waves_before(scene, &sea, sea.shore + DRAUGHT);

    foreach (hole, scene->game->gallery.holes) {
        int age = scene->game->act_clock - hole->made;
        if (age < DUST_TICKS)
            put_sprite(scene, tile(scene, SHEET_VAPOUR, age), moved(hole->at, age / 4, -age / 2));
    }
}
