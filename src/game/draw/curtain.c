/* What hides the change from one act to the next. */
#include "game/draw/layers.h"

void draw_curtain(const struct scene *scene)
{
    const struct game *game = scene->game;
    if (game->curtain)
        gyre_shade_rect(scene->canvas,
                        (struct gyre_rect){0, 0, game->camera.width, game->camera.height},
                        -7 * game->curtain / CURTAIN_TICKS);
}
