#include "game/draw/rotor.h"

/* How far up the screen the mast's height puts the hub. */
enum { HUB_RISE = 3 };

static const struct {
    enum sheet_id blur, streaks, blades, shadow;
} sheets[] = {
    [ROTOR_LARGE] = {SHEET_ROTOR_BLUR, SHEET_ROTOR_STREAKS, SHEET_ROTOR_BLADES, SHEET_ROTOR_SHADOW},
    [ROTOR_SMALL] = {SHEET_SMALL_ROTOR_BLUR, SHEET_SMALL_ROTOR_STREAKS, SHEET_SMALL_ROTOR_BLADES,
                     SHEET_SMALL_ROTOR_SHADOW},
};

struct rotor rotor_on(const struct scene *scene, enum rotor_size size, struct gyre_vec hull,
                      gyre_fix heading, int mast, int phase)
{
    return (struct rotor){.size = size,
                          .frame = scene->game->clock + phase,
                          .hub = moved(fixed_to_hull(scene, hull, heading, mast), 0, -HUB_RISE)};
}

void put_rotor_on_ground(const struct scene *scene, const struct rotor *rotor, int altitude)
{
    struct gyre_vec under = shadow_of(moved(rotor->hub, 0, HUB_RISE), altitude);
    put_glow(scene, tile(scene, SHEET_WASH, rotor->frame), shadow_of(rotor->hub, altitude / 2));
    put_shadow(scene, tile(scene, sheets[rotor->size].shadow, rotor->frame), under);
}

void put_rotor_disc(const struct scene *scene, const struct rotor *rotor)
{
    put_glow(scene, tile(scene, sheets[rotor->size].blur, rotor->frame), rotor->hub);
    put_sprite(scene, seat_tile(scene, rotor->seat, sheets[rotor->size].streaks, rotor->frame),
               rotor->hub);
}

void put_rotor_blades(const struct scene *scene, const struct rotor *rotor)
{
    put_sprite(scene, seat_tile(scene, rotor->seat, sheets[rotor->size].blades, rotor->frame),
               rotor->hub);
}
