/* The canvas's stack of transforms and clip rectangles.
 *
 * The transform applies to objects (gyre/object.h). Sprites, shapes, panels and backgrounds are
 * placed in canvas pixels. The clip rectangle applies to all drawing. */
#ifndef GYRE_TRANSFORM_H
#define GYRE_TRANSFORM_H

#include <gyre/canvas.h>
#include <gyre/fixed.h>

enum { GYRE_MAX_SAVES = 32 };

/* Keeps the transform and the clip rectangle for gyre_restore. Returns 0, or -ENOSPC past the
 * limit, in which case the matching restore changes nothing. */
int gyre_save(struct gyre_canvas *canvas);
/* With nothing saved, it goes back to no transform and the whole canvas. */
void gyre_restore(struct gyre_canvas *canvas);

/* Each acts on what is drawn next before the earlier ones do. */
void gyre_translate(struct gyre_canvas *canvas, struct gyre_vec by);
void gyre_rotate(struct gyre_canvas *canvas, gyre_fix angle);
void gyre_scale(struct gyre_canvas *canvas, gyre_fix x, gyre_fix y);

/* Where the transform puts a point, in canvas pixels; held within gyre_fix's range. */
struct gyre_vec gyre_transformed(const struct gyre_canvas *canvas, struct gyre_vec point);

/* Narrows the clip rectangle to its overlap with `rect`, which is in canvas pixels. */
void gyre_clip_to(struct gyre_canvas *canvas, struct gyre_rect rect);

#endif
