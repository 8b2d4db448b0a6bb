/* The layers of a storm arena. storm.c has their order. */
#ifndef GAME_DRAW_STORM_LAYERS_H
#define GAME_DRAW_STORM_LAYERS_H

#include "game/draw/layers.h"
#include "support/storm_frames.h"

/* The frames of assets/pixels/hazards.txt. */
enum hazard { HAZARD_LIGHTNING, HAZARD_MINE };

/* weather.c */
layer draw_storm_sea, draw_clouds, draw_rain, draw_gust;
/* lightning.c */
layer draw_lightning_glare, draw_bolts;
/* mines.c */
layer draw_mine_shadows, draw_arrivals, draw_mines;

#endif
