#include "bake/storm/sea.h"

#include "bake/noise.h"
#include "bake/paint.h"
#include "support/array.h"
#include "support/storm_frames.h"

#include <errno.h>
#include <stdlib.h>

enum { LAST = SEA_SIDE - 1, WAKE_LENGTH = 22 };

typedef float field[SEA_SIDE][SEA_SIDE];

struct sea {
    field heights[SEA_FRAMES];
    field bend_x, bend_y; /* which keep a crest from being straight */
    field lace, grain;
};

/* Each fits a whole number of times across a frame, down it, and into the loop. */
static const struct train {
    int across, down, beats;
    float height;
} trains[] = {
    {1, 3, 0, 1.0f},   {2, 2, 0, 0.55f}, {-1, 4, 1, 0.3f},  {4, 5, 1, 0.26f},   {1, 8, 1, 0.17f},
    {-5, 9, 1, 0.11f}, {9, 7, 1, 0.1f},  {3, 15, 2, 0.07f}, {-9, 17, 2, 0.05f}, {14, 19, 2, 0.04f},
};

/* Within +-0.5, with so many features across a frame and down it, and no seam. */
static float tiling_noise(float x, float y, int across, int down, int seed)
{
    float u = wrapf(x, SEA_SIDE) * across / SEA_SIDE, v = wrapf(y, SEA_SIDE) * down / SEA_SIDE;
    float value = -0.5f, right = u - floorf(u), below = v - floorf(v);
    right *= right * (3 - 2 * right);
    below *= below * (3 - 2 * below);
    for (int corner = 0; corner < 4; corner++)
        value += noise_white(((int)u + corner % 2) % across, ((int)v + corner / 2) % down, seed) *
                 (corner % 2 ? right : 1 - right) * (corner / 2 ? below : 1 - below);
    return value;
}

static void survey(struct sea *sea, int x, int y)
{
    float ragged = tiling_noise(x, y, 32, 32, 5);
    sea->bend_x[y][x] = tiling_noise(x, y, 4, 4, 1) * 36 + tiling_noise(x, y, 12, 12, 3) * 9;
    sea->bend_y[y][x] = tiling_noise(x, y, 5, 3, 2) * 34 + tiling_noise(x, y, 13, 9, 4) * 9;
    sea->bend_y[y][x] += ragged * 3;
    /* Near 0 along the strands of a net. */
    sea->lace[y][x] = lesser(fabsf(tiling_noise(x + ragged * 5, y, 26, 18, 6)),
                             fabsf(tiling_noise(x, y + ragged * 5, 19, 27, 7)) + 0.03f);
    sea->grain[y][x] = tiling_noise(x, y, 64, 80, 8);

    for (int frame = 0; frame < SEA_FRAMES; frame++) {
        float height = 0;
        for (const struct train *train = trains; train < trains + LENGTH(trains); train++) {
            float turns =
                (train->across * (x + sea->bend_x[y][x]) + train->down * (y + sea->bend_y[y][x])) /
                    SEA_SIDE -
                (float)(train->beats * frame) / SEA_FRAMES;
            /* A sharp crest and a round trough. */
            float from_trough = 2 * wrapf(turns + train->height * 7, 1) - 1;
            height += train->height * (from_trough * from_trough - 1.0f / 3);
        }
        sea->heights[frame][y][x] = height;
    }
}

static float height_at(const struct sea *sea, int frame, int x, int y)
{
    return sea->heights[(frame + SEA_FRAMES) % SEA_FRAMES][y & LAST][x & LAST];
}

/* From 0 to 1: how hard a crest is breaking here. */
static float breaking_at(const struct sea *sea, int frame, int x, int y)
{
    float height = height_at(sea, frame, x, y);
    bool crest = height > height_at(sea, frame, x - 1, y - 3) &&
                 height > height_at(sea, frame, x + 1, y + 3);
    return crest ? clampf((height - 0.22f) * 2.2f, 0, 1) : 0;
}

/* Likewise for the foam that a crest leaves down its back. */
static float foam_at(const struct sea *sea, int frame, int x, int y)
{
    float foam = 0;
    for (int back = 0; back < WAKE_LENGTH; back += 2)
        foam = greater(foam, breaking_at(sea, frame, x + back / 3, y + back) *
                                 (1 - (float)back / WAKE_LENGTH));
    return foam;
}

static uint8_t sea_colour(const struct sea *sea, int frame, int x, int y)
{
    static const uint8_t water[] = {COLOUR(RAMP_CYAN, 0),  COLOUR(RAMP_STEEL, 1),
                                    COLOUR(RAMP_STEEL, 1), COLOUR(RAMP_STEEL, 2),
                                    COLOUR(RAMP_STEEL, 2), COLOUR(RAMP_STEEL, 3)};
    float height = height_at(sea, frame, x, y), grain = sea->grain[y][x], lace = sea->lace[y][x];
    float slope = height_at(sea, frame, x + 1, y + 1) - height_at(sea, frame, x - 1, y - 1);
    float white = breaking_at(sea, frame, x, y) + grain * 0.7f, foam = foam_at(sea, frame, x, y);
    if (white > 0.45f)
        return colour_of(RAMP_STEEL, white > 1.05f ? 6 : white > 0.72f ? 5 : 4);
    if (foam > 0.14f + lace * 6 + grain * 0.2f)
        return colour_of(RAMP_STEEL, foam > 0.5f + lace * 6 ? 4 : 3);
    /* Light comes through the steep face of a tall wave. */
    float sheer = height - 0.3f + dither(x, y) * 0.15f;
    if (slope < -0.02f && sheer > 0)
        return colour_of(RAMP_CYAN, sheer > 0.3f ? 2 : 1);
    float light = 1.9f + height * 1.2f + slope * 12 + foam * 0.8f + dither(x, y) * 0.7f;
    return water[gyre_clamp(floor_int(light), 0, LENGTH(water) - 1)];
}

int bake_storm_sea(const struct job *job, struct gyre_error *error)
{
    struct sea *sea = malloc(sizeof *sea);
    if (!sea)
        return gyre_fail(error, -ENOMEM, "no memory for the sea");
    struct gyre_image *image;
    int result = job_image(job, SEA_SIDE, SEA_SIDE * SEA_FRAMES, &image, error);
    if (result == 0) {
        for (int i = 0; i < SEA_SIDE * SEA_SIDE; i++)
            survey(sea, i % SEA_SIDE, i / SEA_SIDE);
        FOR_EACH_PIXEL (image, x, y)
            paint_pixel(image, x, y, sea_colour(sea, y / SEA_SIDE, x, y % SEA_SIDE));
        result = job_save(image, job->output, error);
        gyre_image_destroy(image);
    }
    free(sea);
    return result;
}
