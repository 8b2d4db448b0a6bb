/* Things that shine: flashes, shots, the ring, and signs. */
#include "bake/effects/effects.h"

void star(const struct frame *frame)
{
    paint_star(frame->tile, frame->middle, frame->middle, frame->index + 1, frame->livery);
}

/* One shade, with a dithered rim. Where several overlap they add up to a soft glow. */
void halo_mask(const struct frame *frame)
{
    FOR_EACH_PIXEL (frame->tile, x, y) {
        float radius = frame->index + 1;
        if (frame_distance(frame, x, y) < radius * (0.85f + dither(x, y) * 0.4f))
            paint_pixel(frame->tile, x, y, 1);
    }
}

/* A streak that is hottest at its head. */
static void paint_streak(const struct frame *frame, float half_width)
{
    FOR_EACH_PIXEL (frame->tile, x, y) {
        struct bearing at = frame_bearing(frame, x, y, frame->time * 360);
        float back = 0.5f - at.ahead / frame->size, side = fabsf(at.right) / half_width;
        if (back >= 0 && back < 1 && side < lesser(back * 6 + 0.3f, 1.15f - back * 0.8f))
            paint_pixel(frame->tile, x, y,
                        colour_of(frame->livery, (int)(8.5f - back * 3.6f - side * 2.8f)));
    }
}

void tracer(const struct frame *frame)
{
    paint_streak(frame, 1 + frame->size / 11);
}

void spark(const struct frame *frame)
{
    paint_streak(frame, 0.9f);
}

/* Hot links are wide, and overlap their neighbours. The coldest shrink to separate embers. */
void ring_link(const struct frame *frame)
{
    int offset = frame->index % LINK_OFFSETS, slope = frame->index / LINK_OFFSETS % LINK_SLOPES;
    int level = frame->index / LINK_OFFSETS / LINK_SLOPES;
    float heat = (float)level / (LINK_HEATS - 1);
    float half_width = (2.0f + 2.2f * heat) * lesser(1, 0.55f + heat * 3);
    float half_length = lesser(1.2f + heat * 8, LINK_LENGTH / 2.0f + 1);
    FOR_EACH_PIXEL (frame->tile, x, y) {
        struct bearing at =
            frame_bearing(frame, x - (offset & 1 ? 0.5f : 0), y - (offset & 2 ? 0.5f : 0),
                          slope * 180.0f / LINK_SLOPES);
        float edge = fabsf(at.right) / half_width;
        if (fabsf(at.ahead) > half_length || fabsf(at.right) > half_width + 1)
            continue;
        float face = 4.1f + heat * 3.7f - edge * edge * (1 + 2 * heat);
        paint_pixel(frame->tile, x, y,
                    colour_of(frame->livery, (int)(edge < 1 ? face : 1.2f + heat * 1.7f)));
    }
}

/* A ring that pulses outward along the ground, round someone's feet. */
void beacon(const struct frame *frame)
{
    float t = frame->time, radius = frame->size * (0.45f + 0.55f * t);
    FOR_EACH_PIXEL (frame->tile, x, y) {
        float gap = hypotf(x - frame->middle, (y - frame->middle) / 0.72f) - radius;
        bool kept = t < 0.7f || (x + y) % 2;
        if (kept && fabsf(gap) < 1.3f - t * 0.6f)
            paint_pixel(frame->tile, x, y, colour_of(frame->livery, t < 0.4f ? 7 : 6));
    }
}

/* Two chevrons, one behind the other. */
void arrow(const struct frame *frame)
{
    FOR_EACH_PIXEL (frame->tile, x, y) {
        struct bearing at = frame_bearing(frame, x, y, frame->time * 360);
        float back = frame->size - at.ahead - fabsf(at.right) * 0.8f, within = wrapf(back, 8);
        if (back > 0 && back < 16 && within < 5 && fabsf(at.right) < frame->size * 0.85f)
            paint_pixel(frame->tile, x, y,
                        colour_of(frame->livery, (within < 1.5f ? 7 : 5) - (back > 8)));
    }
    paint_outline(frame->tile, COLOUR_INK);
}
