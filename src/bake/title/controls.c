#include "bake/title/controls.h"

#include "bake/job.h"
#include "bake/noise.h"
#include "bake/paint.h"
#include "support/title_layers.h"

/* The panel is seen from where a player stands, so its circles are this much flattened. */
#define SQUASH 0.68f

/* A short upright cylinder, about the tile's middle. */
struct drum {
    float radius;
    int foot, top; /* rows below the middle */
    enum ramp ramp;
    float shade;
    float dome; /* how many shades its top gains toward the light; negative for a dish */
};

static void paint_drum(struct gyre_image *tile, const struct drum *drum)
{
    for (int level = drum->foot; level >= drum->top; level--)
        FOR_EACH_PIXEL (tile, x, y) {
            float across = (x + 0.5f - tile->width / 2.0f) / drum->radius;
            float down = (y + 0.5f - tile->height / 2.0f - level) / (drum->radius * SQUASH);
            float out = hypotf(across, down), light = -(across + down) * 0.7f;
            float shade = level > drum->top ? -1.6f - across
                          : out > 0.8f      ? 0.6f + 1.8f * light
                                            : drum->dome * light + dither(x, y) * 0.6f;
            if (out < 1)
                paint_pixel(tile, x, y, colour_of(drum->ramp, (int)(drum->shade + shade)));
        }
}

static void paint_ball(struct gyre_image *tile, float radius)
{
    FOR_EACH_PIXEL (tile, x, y) {
        float across = (x + 0.5f - tile->width / 2.0f) / radius;
        float down = (y + 0.5f - tile->height / 2.0f) / radius;
        float from_glint = hypotf(across + 0.35f, down + 0.4f);
        if (hypotf(across, down) < 1)
            paint_pixel(tile, x, y,
                        from_glint < 0.19f
                            ? COLOUR_WHITE
                            : colour_of(RAMP_RED, (int)(6 - 3.1f * from_glint + dither(x, y) / 2)));
    }
}

void paint_stick(const void *subject, int index, struct gyre_image *tile)
{
    (void)subject;
    if (index == STICK_BALL) {
        paint_ball(tile, 10);
    } else {
        paint_drum(tile, &(struct drum){19, 2, 0, RAMP_STEEL, 4.4f, 1});
        paint_drum(tile, &(struct drum){12, 0, -1, RAMP_IRON, 1.9f, -1});
    }
    paint_outline(tile, COLOUR_INK);
}

void paint_push_button(const void *subject, int index, struct gyre_image *tile)
{
    bool pressed = index % 2;
    enum ramp ramp = button_ramp(index / 2);
    (void)subject;
    paint_drum(tile, &(struct drum){17, 4, 1, pressed ? ramp : RAMP_STEEL, 4.4f, 1});
    paint_drum(tile, &(struct drum){14, 1, 1, RAMP_IRON, 0, 0});
    paint_drum(tile, &(struct drum){12.5f, 1, pressed ? 0 : -5, ramp, pressed ? 7 : 3.6f, -1});
    paint_outline(tile, COLOUR_INK);
}

/* A track for the letters between two bevelled rims, round a radar's scope. */
static uint8_t dial_colour(enum ramp livery, float across, float down, float grain)
{
    enum { TRACK = 8, RIM = 3, SCOPE_RINGS = 15 };
    float out = hypotf(across, down), off = fabsf(out - DIAL_RADIUS);
    float light = -(across + down) / (out + 1) * (out > DIAL_RADIUS ? 1 : -1);
    if (off < TRACK)
        return colour_of(RAMP_SEA, (int)(2.2f - light * off / TRACK + grain));
    if (off < TRACK + RIM)
        return colour_of(livery, (int)(4 + 1.6f * light + grain / 2));
    if (out > DIAL_RADIUS)
        return COLOUR_CLEAR;
    bool etched = wrapf(out, SCOPE_RINGS) < 1 || fabsf(across) < 1 || fabsf(down) < 1;
    return colour_of(RAMP_CYAN, (int)(2 - 1.8f * out / DIAL_RADIUS + grain) + etched);
}

void paint_dial(const void *subject, int index, struct gyre_image *tile)
{
    enum { KNOB = 13, KNOB_RIM = 2 };
    const struct job *job = subject;
    FOR_EACH_PIXEL (tile, x, y) {
        float across = x + 0.25f - tile->width / 2.0f, down = y + 0.25f - tile->height / 2.0f;
        float inside = KNOB - hypotf(across, down), light = -(across + down) / KNOB;
        if (index == DIAL_FACE)
            paint_pixel(tile, x, y, dial_colour(job->livery, across, down, dither(x, y)));
        else if (inside > 0)
            paint_pixel(tile, x, y,
                        inside < KNOB_RIM ? colour_of(RAMP_GOLD, (int)(5.5f + 1.5f * light))
                                          : colour_of(job->livery, (int)(2.9f + light / 2)));
    }
    paint_outline(tile, COLOUR_INK);
}
