#include "bake/terrain/water.h"

#include "support/array.h"
#include "support/colours.h"

enum { COLOUR_FOAM = COLOUR(RAMP_LAGOON, 7), FIRST_LAGOON_BAND = 5 };

/* From the deepest to the shallowest. */
static const uint8_t bands[] = {
    COLOUR(RAMP_SEA, 1),    COLOUR(RAMP_SEA, 2),    COLOUR(RAMP_SEA, 3),
    COLOUR(RAMP_SEA, 4),    COLOUR(RAMP_SEA, 5),    COLOUR(RAMP_LAGOON, 3),
    COLOUR(RAMP_LAGOON, 4), COLOUR(RAMP_LAGOON, 5), COLOUR(RAMP_LAGOON, 6),
};

/* Where in `bands` the sea floor puts this spot. */
static float sea_level(const struct spot *spot, float offshore)
{
    float reef = spot_inside(spot, LAYER_REEF), hole = spot_inside(spot, LAYER_DEEP);
    float over_reef = greater(17, 27 - reef * 0.35f) + greater(0, -reef) * 0.8f;
    over_reef += noise_fractal(spot->at.x / 85, spot->at.y / 85, 18) * 15;
    float depth = lesser(offshore, over_reef + greater(0, hole + 14) * 2.2f);
    float floor = 2.7f + 5.85f * expf(-greater(depth, 0) / 40) - clampf(hole / 50, 0, 0.7f);
    return floor + noise_fractal(spot->at.x / 60, spot->at.y / 60, 14) * 0.5f;
}

/* The height of sharp-crested waves that run toward the lower right: 0 on a crest, else less. */
static float swell(float x, float y)
{
    float along = x + y * 0.35f, across = y - x * 0.22f;
    return -fabsf(noise_smooth(along / 30, across / 11, 31)) * 1.3f -
           fabsf(noise_smooth(along / 12, across / 5, 32)) * 0.6f;
}

/* The net of light on the lagoon's floor. */
static bool in_caustic(const struct spot *spot)
{
    float u = spot->u / 17 + spot_noise(spot, 8, 8, 21) * 0.5f;
    float v = spot->v / 11 + spot_noise(spot, 8, 8, 22) * 0.5f;
    return mosaic_at(u, v, 23).wall < 0.075f + spot_noise(spot, 20, 20, 25) * 0.16f;
}

static uint8_t lagoon_floor(const struct spot *spot, uint8_t water, float offshore)
{
    float coral = spot_fractal(spot, 27, 20, 47) + spot_noise(spot, 3, 3, 44) * 0.16f;
    if (offshore < 26 || coral < 0.19f)
        return colour_shifted(water, in_caustic(spot) && colour_shade(water) < 6);

    /* Coral grows in round heads, lit from the upper left. The tallest show their colour. */
    struct mosaic head = mosaic_at(spot->u / 5, spot->v / 4.5f, 45);
    float light = -(head.offset.x + head.offset.y);
    if (head.wall < 0.16f || light < -0.3f)
        return colour_shifted(water, coral > 0.3f ? -2 : -1);
    if (coral > 0.36f && head.tone > 0.72f && light > -0.1f)
        return head.tone > 0.88f ? colour_of(RAMP_SAND, light > 0.25f ? 5 : 3)
                                 : colour_of(RAMP_GRASS, light > 0.25f ? 6 : 4);
    return colour_shifted(water, light > 0.32f ? 1 : light > 0 ? 0 : -1);
}

/* COLOUR_CLEAR where there is none. */
static uint8_t foam(const struct spot *spot, float offshore)
{
    float lace = spot_noise(spot, 2.5f, 2.5f, 26), lap = offshore + spot_noise(spot, 9, 9, 27) * 3;
    if (offshore < 1.4f || lap < 2.2f)
        return COLOUR_WHITE;
    bool second_wave = fabsf(lap - 9) < 0.9f + spot_noise(spot, 16, 16, 28) * 2.6f;
    return (lap < 5 && lace > 0.05f) || (second_wave && lace > -0.3f) ? COLOUR_FOAM : COLOUR_CLEAR;
}

/* Breakers, here and there where the reef's edge is steep. COLOUR_CLEAR where there are none. */
static uint8_t surf(const struct spot *spot, float offshore)
{
    enum { WIDTH = 16 };
    float reef = spot_inside(spot, LAYER_REEF) + 8;
    if (reef < -2 || reef > 2 * WIDTH || spot_inside(spot, LAYER_DEEP) > -30)
        return COLOUR_CLEAR;
    struct point slope = survey_slope(spot->survey, LAYER_REEF, spot->at);
    float steepness = hypotf(slope.x, slope.y);
    float strength = noise_smooth(spot->at.x / 110, spot->at.y / 110, 36) * 4 + 0.3f;
    strength = lesser(lesser(strength, 1), lesser((offshore - 26) / 14, steepness * 3 - 0.9f));
    float behind = reef / greater(steepness, 0.3f) + spot_noise(spot, 5, 5, 35) * 2.5f;
    if (strength < 0.15f || behind < 0)
        return COLOUR_CLEAR;
    if (behind < strength * 2.6f)
        return strength > 0.45f ? COLOUR_WHITE : COLOUR(RAMP_LAGOON, 6);
    /* The froth behind it opens into lace. */
    float froth = strength - behind / WIDTH - mosaic_at(spot->u / 5, spot->v / 5, 37).wall * 2.6f;
    return froth > 0.4f ? COLOUR_FOAM : froth > 0.05f ? COLOUR(RAMP_LAGOON, 6) : COLOUR_CLEAR;
}

uint8_t sea_colour(const struct spot *spot)
{
    enum { FOAM_REACH = 14 };
    float offshore = -spot_inside(spot, LAYER_LAND), u = spot->u, v = spot->v;
    uint8_t white = offshore < FOAM_REACH ? foam(spot, offshore) : surf(spot, offshore);
    if (white != COLOUR_CLEAR)
        return white;

    float level = sea_level(spot, offshore), openness = clampf((6 - level) / 2, 0, 1);
    float slope = swell(u + 0.5f, v + 1) - swell(u - 0.5f, v - 1);
    int band = gyre_clamp((int)(level + spot->dither * 0.4f + slope * 3.2f * openness), 0,
                          LENGTH(bands) - 1);
    if (band >= FIRST_LAGOON_BAND)
        return lagoon_floor(spot, bands[band], offshore);
    if (openness > 0.5f && slope > 0.02f && spot_noise(spot, 25, 18, 33) > 0.03f) {
        float height = swell(u, v);
        if (height > -0.13f)
            return colour_shifted(bands[band], height > -0.055f ? 3 : 2);
    }
    return bands[band];
}

uint8_t pond_colour(const struct spot *spot)
{
    float inside = spot_inside(spot, LAYER_WATER);
    bool under_bank = survey_inside(spot->survey, LAYER_WATER, spot_beside(spot, -1.5f, -2)) < 0;
    if (inside <= 0)
        return colour_of(RAMP_SAND, (int)((under_bank ? 2.4f : 4.6f) + spot->dither * 2));
    if (under_bank)
        return COLOUR(RAMP_LAGOON, 2);
    float shade = 5.3f - lesser(inside / 5, 2.8f) + spot->dither * 0.5f;
    return colour_of(RAMP_LAGOON, (int)shade + (spot_noise(spot, 5, 1.6f, 38) > 0.3f ? 2 : 0));
}

bool ripples_reach(const struct spot *spot, struct point centre, float radius)
{
    float out = sqrtf(point_gap_squared(spot->at, centre)) - radius;
    float noise = spot_noise(spot, 5, 5, 71);
    return out > -3 && sinf(out * 1.5f + noise * 2) + noise * 1.8f > 0.45f + out * 0.11f;
}
