#include "game/draw/ribbon.h"

enum { GLOW_SPACING = 9, COLD_GLOW = 3, HOT_GLOW = 15, HALF_PIXEL = GYRE_ONE / 2 };

/* Evenly spaced points, counted from the tail so that they stay put as the head moves on. */
struct chain {
    struct compass compass;
    int count;
    gyre_fix step, heat, warming;
};

static struct chain chain_along(const struct ribbon *ribbon, int spacing)
{
    gyre_fix step = gyre_orbit_rate(ribbon->radius, gyre_from_int(spacing));
    /* A whole number of steps to the lap, so that a closed ring has no seam. */
    step = GYRE_FULL_TURN / (GYRE_FULL_TURN / step + 1) + 1;
    gyre_fix rise = ribbon->head - ribbon->tail;
    return (struct chain){.compass = compass_open(ribbon->centre, ribbon->radius, ribbon->start,
                                                  ribbon->direction * step),
                          .count = ribbon->sweep / step + 1,
                          .step = ribbon->direction * step,
                          .heat = ribbon->tail,
                          .warming = gyre_mul(rise, gyre_div(step, gyre_max(ribbon->sweep, step)))};
}

static bool in_view(const struct scene *scene, struct gyre_vec at)
{
    return camera_sees(&scene->game->camera, at, STAR_SIZES);
}

void put_ribbon_glow(const struct scene *scene, const struct ribbon *ribbon)
{
    struct chain chain = chain_along(ribbon, GLOW_SPACING);
    for (int i = 0; i < chain.count; i++, chain.heat += chain.warming) {
        struct gyre_vec at = compass_next(&chain.compass);
        if (chain.heat > GYRE_ONE / 4 && in_view(scene, at))
            put_halo(scene, COLD_GLOW + gyre_floor((HOT_GLOW - COLD_GLOW) * chain.heat), at);
    }
}

void put_ribbon(const struct scene *scene, const struct ribbon *ribbon)
{
    const struct gyre_sheet *links = art_sheet(scene->art, SHEET_LINK, ribbon->seat);
    struct chain chain = chain_along(ribbon, LINK_LENGTH);
    gyre_fix tangent = ribbon->start + GYRE_QUARTER_TURN;
    for (int i = 0; i < chain.count; i++, chain.heat += chain.warming, tangent += chain.step) {
        struct gyre_vec at = compass_next(&chain.compass);
        if (chain.heat < 0 || !in_view(scene, at))
            continue;
        int heat = gyre_min(gyre_floor(chain.heat * LINK_HEATS), LINK_HEATS - 1);
        int slope = gyre_angle_heading(tangent, 2 * LINK_SLOPES) % LINK_SLOPES;
        /* To the nearest half pixel: the whole part places the tile, and the half picks it. */
        int x = gyre_round(2 * at.x), y = gyre_round(2 * at.y);
        put_sprite(scene, gyre_sheet_tile(links, link_tile(heat, slope, (x & 1) | (y & 1) << 1)),
                   (struct gyre_vec){(x & ~1) * HALF_PIXEL, (y & ~1) * HALF_PIXEL});
    }
}
