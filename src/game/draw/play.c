#include "game/draw/play.h"

#include "game/draw/layers.h"
#include "support/array.h"

/* From the bottom up. Nothing hides a bullet. */
static layer *const layers[] = {
    /* On the surface */
    draw_wakes,
    draw_helipads,
    draw_wrecks,
    draw_splashes,
    draw_footings,
    draw_surface_enemies,
    draw_enemy_shadows,
    draw_craft_shadows,
    /* In the air */
    draw_smoke,
    draw_rings,
    draw_waiting_survivors, /* out of their turn, so that smoke never hides them */
    draw_explosions,
    draw_bombs,
    draw_rockets,
    draw_shots,
    draw_lifted_survivors,
    draw_enemy_aircraft,
    draw_medals,
    /* On the glass */
    draw_sights,
    draw_calls,
    draw_signs,
    draw_announcement,
    /* What a player must not lose sight of */
    draw_craft,
    draw_flashes,
    draw_craft_signs,
    draw_warnings,
    draw_bullets,
    /* Once the fighting is over */
    draw_ending,
};

void draw_play(struct gyre_canvas *canvas, const struct art *art, const struct ground *ground,
               const struct game *game, const struct stage *stage)
{
    struct scene scene = {canvas, art, game, stage};
    draw_ground(canvas, ground, game);
    for (int i = 0; i < LENGTH(layers); i++)
        layers[i](&scene);
}
