#include "game/draw/crash.h"

#include "game/draw/layers.h"
#include "game/draw/rotor.h"

enum {
    SMOKE_INTERVAL = 2,
    SMOKE_TICKS = 2 * PUFF_FRAMES,
    FLAME_INTERVAL = 4,
    FLAME_TICKS = 10,
    TAIL = GYRE_FIX(16),
    FLASH_TICKS = 2,
    ROTOR_WAY = GYRE_FIX(235),
    ROTOR_SPEED = GYRE_FIX(2.6),
    ROTOR_FADE_TICKS = FALL_TICKS / 3,
};

/* Where it was, so many ticks ago. */
static struct gyre_vec place_then(const struct player *craft, int ago)
{
    return gyre_vec_sub(craft->at, gyre_vec_scale(craft->velocity, gyre_from_int(ago)));
}

static struct gyre_vec tail_then(const struct player *craft, int ago)
{
    return gyre_ahead(place_then(craft, ago), craft->heading - ago * FALL_SPIN, -TAIL);
}

static void draw_trail(const struct scene *scene, const struct player *craft, int seat)
{
    int age = FALL_TICKS - craft->fall;
    put_shadow(scene, seat_facing(scene, seat, SHEET_PLAYER_SHADOW, craft->heading),
               shadow_of(craft->at, CRAFT_ALTITUDE * craft->fall / FALL_TICKS));
    for (int ago = age % SMOKE_INTERVAL; ago < gyre_min(age, SMOKE_TICKS); ago += SMOKE_INTERVAL)
        put_sprite(scene, tile(scene, SHEET_SMOKE, ago * PUFF_FRAMES / SMOKE_TICKS),
                   moved(tail_then(craft, ago), 0, -ago / 2));
    for (int ago = age % FLAME_INTERVAL; ago < gyre_min(age, FLAME_TICKS); ago += FLAME_INTERVAL)
        put_sprite(scene, tile(scene, SHEET_SMALL_EXPLOSION, 2 * ago + 2), tail_then(craft, ago));
}

void draw_crashes(const struct scene *scene)
{
    for (int seat = 0; seat < GYRE_SEATS; seat++)
        if (scene->game->players[seat].fall)
            draw_trail(scene, &scene->game->players[seat], seat);
}

void put_falling_craft(const struct scene *scene, int seat)
{
    const struct player *craft = &scene->game->players[seat];
    int age = FALL_TICKS - craft->fall;
    const struct gyre_sprite *hull = seat_facing(scene, seat, SHEET_PLAYER_LEFT, craft->heading);
    if (age < FLASH_TICKS)
        put_silhouette(scene, hull, craft->at, COLOUR_WHITE);
    else
        put_sprite(scene, hull, craft->at);
    put_star(scene, PLAIN_FIRE, 4 + age % 3 * 2, tail_then(craft, 0));

    if (!art_craft_has_rotor(scene->art, seat) || (craft->fall < ROTOR_FADE_TICKS && blink(age, 4)))
        return;
    struct rotor rotor = {.size = ROTOR_LARGE,
                          .seat = seat,
                          .frame = age,
                          .hub = gyre_ahead(place_then(craft, age), ROTOR_WAY, age * ROTOR_SPEED)};
    put_rotor_disc(scene, &rotor);
    put_rotor_blades(scene, &rotor);
}
