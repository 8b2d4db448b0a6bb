#include <gyre/fade.h>

#include "engine/canvas_private.h"
#include "engine/palette_private.h"
#include "engine/unroll.h"

#include <gyre/order.h>
#include <gyre/random.h>

#include <errno.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A pixel goes through these in turn, one a tick. A colour steps on some of them. */
enum { PHASES = 16, PATTERN = 4 };

struct gyre_fade {
    uint8_t background;
    colour_map next[PHASES];
};

/* The way from every colour to the background, worked out from the nearest colour outward. */
struct route {
    const struct gyre_palette *palette;
    uint8_t background;
    gyre_fix strength;
    double distance[GYRE_COLOURS];
    int16_t ticks[GYRE_COLOURS][PHASES]; /* to arrive, from each phase */
    int most_ticks[GYRE_COLOURS];        /* of those; negative until they are worked out */
};

/* A colour at this distance must arrive in so many ticks: one more for each factor of
 * 1 / (1 - strength). The greatest distance is 510, and that makes at most 6 / strength. */
static int ticks_allowed(const struct route *route, double distance)
{
    int ticks = 1;
    for (double kept = 1 - real_of(route->strength); distance * kept >= 1.3; distance *= kept)
        ticks++;
    return ticks;
}

/* Of the colours at least a tick nearer, the one that best lies on the way. */
static int choose_next(const struct route *route, int colour)
{
    const uint32_t *colours = route->palette->colours;
    uint32_t rgb = colours[colour], goal = colours[route->background];
    double distance = route->distance[colour];
    int next = route->background, least = INT_MAX, allowed = ticks_allowed(route, distance);
    for (int i = 0; distance > 0 && i < route->palette->count; i++) {
        if (route->most_ticks[i] < 0 || route->most_ticks[i] >= allowed ||
            route->distance[i] >= distance)
            continue;
        /* A change of hue shows far more than a long step does. */
        uint32_t abreast = gyre_rgb_mix(rgb, goal, fix_of(route->distance[i] / distance));
        int cost = 4 * rgb_distance_squared(colours[i], abreast) +
                   rgb_distance_squared(colours[i], gyre_rgb_mix(goal, rgb, route->strength));
        if (cost < least &&
            route->distance[i] <= distance * (1 - real_of(route->strength) * 0.75)) {
            least = cost;
            next = i;
        }
    }
    return next;
}

/* Has the colour step to `next` on so many phases, evenly spread, and times its arrival. */
static void set_steps(struct route *route, int colour, int next, unsigned steps,
                      struct gyre_fade *fade)
{
    for (int phase = 0; phase < PHASES; phase++)
        fade->next[phase][colour] =
            (phase * steps + gyre_scramble(colour)) % PHASES < steps ? next : colour;

    route->most_ticks[colour] = 0;
    for (int phase = 0; phase < PHASES; phase++) {
        int waited = 1;
        while (fade->next[(phase + waited - 1) % PHASES][colour] == colour)
            waited++;
        route->ticks[colour][phase] = waited + route->ticks[next][(phase + waited) % PHASES];
        route->most_ticks[colour] =
            gyre_max(route->most_ticks[colour], route->ticks[colour][phase]);
    }
}

static void plan_colour(struct route *route, int colour, struct gyre_fade *fade)
{
    int next = choose_next(route, colour);
    double distance = route->distance[colour], gain = distance - route->distance[next];
    /* The step is worth so many ticks of fading. A pixel comes to this colour at any phase, so on
     * average it waits half of the gap between two steps. But it must also arrive in time. */
    double worth = gain / (real_of(route->strength) * distance);
    int steps = floor_within(PHASES / (worth > 1 ? 2 * worth - 1 : 1) + 0.5, 1, PHASES);
    do
        set_steps(route, colour, next, steps++, fade);
    while (route->most_ticks[colour] > ticks_allowed(route, distance));
}

int gyre_fade_create(const struct gyre_palette *palette, uint8_t background, gyre_fix strength,
                     struct gyre_fade **fade)
{
    if (strength < GYRE_FIX(0.02) || strength > GYRE_ONE)
        return -EINVAL;
    struct gyre_fade *made = malloc(sizeof *made);
    if (!made)
        return -ENOMEM;
    made->background = background;
    memset(made->next, background, sizeof made->next);

    struct route route = {.palette = palette, .background = background, .strength = strength};
    struct gyre_depth order[2 * GYRE_COLOURS];
    for (int i = 0; i < GYRE_COLOURS; i++) {
        int squared = rgb_distance_squared(palette->colours[i], palette->colours[background]);
        order[i] = (struct gyre_depth){squared, i};
        route.distance[i] = sqrt(squared);
        route.most_ticks[i] = i == background ? 0 : -1;
    }
    gyre_sort_depths(order, order + GYRE_COLOURS, GYRE_COLOURS);
    for (int i = 0; i < GYRE_COLOURS; i++)
        if (order[i].item != background)
            plan_colour(&route, order[i].item, made);
    *fade = made;
    return 0;
}

void gyre_fade_destroy(struct gyre_fade *fade)
{
    free(fade);
}

void gyre_draw_fade(struct gyre_canvas *canvas, const struct gyre_fade *fade, unsigned tick)
{
    /* Phases that are evenly spaced in time are evenly spaced here too. */
    static const uint8_t phases[PATTERN][PATTERN] = {
        {0, 1, 4, 5}, {3, 2, 7, 6}, {12, 13, 8, 9}, {15, 14, 11, 10}};
    const uint64_t all_background = fade->background * UINT64_C(0x0101010101010101);
    struct bounds clip = canvas->state.clip;

    for (int y = clip.top; y < clip.bottom; y++) {
        const uint8_t *next[PATTERN];
        for (int i = 0; i < PATTERN; i++)
            next[i] = fade->next[(tick + phases[y % PATTERN][(clip.left + i) % PATTERN]) % PHASES];

        uint8_t *row = &canvas->memory[canvas_index(clip.left, y)];
        int width = clip.right - clip.left, x = 0;
        for (uint64_t eight; x + 8 <= width; x += 8) {
            memcpy(&eight, row + x, sizeof eight);
            if (eight != all_background)
                for_unrolled (int i = 0; i < 8; i++)
                    row[x + i] = next[i % PATTERN][row[x + i]];
        }
        for (; x < width; x++)
            row[x] = next[x % PATTERN][row[x]];
    }
}
