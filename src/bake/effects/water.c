/* Disturbed water. */
#include "bake/effects/effects.h"

#define FOAM COLOUR(RAMP_BLUE, 6)
#define PALE_FOAM COLOUR(RAMP_LAGOON, 7)

/* Above 0 on broken rings, `spacing` apart, that spread from `inner` and die out at the size. */
static float spreading_rings(const struct frame *frame, int x, int y, float inner, float spacing)
{
    float distance = frame_distance(frame, x, y), out = (distance - inner) / (frame->size - inner);
    float ragged = noise_smooth(x / 5.0f, y / 5.0f, 71);
    if (out < 0 || out > 1)
        return -1;
    float wave = sinf((distance / spacing - frame->time) * 2 * PI + ragged * 2);
    return wave + ragged * 1.5f - 0.45f - out * out * 0.9f;
}

void wash_mask(const struct frame *frame)
{
    FOR_EACH_PIXEL (frame->tile, x, y) {
        float height = spreading_rings(frame, x, y, frame->size * 0.45f, 9);
        paint_pixel(frame->tile, x, y, (height > 0) + (height > 0.55f));
    }
}

void ripples(const struct frame *frame)
{
    FOR_EACH_PIXEL (frame->tile, x, y) {
        float height = spreading_rings(frame, x, y, frame->size * 0.45f, 6);
        if (height > 0.1f)
            paint_pixel(frame->tile, x, y, height > 0.5f ? PALE_FOAM : FOAM);
    }
}

/* A ring of foam that spreads and tears, under a plume that leaps and falls back. */
void splash(const struct frame *frame)
{
    float t = frame->time, radius = frame->size * (0.45f + 0.85f * sqrtf(t));
    FOR_EACH_PIXEL (frame->tile, x, y) {
        float inside = (radius - frame_distance(frame, x, y)) / frame->size;
        float lace = noise_smooth(x / 2.2f, y / 2.2f, 75) + noise_smooth(x / 6.0f, y / 6.0f, 76);
        float foam = 1.15f - inside * 1.5f - t * 1.25f + lace * 0.7f;
        if (inside + lace * 0.12f > 0 && foam > 0.3f)
            paint_pixel(frame->tile, x, y, foam > 0.6f ? COLOUR_WHITE : FOAM);
    }
    struct gyre_random random = {1};
    float leap = sinf(lesser(t * 1.4f + 0.1f, 1) * PI);
    for (int i = (int)frame->size; i > 0; i--) {
        float out = i / frame->size, angle = random_float(&random, 0, 2 * PI);
        float distance = frame->size * out * (0.3f + t);
        float height = frame->size * leap * (1 - out) * random_float(&random, 0.5f, 1.1f);
        paint_puff(frame->tile, &(struct puff){.x = frame->middle + cosf(angle) * distance,
                                               .y = frame->middle + sinf(angle) * distance - height,
                                               .radius = frame->size * leap * (0.26f - 0.17f * out),
                                               .ramp = RAMP_BLUE,
                                               .shade = 7,
                                               .seed = i});
    }
}
