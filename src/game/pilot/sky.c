#include "game/pilot/pilot.h"

unsigned pilot_sky(struct pilot *pilot, const struct game *game, const struct stage *stage)
{
    (void)game, (void)stage;
    int age = pilot->sky.age++;
    return (age % 8 < 4 ? GYRE_BUTTON_FIRE : 0) | (age % 200 == 199 ? GYRE_BUTTON_GYRE : 0) |
           pilot_stick(gyre_from_int(age % 180 * 2));
}
