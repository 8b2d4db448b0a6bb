/* Painted shapes that more than one picture uses. Positions are in pixels, angles in degrees. */
#ifndef BAKE_EFFECTS_SHAPES_H
#define BAKE_EFFECTS_SHAPES_H

#include "bake/paint.h"

/* Two blades, which turn clockwise and so look the same every 180 degrees. */
struct rotor {
    float x, y, radius;
    float squash; /* the disc's height over its width */
    float angle;
    enum ramp tips;
};

/* Under the hull go the blur, a mask for glow, and the streaks that the tips leave. */
void paint_rotor_blur(struct gyre_image *mask, const struct rotor *rotor);
void paint_rotor_streaks(struct gyre_image *image, const struct rotor *rotor);
/* Over the hull go the blades and the hub. */
void paint_rotor_blades(struct gyre_image *image, const struct rotor *rotor);

/* An eight-pointed star with a white heart. */
void paint_star(struct gyre_image *image, float x, float y, float radius, enum ramp ramp);

/* One lumpy ball, lit from the upper left: what smoke, fire and spray are made of. */
struct puff {
    float x, y, radius;
    enum ramp ramp;
    float shade;
    int seed;
};

void paint_puff(struct gyre_image *image, const struct puff *puff);

#endif
