/* Rotors, seen from above. */
#include "bake/effects/effects.h"

static struct rotor rotor_of(const struct frame *frame)
{
    /* The first frame is off the level, where a blade would be two rows thick. */
    return (struct rotor){.x = frame->middle,
                          .y = frame->middle,
                          .radius = frame->size,
                          .squash = 1,
                          .angle = 11 + 180 * frame->time,
                          .tips = frame->livery};
}

void rotor_blur_mask(const struct frame *frame)
{
    struct rotor rotor = rotor_of(frame);
    paint_rotor_blur(frame->tile, &rotor);
}

void rotor_streaks(const struct frame *frame)
{
    struct rotor rotor = rotor_of(frame);
    paint_rotor_streaks(frame->tile, &rotor);
}

void rotor_blades(const struct frame *frame)
{
    struct rotor rotor = rotor_of(frame);
    paint_rotor_blades(frame->tile, &rotor);
}

void rotor_shadow_mask(const struct frame *frame)
{
    struct rotor rotor = rotor_of(frame);
    FOR_EACH_PIXEL (frame->tile, x, y) {
        float behind = wrapf(radians(rotor.angle) - atan2f(y - rotor.y, x - rotor.x), PI);
        bool shaded = behind < 0.25f || (behind < 0.9f && (x + y) % 2);
        if (shaded && frame_distance(frame, x, y) < rotor.radius)
            paint_pixel(frame->tile, x, y, 1);
    }
}
