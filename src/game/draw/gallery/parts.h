/* The layers of a gallery, and what they share. gallery.c has their order. */
#ifndef GAME_DRAW_GALLERY_PARTS_H
#define GAME_DRAW_GALLERY_PARTS_H

#include "game/draw/layers.h"
#include "game/gallery/booth.h"
#include "support/gallery_frames.h"

enum { AWNING_OVERHANG = 10 }; /* into the window */

/* scenery.c: the cloth, the sea and, in their places between those, the tracks */
layer draw_gallery_range;
/* booth.c */
layer draw_booth_drapes, draw_booth;
/* guns.c */
layer draw_lines_of_fire, draw_cannonballs, draw_gallery_guns, draw_rifle_sights, draw_scorecards;
/* cards.c */
layer draw_gallery_cards, draw_confetti;
/* targets.c */
layer draw_target_signs;

void draw_track(const struct scene *scene, int number);
/* With its rotor or its passengers. `pose` is one of TOY_POSES. */
void put_toy(const struct scene *scene, enum toy toy, int pose, struct gyre_vec at);

/* Repeats a tile over a rectangle, from `shift` pixels left of its corner. It does not shake. */
void fill_with(const struct scene *scene, enum sheet_id id, int index, struct gyre_rect rect,
               int shift);
/* The `number`th of a string of chasing lights. */
void put_bulb(const struct scene *scene, int number, int x, int y);
/* A card or a sign about a point, with its lights. */
void put_signboard(const struct scene *scene, enum sheet_id id, int x, int y);

static inline const struct gallery_plan *plan_shown(const struct scene *scene)
{
    return gallery_plan_of(scene->game, scene->stage);
}

static inline struct gyre_vec pixel_at(int x, int y)
{
    return (struct gyre_vec){gyre_from_int(x), gyre_from_int(y)};
}

/* Swings between plus and minus `reach` pixels, once in `period` ticks. */
static inline int sway(int ticks, int period, int reach)
{
    return gyre_round(reach * gyre_sin(GYRE_FULL_TURN / period * (ticks % period)));
}

#endif
