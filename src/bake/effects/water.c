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

/* Noise that streams astern by `period` over the wake's frames, and so loops. */
static float streaming(float astern, float across, float time, float period, int seed)
{
    float gone = astern - time * period;
    float blend = noise_smooth(gone, across, seed) * (1 - time) +
                  noise_smooth(gone + period, across, seed) * time;
    return blend / hypotf(time, 1 - time);
}

/* How white the water is: a bow wave, its spreading arms, and a churned trail. */
static float froth(const struct frame *frame, int x, int y)
{
    const float half_length = frame->size, half_beam = half_length / 3, trail = 62;
    const float length = 2 * half_length + trail;
    int step = frame->index / GYRE_SHEET_HEADINGS, heading = frame->index % GYRE_SHEET_HEADINGS;
    struct bearing at = frame_bearing(frame, x, y, heading * 360.0f / GYRE_SHEET_HEADINGS);
    float astern = half_length + 4 + WAKE_SETBACK - at.ahead, side = fabsf(at.right);
    if (astern < 0 || astern > length || side > half_length)
        return 0;

    float time = (float)step / WAKE_FRAMES, fade = 1 - astern / length;
    float arm = (half_beam + 3) * (1 - expf(-astern / (half_length * 0.36f))) + astern * 0.085f + 2;
    arm += streaming(astern / 6, at.right > 0, time, 2, 72) * 4;
    if (side > arm)
        return 0;
    float foam =
        greater(1.15f - (arm - side) / (4 + half_beam * 0.3f), 0.3f) * (0.3f + 0.8f * fade);
    if (astern > 2 * half_length - 6)
        foam = greater(foam, (1 - side / half_beam * 0.7f) * (length - astern) / trail);
    foam += streaming(astern / 5, at.right / 1.8f, time, 2.4f, 73) * 0.55f;
    foam += noise_smooth(astern / 1.5f, at.right / 1.5f, 74 + step) * 0.25f;
    return foam * lesser(1, fade * 6);
}

void wake_foam(const struct frame *frame)
{
    FOR_EACH_PIXEL (frame->tile, x, y) {
        float foam = froth(frame, x, y);
        if (foam > 0.52f)
            paint_pixel(frame->tile, x, y, foam > 0.72f ? COLOUR_WHITE : FOAM);
    }
}

void wake_mask(const struct frame *frame)
{
    FOR_EACH_PIXEL (frame->tile, x, y) {
        float foam = froth(frame, x, y);
        paint_pixel(frame->tile, x, y, (foam > 0.24f) + (foam > 0.38f));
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
