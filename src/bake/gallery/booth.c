/* The woodwork and cloth of a gallery's booth. All but the drapes and signs repeat sideways. */
#include "bake/gallery/painters.h"

#include <stdlib.h>

/* Dark, so that the HUD and the prizes stand out against them. */
void paint_boards(const void *subject, int index, struct gyre_image *tile)
{
    enum { PLANK = 16 };
    (void)subject, (void)index;
    FOR_EACH_PIXEL (tile, x, y) {
        int plank = x / PLANK, across = x % PLANK;
        float grain = noise_smooth(x / 1.5f, fabsf(y - tile->height / 2.0f) / 22, 40 + plank);
        float shade = across == 0 ? 0 : 1.2f + grain * 0.9f + (across == 1) * 0.7f;
        if (plank & 1)
            paint_shade(tile, x, y, RAMP_RED, shade - 0.6f);
        else
            paint_shade(tile, x, y, RAMP_WOOD, shade - 0.2f);
    }
}

/* Stripes that come forward out of the shade, over a rail, and end in fringed scallops. */
void paint_awning(const void *subject, int index, struct gyre_image *tile)
{
    enum { STRIPE = 20, RAIL = AWNING_RAIL, SCALLOP = 14 };
    (void)subject, (void)index;
    FOR_EACH_PIXEL (tile, x, y) {
        float across = ((float)(x % STRIPE) + 0.5f) / STRIPE * 2 - 1;
        float hem = SCALLOP + 9 * sqrtf(1 - across * across) - (float)y;
        bool red = x / STRIPE & 1;
        float light = y < RAIL ? (float)(y - RAIL) * 0.55f + 0.4f
                               : lesser((float)(y - RAIL - 3) * 0.45f, 1.2f) - 0.9f;
        light -= across * 0.45f + across * across * 0.5f;
        if (y >= RAIL && y < RAIL + 3)
            paint_pixel(tile, x, y, colour_of(RAMP_GOLD, 6 - 2 * (y - RAIL)));
        else if (hem > 2)
            paint_shade(tile, x, y, red ? RAMP_RED : RAMP_STONE,
                        red ? 3.7f + light : 7.3f + light * 1.7f);
        else if (hem > 0)
            paint_pixel(tile, x, y, colour_of(RAMP_GOLD, 4 + (x & 1) * 2));
    }
    paint_outline(tile, COLOUR_INK);
}

/* Pennants on a cord that sags between two nails. */
void paint_bunting(const void *subject, int index, struct gyre_image *tile)
{
    enum { FLAG = 15, SAG = 8, DROP = 13 };
    static const enum ramp ramps[] = {RAMP_RED, RAMP_GOLD, RAMP_LAGOON, RAMP_STONE};
    (void)subject, (void)index;
    FOR_EACH_PIXEL (tile, x, y) {
        float under = (float)y - 1 - SAG * sinf(PI * ((float)x + 0.5f) / tile->width);
        float across = ((float)(x % FLAG) + 0.5f) / FLAG * 2 - 1;
        if (under >= 0 && under < 1)
            paint_pixel(tile, x, y, COLOUR(RAMP_SAND, 3));
        else if (under >= 0 && fabsf(across) < 0.9f * (1 - under / DROP))
            paint_shade(tile, x, y, ramps[x / FLAG % 4], 4.4f - across * 1.3f - (under < 2.5f));
    }
    paint_outline(tile, COLOUR_INK);
}

/* A barber's pole, whose stripes climb from frame to frame. */
void paint_post(const void *subject, int index, struct gyre_image *tile)
{
    enum { PITCH = 24 };
    (void)subject;
    FOR_EACH_PIXEL (tile, x, y) {
        float across = ((float)x + 0.5f) / tile->width * 2 - 1;
        float stripe = wrapf(y + (float)index * PITCH / POST_FRAMES + asinf(across) * 7, PITCH);
        float light = 1.1f - fabsf(across + 0.35f) * 2.6f;
        if (x == 0 || x == tile->width - 1)
            paint_pixel(tile, x, y, COLOUR_INK);
        else if (stripe < PITCH / 2.0f)
            paint_shade(tile, x, y, RAMP_RED, 3.7f + light * 0.8f);
        else
            paint_shade(tile, x, y, RAMP_GOLD, 5.6f + light);
    }
}

static float velvet(float folds)
{
    float wave = sinf(folds * 2 * PI);
    return 2.2f + wave * 1.15f + greater(wave - 0.8f, 0) * 3;
}

/* Two that are tied back, and a width of one that hangs straight. */
void paint_drape(const void *subject, int index, struct gyre_image *tile)
{
    enum { TIE = 128, TIED_WIDTH = 7, FOLDS = 4 };
    (void)subject;
    FOR_EACH_PIXEL (tile, x, y) {
        float gloom = greater(1 - y / 40.0f, 0) * 1.2f;
        if (index == DRAPE_HANGING) {
            float folds = 2.0f * x / tile->width;
            folds += sinf(folds * PI) * (0.12f + 0.07f * sinf(y / 47.0f));
            paint_shade(tile, x, y, RAMP_RED, velvet(folds) - gloom);
            continue;
        }
        float in = (float)(index == DRAPE_LEFT ? x : tile->width - 1 - x), fall = (float)y / TIE;
        float width = TIED_WIDTH + (y < TIE ? 27 * sqrtf(1 - fall) * (1 - fall * 0.45f)
                                            : 7 * (1 - expf((1 - fall) * 4)));
        if (abs(y - TIE) < 3 && in < TIED_WIDTH + 3)
            paint_pixel(tile, x, y, colour_of(RAMP_GOLD, (x + y) % 3 ? 5 : 3));
        else if (in < width - 2)
            paint_shade(tile, x, y, RAMP_RED, velvet(in / width * FOLDS * 0.75f) - gloom);
        else if (in < width)
            paint_pixel(tile, x, y, colour_of(RAMP_GOLD, y % 3 ? 4 : 2));
    }
    paint_outline(tile, COLOUR_INK);
}

/* The counter's front: fringed swags over a pleated skirt, which any canvas may cut short. */
static void paint_skirt(struct gyre_image *tile, int x, int y, int top)
{
    enum { SWAG = 40, SHORTEST = 4, SAG = 11, FRINGE = 3, SHADOW = 4, PLEAT = 10, FOLDS = 3 };
    float hem = SHORTEST + SAG * sinf(PI * ((float)(x % SWAG) + 0.5f) / SWAG);
    float down = (float)(y - top), below = down - hem;
    if (below < 0)
        paint_shade(tile, x, y, RAMP_RED, velvet(down / hem * FOLDS) + 0.3f - (down < 2));
    else if (below < FRINGE)
        paint_pixel(tile, x, y, colour_of(RAMP_GOLD, below < 1 ? 5 : x & 1 ? 4 : 2));
    else
        paint_shade(tile, x, y, x / (2 * PLEAT) & 1 ? RAMP_RED : RAMP_BLUE,
                    velvet((float)x / PLEAT) * 0.6f - (below < FRINGE + SHADOW));
}

void paint_counter(const void *subject, int index, struct gyre_image *tile)
{
    enum { TOP = 36, PLANK = 9, EDGE = 5 };
    static const int edge[EDGE] = {7, 5, 4, 3, 1};
    (void)subject, (void)index;
    FOR_EACH_PIXEL (tile, x, y) {
        float grain = noise_smooth(fabsf(x - tile->width / 2.0f) / 17, y / 1.1f, 41);
        if (y == 0)
            paint_pixel(tile, x, y, COLOUR_INK);
        else if (y < TOP)
            paint_shade(tile, x, y, RAMP_WOOD,
                        y % PLANK ? 3.1f + y / 26.0f + grain * 1.5f + (y % PLANK == 1) : 2);
        else if (y < TOP + EDGE)
            paint_pixel(tile, x, y, colour_of(RAMP_GOLD, edge[y - TOP]));
        else
            paint_skirt(tile, x, y, TOP + EDGE);
    }
}

/* A dark sunburst for lettering, in a red and gold frame with rounded corners. */
void paint_signboard(const void *subject, int index, struct gyre_image *tile)
{
    enum { CORNER = 12 };
    (void)subject, (void)index;
    FOR_EACH_PIXEL (tile, x, y) {
        float across = x + 0.5f - tile->width / 2.0f, down = y + 0.5f - tile->height / 2.0f;
        float past_x = fabsf(across) - (tile->width / 2.0f - 1 - CORNER);
        float past_y = fabsf(down) - (tile->height / 2.0f - 1 - CORNER);
        float in = CORNER - hypotf(greater(past_x, 0), greater(past_y, 0)) -
                   lesser(greater(past_x, past_y), 0);
        float lit = (past_x > past_y ? across : down) < 0 ? 1 : -1;
        bool ray = sinf(atan2f(across, down) * 14 + PI / 2) > 0;
        if (in < 0)
            continue;
        if (in < 2)
            paint_shade(tile, x, y, RAMP_GOLD, 5.5f + lit - floorf(in));
        else if (in < BOARD_FRAME - 2)
            paint_shade(tile, x, y, RAMP_RED, in < 3 ? 1.5f : 2.5f);
        else if (in < BOARD_FRAME)
            paint_shade(tile, x, y, RAMP_GOLD, 4.5f - lit);
        else
            paint_shade(tile, x, y, RAMP_SEA, lesser((in - BOARD_FRAME) / 9, 1.5f) + ray);
    }
    paint_outline(tile, COLOUR_INK);
}
