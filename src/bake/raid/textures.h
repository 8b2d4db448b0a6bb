/* The ground of a compound, in squares that repeat. The game lays them by a raid's grid. */
#ifndef BAKE_RAID_TEXTURES_H
#define BAKE_RAID_TEXTURES_H

#include <gyre/image.h>

/* `index` is an enum texture. */
void paint_texture(int index, struct gyre_image *tile);

#endif
