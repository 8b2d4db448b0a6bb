#include "platform/display/mode.h"

#include <stdbool.h>
#include <stdlib.h>

enum {
    MOST_LINES = 1080, /* more costs memory bandwidth and shows no more of the canvas */
    GAME_MILLIHERTZ = 60000,
    NEAR_MILLIHERTZ = 1000,
    SMOOTH_MILLIHERTZ = 49000,
    SHAPE_TOLERANCE_PERCENT = 3, /* 1360x768 is as good as 16:9 */
    MERITS = 10,
};

int mode_millihertz(const drmModeModeInfo *mode)
{
    int64_t scans = (int64_t)mode->clock * 1000 * 1000; /* the clock is in kHz */
    int64_t pixels = (int64_t)mode->htotal * mode->vtotal;
    if (mode->flags & DRM_MODE_FLAG_INTERLACE)
        scans *= 2;
    if (mode->flags & DRM_MODE_FLAG_DBLSCAN)
        pixels *= 2;
    return pixels ? (int)((scans + pixels / 2) / pixels) : 0;
}

static bool same_shape(const drmModeModeInfo *a, const drmModeModeInfo *b)
{
    int64_t one = (int64_t)a->hdisplay * b->vdisplay, other = (int64_t)b->hdisplay * a->vdisplay;
    return llabs(one - other) * 100 <= one * SHAPE_TOLERANCE_PERCENT;
}

/* Higher is better, and each outweighs all that follow it. */
struct merits {
    int64_t of[MERITS];
};

static struct merits judge(const drmModeModeInfo *mode, const drmModeModeInfo *preferred)
{
    int rate = mode_millihertz(mode), rate_error = abs(rate - GAME_MILLIHERTZ);
    bool progressive = !(mode->flags & DRM_MODE_FLAG_INTERLACE);
    bool affordable = mode->vdisplay <= MOST_LINES;
    return (struct merits){{
        progressive && affordable && rate_error <= NEAR_MILLIHERTZ,
        rate >= SMOOTH_MILLIHERTZ,
        progressive,
        affordable,
        mode->hdisplay <= preferred->hdisplay && mode->vdisplay <= preferred->vdisplay,
        same_shape(mode, preferred),
        (int64_t)mode->hdisplay * mode->vdisplay,
        rate_error <= NEAR_MILLIHERTZ,
        (mode->type & DRM_MODE_TYPE_PREFERRED) != 0,
        -rate_error,
    }};
}

static int better_first(const void *a, const void *b, void *preferred)
{
    struct merits first = judge(a, preferred), second = judge(b, preferred);
    for (int i = 0; i < MERITS; i++)
        if (first.of[i] != second.of[i])
            return first.of[i] > second.of[i] ? -1 : 1;
    return 0;
}

void modes_sort(drmModeModeInfo *modes, int count)
{
    /* The kernel lists the preferred mode first, or the largest if none is marked. */
    drmModeModeInfo preferred = modes[0];
    qsort_r(modes, count, sizeof *modes, better_first, &preferred);
}
