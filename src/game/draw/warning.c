#include "game/draw/warning.h"

void put_warning(const struct scene *scene, struct gyre_vec gun, int ticks_left)
{
    enum { MOTES = 5, MOTE = 3, GATHERING = 24, SWIRL = GYRE_FIX(5), STAR = 12 };
    if (!ticks_left)
        return;
    int size = STAR - (STAR - 5) * ticks_left / WARNING_TICKS;
    put_halo(scene, size + 4, gun);
    put_star(scene, PLAIN_FIRE, size + 2 * blink(ticks_left, 6), gun);
    struct compass compass =
        compass_open(gun, gyre_from_int(GATHERING) / WARNING_TICKS * ticks_left, ticks_left * SWIRL,
                     GYRE_FULL_TURN / MOTES);
    for (int i = 0; i < MOTES; i++)
        put_star(scene, PLAIN_FIRE, MOTE, compass_next(&compass));
}
