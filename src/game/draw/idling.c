#include "game/draw/idling.h"

#include "game/draw/rotor.h"

enum { MAST = 6 };

static struct rotor rotor_of(const struct scene *scene, const struct idling_craft *craft)
{
    int mast = art_craft_is_own(scene->art, craft->seat) ? 0 : MAST;
    struct rotor rotor = rotor_on(scene, ROTOR_LARGE, craft->at, craft->heading, mast, 0);
    rotor.seat = craft->seat;
    rotor.frame = craft->rotor_frame;
    return rotor;
}

void put_idling_shadow(const struct scene *scene, const struct idling_craft *craft, int altitude)
{
    struct rotor rotor = rotor_of(scene, craft);
    if (craft->blurred && art_craft_has_rotor(scene->art, craft->seat))
        put_rotor_on_ground(scene, &rotor, altitude);
    put_shadow(scene, seat_facing(scene, craft->seat, SHEET_PLAYER_SHADOW, craft->heading),
               shadow_of(craft->at, altitude));
}

void put_idling_craft(const struct scene *scene, const struct idling_craft *craft)
{
    struct rotor rotor = rotor_of(scene, craft);
    bool has_rotor = art_craft_has_rotor(scene->art, craft->seat);
    if (has_rotor && craft->blurred)
        put_rotor_disc(scene, &rotor);
    put_sprite(scene, seat_facing(scene, craft->seat, craft->pose, craft->heading), craft->at);
    if (has_rotor)
        put_rotor_blades(scene, &rotor);
}
