/* A craft that has been shot down: it sheds its rotor, and spins to the ground on fire. */
#include "game/draw/layers.h"

#include "game/draw/rotor.h"

enum {
    SMOKE_INTERVAL = 2,
    SMOKE_TICKS = 2 * PUFF_FRAMES,
    FLAME_INTERVAL = 4,
    FLAME_TICKS = 16,
    TAIL = GYRE_FIX(16),
    ROTOR_ESCAPE = GYRE_FIX(2.6),
    CHARRED_TICKS = FALL_TICKS / 3,
};

/* Where its tail was, so many ticks ago. */
static struct gyre_vec tail_then(const struct player *craft, int ago)
{
    struct gyre_vec at = gyre_vec_sub(craft->at, gyre_vec_scale(craft->velocity, gyre_from_int(ago)));
    return gyre_ahead(at, craft->heading - ago * FALL_SPIN, -TAIL);
}

static void draw_crash(const struct scene *scene, int seat)
{
    const struct player *craft = &scene->game->players[seat];
    int age = FALL_TICKS - craft->fall;
    const struct gyre_sprite *plan = seat_facing(scene, seat, SHEET_PLAYER_SHADOW, craft->heading);
    put_shadow(scene, plan, shadow_of(craft->at, CRAFT_ALTITUDE * craft->fall / FALL_TICKS));
    for (int ago = age % SMOKE_INTERVAL; ago < gyre_min(age, SMOKE_TICKS); ago += SMOKE_INTERVAL)
        put_sprite(scene, tile(scene, SHEET_SMOKE, ago * PUFF_FRAMES / SMOKE_TICKS),
                   moved(tail_then(craft, ago), 0, -ago / 2));

    put_sprite(scene, seat_facing(scene, seat, SHEET_PLAYER_LEFT, craft->heading), craft->at);
    if (craft->fall < CHARRED_TICKS)
        put_shadow(scene, plan, craft->at);
    for (int ago = age % FLAME_INTERVAL; ago < gyre_min(age, FLAME_TICKS); ago += FLAME_INTERVAL)
        put_sprite(scene, tile(scene, SHEET_SMALL_EXPLOSION, ago + 1), tail_then(craft, ago));

    if (!art_craft_has_rotor(scene->art, seat) || (craft->fall < CHARRED_TICKS && blink(age, 4)))
        return;
    struct gyre_vec hit = gyre_vec_sub(craft->at, gyre_vec_scale(craft->velocity, gyre_from_int(age)));
    struct rotor rotor = {.size = ROTOR_LARGE,
                          .seat = seat,
                          .frame = age,
                          .hub = gyre_ahead(hit, GYRE_FIX(235), age * ROTOR_ESCAPE)};
    put_rotor_disc(scene, &rotor);
    put_rotor_blades(scene, &rotor);
}

void draw_crashes(const struct scene *scene)
{
    for (int seat = 0; seat < GYRE_SEATS; seat++)
        if (scene->game->players[seat].fall)
            draw_crash(scene, seat);
}
