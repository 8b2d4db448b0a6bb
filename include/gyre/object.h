/* Things to draw at any position, scale, angle and alpha, through the canvas's transform. */
#ifndef GYRE_OBJECT_H
#define GYRE_OBJECT_H

#include <gyre/box.h>
#include <gyre/canvas.h>
#include <gyre/picture.h>

struct gyre_object {
    struct gyre_box box;
    const struct gyre_picture *picture; /* borrowed; fills the box. NULL draws a block */
    uint32_t rgb;                       /* a block takes the palette's colour nearest to this */
    gyre_fix alpha;                     /* from 0 to 1, as for gyre_palette_mix */
    int32_t z;                          /* in a draw list, a higher one is in front */
};

/* These are opaque, at (0, 0), with the origin at the centre. The block is black. */
struct gyre_object gyre_object_of(const struct gyre_picture *picture);
struct gyre_object gyre_object_block(int width, int height);

/* Each canvas pixel takes what lies under its centre. */
void gyre_draw_object(struct gyre_canvas *canvas, const struct gyre_object *object);
/* Lines from corner to corner of a box, through the transform: to show what collides. */
void gyre_draw_outline(struct gyre_canvas *canvas, const struct gyre_box *box, uint8_t colour);

/* Draws objects in order of z; those of equal z, in the order that they were added. */
struct gyre_draw_list;

/* Returns 0, -EINVAL or -ENOMEM. */
int gyre_draw_list_create(int capacity, struct gyre_draw_list **list);
void gyre_draw_list_destroy(struct gyre_draw_list *list);

/* Copies the object. Returns 0, or -ENOSPC if the list is full. */
int gyre_draw_list_add(struct gyre_draw_list *list, const struct gyre_object *object);
/* Draws the list, through the transform and clip that are in force now, and empties it. */
void gyre_draw_list_flush(struct gyre_draw_list *list, struct gyre_canvas *canvas);

#endif
