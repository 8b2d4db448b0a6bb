#include "bake/effects/shapes.h"

#include "bake/noise.h"

/* A pixel as the rotor sees it. */
struct spot {
    float x, y;   /* from the hub, with the squash undone */
    float out;    /* 0 at the hub, 1 at the tips */
    float behind; /* radians since a blade passed, up to PI */
    float smear;  /* 1 just behind a blade, falling to 0 */
};

static struct spot spot_at(const struct rotor *rotor, int x, int y)
{
    struct spot spot = {.x = x + 0.5f - rotor->x, .y = (y + 0.5f - rotor->y) / rotor->squash};
    spot.out = hypotf(spot.x, spot.y) / rotor->radius;
    spot.behind = wrapf(radians(rotor->angle) - atan2f(spot.y, spot.x), PI);
    spot.smear = greater(0, 1 - spot.behind / 1.7f);
    return spot;
}

void paint_rotor_blur(struct gyre_image *mask, const struct rotor *rotor)
{
    FOR_EACH_NEAR (rotor->x, rotor->y, rotor->radius, x, y) {
        struct spot spot = spot_at(rotor, x, y);
        float grooves = 2.6f + noise_smooth(spot.out * 12, 0, 70) * 2;
        float shades = 1.25f + spot.smear * spot.smear * grooves + dither(x, y) / 2;
        if (spot.out <= 1)
            paint_pixel(mask, x, y, (int)shades + (spot.out > 0.95f));
    }
}

void paint_rotor_streaks(struct gyre_image *image, const struct rotor *rotor)
{
    FOR_EACH_NEAR (rotor->x, rotor->y, rotor->radius, x, y) {
        struct spot spot = spot_at(rotor, x, y);
        if (spot.out > 1)
            continue;
        if (spot.out > 0.95f && spot.behind < 2.1f)
            paint_pixel(image, x, y, colour_of(rotor->tips, spot.behind < 1.3f ? 7 : 6));
        else if (spot.smear > 0 && spot.out > 0.95f - 0.16f * spot.smear)
            paint_pixel(image, x, y, colour_of(rotor->tips, (int)(4.6f + spot.smear * 2.4f)));
    }
}

void paint_rotor_blades(struct gyre_image *image, const struct rotor *rotor)
{
    float flatten = sqrtf(rotor->squash);
    FOR_EACH_NEAR (rotor->x, rotor->y, rotor->radius, x, y) {
        struct spot spot = spot_at(rotor, x, y);
        float across = sinf(spot.behind) * spot.out * rotor->radius * flatten;
        if (hypotf(spot.x, spot.y * flatten) < rotor->radius / 13)
            paint_pixel(image, x, y, colour_of(RAMP_STEEL, spot.x + spot.y < 0 ? 7 : 4));
        else if (spot.out <= 1 && across < 0.5f + rotor->radius / 130)
            paint_pixel(image, x, y,
                        spot.out > 0.84f ? colour_of(rotor->tips, 6) : colour_of(RAMP_STEEL, 2));
    }
}

void paint_star(struct gyre_image *image, float x, float y, float radius, enum ramp ramp)
{
    FOR_EACH_NEAR (x, y, radius * 1.21f, i, j) {
        float across = fabsf(i - x), down = fabsf(j - y);
        float upright = sqrtf(across) + sqrtf(down);
        float diagonal = (sqrtf(across + down) + sqrtf(fabsf(across - down))) * 1.1f;
        float out = lesser(upright, diagonal) / sqrtf(radius);
        if (out < 1.1f)
            paint_pixel(image, i, j,
                        out < 0.8f ? COLOUR_WHITE : colour_of(ramp, out < 0.98f ? 6 : 4));
    }
}

void paint_puff(struct gyre_image *image, const struct puff *puff)
{
    if (puff->radius < 0.7f)
        return;
    FOR_EACH_NEAR (puff->x, puff->y, puff->radius * 1.2f, x, y) {
        float u = (x - puff->x) / puff->radius, v = (y - puff->y) / puff->radius;
        float lump = noise_smooth((x - puff->x) / 2.6f, (y - puff->y) / 2.6f, puff->seed);
        float light = 1.7f - hypotf(u + 0.3f, v + 0.35f) * 2.2f + lump * 0.7f + dither(x, y) * 0.3f;
        if (hypotf(u, v) + lump * 0.25f < 1)
            paint_pixel(image, x, y, colour_of(puff->ramp, (int)(puff->shade + light)));
    }
}
